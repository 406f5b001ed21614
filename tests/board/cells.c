/* Boards from sizes and from the caller's memory, and copies with squares changed. */
#include "picture.h"
#include "support/samples.h"
#include "support/test.h"

TEST(sides_run_from_one_to_the_limit) {
    hop_board *board;
    hop_error error;
    assert_int_equal(hop_board_new(3, 0, &board, &error), HOP_INVALID);
    assert_int_equal(error.code, HOP_ERROR_BOARD_SIZE);
    assert_int_equal(hop_board_new(1, HOP_MAX_SIDE + 1, &board, &error), HOP_LIMIT);
    assert_holds(error.message, "2^62");
    board = empty_board(HOP_MAX_SIDE, 1);
    assert_int_equal(hop_board_cell(board, (hop_square){HOP_MAX_SIDE - 1, 0}), HOP_CELL_FREE);
    assert_int_equal(hop_board_cell(board, (hop_square){0, 1}), HOP_CELL_OFF_BOARD);
    hop_board_free(board);
}

TEST(cells_are_copied_row_by_row) {
    static const uint8_t cells[] = {0, 1, 2, 9, 3, 0, 1};
    hop_board *board;
    hop_error error;
    assert_int_equal(hop_board_from_cells(2, 3, cells, 4, &board, &error), HOP_OK);
    assert_picture(board, ".#~/p.#");
    hop_board_free(board);
    assert_int_equal(hop_board_from_cells(2, 3, cells, 3, &board, &error), HOP_INVALID);
    assert_int_equal(error.code, HOP_ERROR_UNKNOWN_CELL);
    assert_int_equal(error.square.row, 1);
    assert_int_equal(hop_board_from_cells(2, 3, cells, 2, &board, &error), HOP_INVALID);
    assert_int_equal(error.code, HOP_ERROR_ARGUMENT);
    assert_int_equal(hop_board_from_cells(HOP_MAX_SQUARES, 2, cells, 2, &board, &error), HOP_LIMIT);
    assert_holds(error.message, "2^31");
}

/* Frees `base`, once it has shown that it did not change. */
static hop_board *changed(hop_board *base, const char *before, hop_squares squares, hop_cell cell) {
    hop_board *board;
    assert_int_equal(hop_board_with_cells(base, squares, cell, &board, NULL), HOP_OK);
    assert_picture(base, before);
    hop_board_free(base);
    return board;
}

TEST(stored_and_empty_boards_change_alike) {
    hop_board *boards[] = {empty_board(2, 4), NULL};
    assert_int_equal(hop_board_from_fen("4/4", &boards[1], NULL), HOP_OK);
    for (size_t i = 0; i < 2; i++) {
        uint64_t seed = 3;
        char picture[] = "..../....";
        for (int round = 0; round < 200; round++) {
            hop_square squares[3];
            for (size_t k = 0; k < COUNT_OF(squares); k++) {
                squares[k].row = random_between(&seed, 0, 1);
                squares[k].col = random_between(&seed, 0, 3);
            }
            hop_cell cell = (hop_cell)random_between(&seed, HOP_CELL_FREE, HOP_CELL_OCCUPIED);
            boards[i] = changed(boards[i], picture, (hop_squares){squares, 3}, cell);
            for (size_t k = 0; k < COUNT_OF(squares); k++)
                picture[squares[k].row * 5 + squares[k].col] = ".#~p"[cell];
        }
        assert_picture(boards[i], picture);
        hop_board_free(boards[i]);
    }
}

TEST(a_copy_keeps_marks_and_refuses_squares_off_the_board) {
    hop_board *board, *copy;
    assert_int_equal(hop_board_parse("S..G", 4, NULL, &board, NULL), HOP_OK);
    board = changed(board, "S..G", hop_only(&(hop_square){0, 1}), HOP_CELL_BLOCKER);
    assert_picture(board, "S#.G");
    hop_error error;
    assert_int_equal(
        hop_board_with_cells(board, hop_only(&(hop_square){1, 0}), HOP_CELL_GAP, &copy, &error),
        HOP_INVALID);
    assert_int_equal(error.code, HOP_ERROR_OFF_BOARD);
    hop_board_free(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sides_run_from_one_to_the_limit),
        cmocka_unit_test(cells_are_copied_row_by_row),
        cmocka_unit_test(stored_and_empty_boards_change_alike),
        cmocka_unit_test(a_copy_keeps_marks_and_refuses_squares_off_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
