/* Counts of shortest routes, against GMP. */
#include <gmp.h>
#include <stdlib.h>

#include "support/samples.h"
#include "support/test.h"

enum { ROUNDS = THINNED(4000) };

static const hop_count *count_between(hop_search *search, hop_square from, hop_square to) {
    const hop_count *count = NULL;
    hop_error error = {0};
    if (hop_count_routes(search, hop_only(&from), hop_only(&to), &count, &error) != HOP_OK)
        fail_msg("no count: %s", error.message);
    return count;
}

static void assert_count(const hop_count *count, int64_t moves, const mpz_t expected) {
    char *digits = mpz_get_str(NULL, 10, expected);
    assert_int_equal(count->moves, moves);
    assert_string_equal(count->digits, digits);
    free(digits);
}

static void add_wave(const model *question, const int32_t *distances, int32_t wave, mpz_t *routes) {
    int64_t cols = question->cols, squares = question->rows * cols;
    for (int64_t to = 0; to < squares; to++)
        for (int64_t from = 0; distances[to] == wave && from < squares; from++)
            if (distances[from] == wave - 1 &&
                model_allows(question, (hop_square){from / cols, from % cols},
                             (hop_square){to / cols, to % cols}))
                mpz_add(routes[to], routes[to], routes[from]);
}

/* Forwards and move by move, where the library goes backwards and a line at a time. */
static void count_from_first_start(const model *question, int64_t moves, mpz_t total) {
    int32_t distances[MODEL_SQUARES];
    mpz_t routes[MODEL_SQUARES];
    int64_t squares = question->rows * question->cols;
    model_spread(question, distances);
    for (int64_t i = 0; i < squares; i++) mpz_init_set_ui(routes[i], distances[i] == 0);
    for (int32_t wave = 1; wave <= moves; wave++) add_wave(question, distances, wave, routes);
    for (size_t i = 0; i < question->goal_count; i++) {
        int64_t goal = question->goals[i].row * question->cols + question->goals[i].col;
        if (distances[goal] == moves) mpz_add(total, total, routes[goal]);
        mpz_set_ui(routes[goal], 0);
    }
    for (int64_t i = 0; i < squares; i++) mpz_clear(routes[i]);
}

static int64_t count_by_model(const model *question, mpz_t total) {
    int32_t distances[MODEL_SQUARES];
    int64_t moves = model_solve(question, distances), cols = question->cols;
    for (size_t i = 0; i < question->start_count; i++) {
        hop_square start = question->starts[i];
        model own = model_from(question, start);
        /* A start that is given twice counts once. */
        if (distances[start.row * cols + start.col]++ == 0)
            count_from_first_start(&own, moves, total);
    }
    return moves;
}

/* Returns how many digits the count has. */
static size_t check_against_model(const model *question) {
    mpz_t expected;
    mpz_init(expected);
    int64_t moves = count_by_model(question, expected);
    fixture opened = fixture_of_model(question);
    for (int repeat = 0; repeat < 2; repeat++) {
        const hop_count *count = NULL;
        assert_int_equal(hop_count_routes(opened.search, model_starts(question),
                                          model_goals(question), &count, NULL),
                         moves < 0 ? HOP_UNREACHABLE : HOP_OK);
        if (moves >= 0) assert_count(count, moves, expected);
        if (moves < 0) assert_null(count);
    }
    size_t digits = mpz_sizeinbase(expected, 10);
    fixture_close(&opened);
    mpz_clear(expected);
    return digits;
}

TEST(random_questions_match_the_model) {
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        uint64_t random = seed;
        model question = random_model(&random, seed % 8 ? 9 : 16);
        check_against_model(&question);
    }
}

TEST(a_move_that_two_rules_offer_counts_once) {
    static const char *const pieces[] = {"WR",    "R2D",   "RD0",    "R3D2H", "RpR",    "gRpR",
                                         "pR3R2", "nD0D0", "mRcpRW", "D0H0W", "gRpD0R2"};
    for (uint64_t seed = 0; seed < ROUNDS / 2; seed++) {
        uint64_t random = seed;
        model question = random_model(&random, 12);
        model_set_piece(&question, pieces[seed % COUNT_OF(pieces)]);
        check_against_model(&question);
    }
}

TEST(short_rides_carry_and_borrow_between_limbs) {
    static const char *const pieces[] = {"Q2rN", "rQ2rNprR3", "rQ2rNgrR2"};
    size_t long_counts = 0;
    for (uint64_t seed = 0; seed < 24; seed++) {
        uint64_t random = seed;
        model question = {.rows = 3, .cols = 133, .max_moves = HOP_UNLIMITED};
        for (int64_t i = 1; i + 2 < question.rows * question.cols; i++)
            question.cells[i] = random_between(&random, 0, 40) ? HOP_CELL_FREE : HOP_CELL_BLOCKER;
        question.start_count = question.goal_count = 1;
        question.goals[0] = (hop_square){2, 131};
        model_set_piece(&question, pieces[seed % COUNT_OF(pieces)]);
        long_counts += check_against_model(&question) > 19;
    }
    assert_true(long_counts >= 12);
}

TEST(the_wazir_gives_binomials_in_little_memory) {
    enum { ROWS = 700, COLS = 500 };
    fixture opened = fixture_open(piece_of("wazir"), empty_board(ROWS, COLS));
    /* A number for every square would take 70 bytes each. */
    hop_search_set_max_memory(opened.search, (size_t)24 * ROWS * COLS);
    mpz_t expected;
    mpz_init(expected);
    for (int64_t row = ROWS - 1; row > 0; row = row * 2 / 3) {
        int64_t col = row < COLS ? row : COLS - 1;
        mpz_bin_uiui(expected, (unsigned long)(row + col), (unsigned long)col);
        assert_count(count_between(opened.search, (hop_square){0, 0}, (hop_square){row, col}),
                     row + col, expected);
    }
    mpz_clear(expected);
    fixture_close(&opened);
}

/* With no step to spare, each move goes three squares down or three across. */
TEST(a_short_rook_gives_binomials_too) {
    fixture opened = fixture_open(piece_of("R3"), empty_board(301, 451));
    mpz_t expected;
    mpz_init(expected);
    mpz_bin_uiui(expected, 250, 100);
    assert_count(count_between(opened.search, (hop_square){0, 0}, (hop_square){300, 450}), 250,
                 expected);
    mpz_clear(expected);
    fixture_close(&opened);
}

static bool count_report(void *context, int64_t done, int64_t total) {
    assert_true(total == 0 || done <= total);
    ++*(int64_t *)context;
    return true;
}

/* Each start has two routes to each goal, and no two share their ride. Reports come at
 * a steady rate of work, so they show whether each was tried. */
TEST(riders_are_counted_a_line_at_a_time) {
    enum { SIDE = 20000 };
    static uint8_t cells[2 * (2 * SIDE + 2)];
    static hop_square starts[SIDE], goals[SIDE];
    for (int64_t i = 0; i < SIDE; i++) {
        starts[i] = (hop_square){0, i};
        goals[i] = (hop_square){1, SIDE + 1 + i};
    }
    hop_board *board = NULL;
    assert_int_equal(hop_board_from_cells(2, 2 * SIDE + 2, cells, 2 * SIDE + 2, &board, NULL),
                     HOP_OK);
    fixture opened = fixture_open(piece_of("rook"), board);
    int64_t reports = 0;
    hop_search_set_progress(opened.search, count_report, &reports);
    const hop_count *count = NULL;
    assert_int_equal(hop_count_routes(opened.search, (hop_squares){starts, SIDE},
                                      (hop_squares){goals, SIDE}, &count, NULL),
                     HOP_OK);
    assert_string_equal(count->digits, "800000000");
    assert_true(reports < 20);
    fixture_close(&opened);
}

TEST(published_knight_counts) {
    /* OEIS A120399: corner to corner. */
    static const struct {
        int64_t side;
        const char *digits;
    } corners[] = {{4, "2"}, {8, "108"}, {18, "6600"}, {36, "50338904"}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        int64_t side = corners[i].side;
        fixture opened = fixture_open(piece_of("knight"), empty_board(side, side));
        assert_string_equal(
            count_between(opened.search, (hop_square){0, 0}, (hop_square){side - 1, side - 1})
                ->digits,
            corners[i].digits);
        fixture_close(&opened);
    }
    /* OEIS A242511, far from the origin. */
    fixture opened = fixture_open(piece_of("knight"), plane_board());
    int64_t far = HOP_MAX_COORDINATE;
    assert_string_equal(
        count_between(opened.search, (hop_square){-far, far - 1}, (hop_square){77 - far, far})
            ->digits,
        "1220234181784800");
    fixture_close(&opened);
}

TEST(the_corner_of_a_vast_board_counts_as_a_small_one_does) {
    static const char *const pieces[] = {"knight", "zebra", "nN", "Q2", "crab"};
    int64_t last = HOP_MAX_SIDE - 1;
    uint64_t random = 1;
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        fixture small = fixture_open(piece_of(pieces[i]), empty_board(100, 100));
        fixture vast = fixture_open(piece_of(pieces[i]), empty_board(last + 1, last + 1));
        for (int round = 0; round < 20; round++) {
            int64_t up = random_between(&random, 0, 20), left = random_between(&random, 0, 20);
            const hop_count *expected =
                count_between(small.search, (hop_square){98, 97}, (hop_square){99 - up, 99 - left});
            const hop_count *count = count_between(vast.search, (hop_square){last - 1, last - 2},
                                                   (hop_square){last - up, last - left});
            assert_int_equal(count->moves, expected->moves);
            assert_string_equal(count->digits, expected->digits);
        }
        fixture_close(&small);
        fixture_close(&vast);
    }
}

TEST(a_count_past_the_limit_is_refused) {
    fixture opened = fixture_open(piece_of("knight"), plane_board());
    hop_square from = {0, 0}, to = {1000000000, 7};
    const hop_count *count = NULL;
    hop_error error;
    assert_int_equal(
        hop_count_routes(opened.search, hop_only(&from), hop_only(&to), &count, &error), HOP_LIMIT);
    assert_int_equal(error.code, HOP_ERROR_BOARD_LIMIT);
    assert_string_equal(count_between(opened.search, from, (hop_square){1, 1})->digits, "2");
    fixture_close(&opened);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_questions_match_the_model),
        cmocka_unit_test(a_move_that_two_rules_offer_counts_once),
        cmocka_unit_test(short_rides_carry_and_borrow_between_limbs),
        cmocka_unit_test(the_wazir_gives_binomials_in_little_memory),
        cmocka_unit_test(a_short_rook_gives_binomials_too),
        cmocka_unit_test(riders_are_counted_a_line_at_a_time),
        cmocka_unit_test(published_knight_counts),
        cmocka_unit_test(the_corner_of_a_vast_board_counts_as_a_small_one_does),
        cmocka_unit_test(a_count_past_the_limit_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
