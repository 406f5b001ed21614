/* Regions and distances over a whole board. */
#include <string.h>

#include "support/samples.h"
#include "support/test.h"

enum { ROUNDS = THINNED(400), SIDE = 7 };

static hop_reach reach_by_model(model question) {
    static int32_t distances[SIDE * SIDE][MODEL_SQUARES];
    hop_reach reach = {0};
    question.capture = false;
    question.max_moves = HOP_UNLIMITED;
    question.start_count = 1;
    for (int64_t from = 0; from < question.rows * question.cols; from++) {
        if (question.cells[from] != HOP_CELL_FREE) continue;
        question.starts[0] = (hop_square){from / question.cols, from % question.cols};
        (void)model_solve(&question, distances[from]);
        bool is_first_of_region = true;
        for (int64_t to = 0; to < question.rows * question.cols; to++) {
            int32_t moves = distances[from][to];
            if (moves <= 0) continue;
            if (to < from && distances[to][from] > 0) is_first_of_region = false;
            reach.pairs++;
            reach.distance_sum += moves;
            if (moves > reach.longest) reach.longest = moves;
        }
        reach.squares++;
        reach.regions += is_first_of_region;
    }
    return reach;
}

static const hop_reach *reach_of(hop_search *search) {
    const hop_reach *reach = NULL;
    assert_int_equal(hop_find_reach(search, &reach, NULL), HOP_OK);
    return reach;
}

static void check_against_model(const model *question) {
    hop_reach expected = reach_by_model(*question);
    fixture opened = fixture_of_model(question);
    assert_memory_equal(reach_of(opened.search), &expected, sizeof expected);
    int32_t distances[MODEL_SQUARES];
    int64_t moves = -1;
    (void)hop_find_distance(opened.search, model_starts(question), model_goals(question), &moves,
                            NULL);
    assert_int_equal(moves, model_solve(question, distances));
    fixture_close(&opened);
}

TEST(random_boards_match_the_model) {
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        uint64_t random = seed;
        model question = random_model(&random, SIDE);
        check_against_model(&question);
    }
}

static hop_square image_of(hop_square square, int64_t symmetry) {
    if (symmetry & 1) square.row = SIDE - 1 - square.row;
    if (symmetry & 2) square.col = SIDE - 1 - square.col;
    return symmetry & 4 ? (hop_square){square.col, square.row} : square;
}

/* Closed squares are placed symmetrically, though not always of one kind. */
TEST(symmetric_boards_match_the_model) {
    static const char *const pieces[] = {"N", "nN", "hrN", "vNsD", "fsW", "gRF", "vRsR2", "flbrFW"};
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        uint64_t random = seed;
        model question = {.rows = SIDE, .cols = SIDE, .max_moves = HOP_UNLIMITED};
        int64_t symmetry = random_between(&random, 1, 7);
        for (int64_t placed = random_between(&random, 0, 4); placed > 0; placed--) {
            hop_square at = {random_between(&random, 0, 2), random_between(&random, 0, SIDE - 1)};
            for (int turn = 0; turn < 4; turn++, at = image_of(at, symmetry))
                question.cells[at.row * SIDE + at.col] =
                    random_between(&random, 0, 7) ? HOP_CELL_BLOCKER : HOP_CELL_GAP;
        }
        question.start_count = question.goal_count = 1;
        question.starts[0] = question.goals[0] = (hop_square){SIDE / 2, SIDE / 2};
        model_set_piece(&question, pieces[seed % COUNT_OF(pieces)]);
        check_against_model(&question);
    }
}

/* OEIS A232007, and A292054 doubled. */
TEST(published_knight_figures) {
    static const int64_t figures[][3] = {{4, 5, 576}, {8, 6, 11608}, {36, 24, 16152384}};
    fixture opened = fixture_open(piece_of("knight"), empty_board(1, 1));
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        hop_board *board = empty_board(figures[i][0], figures[i][0]);
        hop_search_set_board(opened.search, board);
        hop_board_free(opened.board);
        opened.board = board;
        const hop_reach *reach = reach_of(opened.search);
        assert_int_equal(reach->regions, 1);
        assert_int_equal(reach->longest, figures[i][1]);
        assert_int_equal(reach->distance_sum, figures[i][2]);
    }
    fixture_close(&opened);
}

static bool check_progress(void *context, int64_t done, int64_t total) {
    int64_t *last = context;
    assert_int_equal(total, 40 * 50);
    assert_in_range(done, *last, total);
    *last = done;
    return true;
}

TEST(progress_counts_the_squares_done) {
    fixture opened = fixture_open(piece_of("knight"), empty_board(40, 50));
    int64_t last = 0;
    hop_search_set_progress(opened.search, check_progress, &last);
    reach_of(opened.search);
    assert_true(last > 40 * 50 / 2);
    fixture_close(&opened);
}

TEST(a_board_too_large_is_refused) {
    hop_board *boards[] = {plane_board(), empty_board(1024, 1025),
                           empty_board(HOP_MAX_SIDE, HOP_MAX_SIDE)};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        fixture opened = fixture_open(piece_of("knight"), boards[i]);
        const hop_reach *reach = NULL;
        hop_error error;
        assert_int_equal(hop_find_reach(opened.search, &reach, &error), HOP_LIMIT);
        assert_int_equal(error.code, HOP_ERROR_BOARD_LIMIT);
        assert_non_null(strstr(error.message, "2^20"));
        fixture_close(&opened);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_boards_match_the_model),
                                       cmocka_unit_test(symmetric_boards_match_the_model),
                                       cmocka_unit_test(published_knight_figures),
                                       cmocka_unit_test(progress_counts_the_squares_done),
                                       cmocka_unit_test(a_board_too_large_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
