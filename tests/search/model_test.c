/* Every kernel against the naive model, on random questions with every kind of rule and square. */
#include <string.h>

#include "support/samples.h"
#include "support/test.h"

enum { ROUNDS = THINNED(2500) };

static const char *const kernels[] = {"plain", "queue", "tiles", "word", "auto"};

static bool is_among(hop_square square, hop_squares set) {
    for (size_t i = 0; i < set.count; i++)
        if (set.at[i].row == square.row && set.at[i].col == square.col) return true;
    return false;
}

static bool one_move_would_do(const model *question, const hop_route *route) {
    if (route->moves == 0) return false;
    hop_square at = route->start;
    hop_step move = {(route->goal.row - at.row) / route->moves,
                     (route->goal.col - at.col) / route->moves};
    for (int64_t made = 0; made < route->moves; made++) {
        hop_square next = {at.row + move.row, at.col + move.col};
        if (!model_allows(question, at, next)) return false;
        at = next;
    }
    return is_among(at, hop_only(&route->goal));
}

static void check_route(const model *question, hop_search *search, int64_t moves) {
    const hop_route *route = NULL;
    hop_status status =
        hop_find_route(search, model_starts(question), model_goals(question), &route, NULL);
    assert_int_equal(status, moves < 0 ? HOP_UNREACHABLE : HOP_OK);
    if (!route) return;
    assert_int_equal(route->moves, moves);
    hop_walk walk = hop_walk_begin(route);
    assert_true(is_among(walk.at, model_starts(question)));
    model own = model_from(question, route->start);
    for (hop_square from = walk.at; hop_walk_next(&walk); from = walk.at)
        assert_true(model_allows(&own, from, walk.at));
    if (one_move_would_do(&own, route)) assert_int_equal(route->runs[0].repeat, moves);
    assert_int_equal(walk.move, moves);
    assert_memory_equal(&walk.at, &route->goal, sizeof walk.at);
    assert_true(is_among(walk.at, model_goals(question)));
}

static void check_waves(const model *question, hop_search *search, const int32_t *distances,
                        int64_t moves) {
    const hop_map *map = NULL;
    assert_int_equal(
        hop_find_waves(search, model_starts(question), model_goals(question), &map, NULL),
        moves < 0 ? HOP_UNREACHABLE : HOP_OK);
    for (int64_t i = 0; i < question->rows * question->cols; i++)
        assert_int_equal(map->distances[i], moves >= 0 && distances[i] > moves ? -1 : distances[i]);
    if (moves >= 0) assert_int_equal(map->farthest, moves);
}

static void check_map(model question, hop_search *search) {
    int32_t distances[MODEL_SQUARES];
    int64_t counts[MODEL_SQUARES] = {0}, farthest = 0;
    question.capture = false;
    (void)model_solve(&question, distances);
    const hop_map *map = NULL;
    assert_int_equal(hop_find_map(search, model_starts(&question), &map, NULL), HOP_OK);
    for (int64_t i = 0; i < question.rows * question.cols; i++) {
        assert_int_equal(map->distances[i], distances[i]);
        if (distances[i] >= 0) counts[distances[i]]++;
        if (distances[i] > farthest) farthest = distances[i];
    }
    assert_int_equal(map->farthest, farthest);
    const hop_histogram *histogram = NULL;
    assert_int_equal(hop_find_histogram(search, model_starts(&question), &histogram, NULL), HOP_OK);
    assert_int_equal(histogram->count, farthest + 1);
    assert_memory_equal(histogram->squares, counts, histogram->count * sizeof *counts);
}

static void check_question(const model *question, hop_search *search) {
    int32_t distances[MODEL_SQUARES];
    int64_t moves = model_solve(question, distances);
    for (size_t i = 0; i < COUNT_OF(kernels); i++) {
        int64_t found = -1;
        assert_int_equal(hop_search_set_kernel(search, kernels[i], NULL), HOP_OK);
        assert_int_equal(
            hop_find_distance(search, model_starts(question), model_goals(question), &found, NULL),
            moves < 0 ? HOP_UNREACHABLE : HOP_OK);
        assert_int_equal(found, moves);
        check_route(question, search, moves);
        check_waves(question, search, distances, moves);
        check_map(*question, search);
    }
}

TEST(stored_boards_match_the_model) {
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        uint64_t random = seed;
        model question = random_model(&random, seed % 16 ? 9 : 20);
        fixture opened = fixture_of_model(&question);
        check_question(&question, opened.search);
        fixture_close(&opened);
    }
}

TEST(bent_pieces_match_the_model) {
    for (uint64_t seed = 0; seed < ROUNDS / 2; seed++) {
        uint64_t random = seed;
        model question = random_bent_model(&random, 8);
        fixture opened = fixture_of_model(&question);
        check_question(&question, opened.search);
        fixture_close(&opened);
    }
}

TEST(one_search_serves_board_after_board) {
    for (uint64_t seed = 0; seed < ROUNDS / 10; seed++) {
        uint64_t random = seed;
        const model first = random_model(&random, 9);
        fixture opened = fixture_of_model(&first);
        for (int round = 0; round < 4; round++) {
            model question = random_model(&random, 9);
            memcpy(question.rules, first.rules, sizeof first.rules);
            question.rule_count = first.rule_count;
            hop_board *board = sparse_board_of(&question);
            hop_board_free(opened.board);
            opened.board = board;
            hop_search_set_board(opened.search, board);
            hop_search_set_capture(opened.search, question.capture);
            hop_search_set_max_moves(opened.search, question.max_moves);
            check_question(&question, opened.search);
        }
        fixture_close(&opened);
    }
}

/* Creeping along a strip repeats each run-up, until the plain kernel starts to remember them. */
TEST(hoppers_with_long_run_ups_match_the_model) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        uint64_t random = seed;
        uint32_t hop = seed % 2 ? HOP_RULE_CANNON : HOP_RULE_GRASSHOPPER;
        model question = {.rows = 2,
                          .cols = 120,
                          .rules = {{{0, 1}, 1, 0},
                                    {{0, 1}, HOP_UNLIMITED, hop},
                                    {{1, 1}, 1, 0},
                                    {{-1, 1}, 1, 0}},
                          .goals = {{1, 119}},
                          .rule_count = 4,
                          .start_count = 1,
                          .goal_count = 1,
                          .max_moves = HOP_UNLIMITED};
        for (int64_t i = 0; i < 4; i++)
            question.cells[i % 2 * question.cols + random_between(&random, 50, 118)] =
                HOP_CELL_BLOCKER;
        fixture opened = fixture_of_model(&question);
        check_question(&question, opened.search);
        fixture_close(&opened);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(stored_boards_match_the_model),
                                       cmocka_unit_test(bent_pieces_match_the_model),
                                       cmocka_unit_test(one_search_serves_board_after_board),
                                       cmocka_unit_test(hoppers_with_long_run_ups_match_the_model)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
