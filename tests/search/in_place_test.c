/* The search in the map itself against the plain one, on boards whose waves stay thin. */
#include "base/arithmetic.h"
#include "compare.h"
#include "support/samples.h"
#include "support/test.h"

static void expect_plain_answers(const char *name, const hop_board *board, hop_squares from,
                                 int64_t max_moves) {
    hop_piece *piece = piece_of(name);
    hop_search *search = NULL;
    assert_int_equal(hop_search_new(piece, board, &search, NULL), HOP_OK);
    const trial question = {piece, board, from, hop_only(from.at), max_moves, false};
    const char *difference = first_difference(&question, search, "queue");
    if (difference) fail_msg("another %s for %s within %d", difference, name, (int)max_moves);
    hop_search_free(search);
    hop_piece_free(piece);
}

/* Two fronts meet on one square or on two, or run out of moves on the way. */
TEST(fronts_meet_in_a_corridor) {
    enum { LENGTH = 3000 };
    for (int64_t i = 0; i < 8; i++) {
        const int64_t last = LENGTH + i % 2;
        const hop_square end = i / 2 % 2 ? (hop_square){last, 0} : (hop_square){0, last};
        const hop_square ends[] = {{0, 0}, end};
        hop_board *board = empty_board(end.row + 1, end.col + 1);
        for (size_t count = 1; count <= 2; count++)
            expect_plain_answers("king", board, (hop_squares){ends, count},
                                 i < 4 ? HOP_UNLIMITED : 1234);
        hop_board_free(board);
    }
}

/* Rules are marked eight at a time, and on a narrow board most squares are near a side. The last
 * piece has more rules than a square has bits for. */
TEST(many_rules_on_narrow_boards) {
    static const char *const pieces[] = {"WD", "WN", "KN", "KNAD", "RNN", "QNN", "RDD", "KNCZ"};
    enum { ROWS = 900, MOST_COLS = 7 };
    static uint8_t cells[ROWS * MOST_COLS];
    const hop_square start = {0, 0};
    for (int64_t cols = 2; cols <= MOST_COLS; cols++) {
        for (int64_t i = 0; i < ROWS * cols; i++)
            cells[i] = i % cols > 0 && hop_mix(3, (uint64_t)i) % 3 == 0;
        /* The first column is cut now and then, so that no ride runs its whole length. */
        for (int64_t row = 9; row + 1 < ROWS; row += 10) {
            cells[row * cols] = HOP_CELL_BLOCKER;
            for (int64_t i = -1; i <= 1; i++) cells[(row + i) * cols + 1] = HOP_CELL_FREE;
        }
        hop_board *board = NULL;
        assert_int_equal(hop_board_from_cells(ROWS, cols, cells, (size_t)cols, &board, NULL),
                         HOP_OK);
        for (size_t i = 0; i < COUNT_OF(pieces); i++)
            expect_plain_answers(pieces[i], board, hop_only(&start), HOP_UNLIMITED);
        hop_board_free(board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(fronts_meet_in_a_corridor),
                                       cmocka_unit_test(many_rules_on_narrow_boards)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
