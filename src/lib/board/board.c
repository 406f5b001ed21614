#include "lib/board/board.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/geometry.h"
#include "base/sort.h"

static hop_status allocate(const hop_allocator *allocator, int64_t rows, int64_t cols,
                           hop_board **board, hop_error *error) {
    *board = hop_alloc(HOP_FROM(allocator), 1, sizeof **board, error);
    if (!*board) return HOP_LIMIT;
    (*board)->allocator = allocator;
    (*board)->rows = rows;
    (*board)->cols = cols;
    return HOP_OK;
}

/* Passes `status` on, freeing a board that could not be finished. */
static hop_status keep_if_made(hop_status status, hop_board **board) {
    if (status != HOP_OK) {
        hop_board_free(*board);
        *board = NULL;
    }
    return status;
}

hop_status hop_board_new_in(const hop_allocator *allocator, int64_t rows, int64_t cols,
                            hop_board **board, hop_error *error) {
    *board = NULL;
    if (rows < 1 || cols < 1)
        return HOP_FAIL(error, HOP_ERROR_BOARD_SIZE,
                        "a board of %" PRId64 " rows x %" PRId64 " columns has no squares", rows,
                        cols);
    if (rows > HOP_MAX_SIDE || cols > HOP_MAX_SIDE)
        return HOP_FAIL(error, HOP_ERROR_BOARD_LIMIT,
                        "a side of the board is past the limit of 2^62 squares");
    return allocate(allocator, rows, cols, board, error);
}

hop_status hop_board_new(int64_t rows, int64_t cols, hop_board **board, hop_error *error) {
    return hop_board_new_in(NULL, rows, cols, board, error);
}

hop_status hop_board_new_plane_in(const hop_allocator *allocator, hop_board **board,
                                  hop_error *error) {
    return allocate(allocator, HOP_UNLIMITED, HOP_UNLIMITED, board, error);
}

hop_status hop_board_new_plane(hop_board **board, hop_error *error) {
    return hop_board_new_plane_in(NULL, board, error);
}

uint64_t *hop_board_new_bits(const hop_board *board, hop_error *error) {
    return hop_alloc(HOP_FROM(board->allocator), hop_plane_words(board->rows * board->cols),
                     sizeof(uint64_t), error);
}

hop_status hop_board_new_stored(const hop_allocator *allocator, int64_t rows, int64_t cols,
                                hop_board **board, hop_error *error) {
    *board = NULL;
    if (rows > 0 && cols > 0 && hop_capped_product(rows, cols) > HOP_MAX_SQUARES)
        return HOP_FAIL(error, HOP_ERROR_BOARD_LIMIT,
                        "a board of %" PRId64 " x %" PRId64
                        " is past the limit of 2^31 squares for a stored board",
                        rows, cols);
    hop_status status = hop_board_new_in(allocator, rows, cols, board, error);
    if (status != HOP_OK) return status;
    (*board)->grid =
        (hop_grid){.rows = rows, .cols = cols, .closed = hop_board_new_bits(*board, error)};
    return keep_if_made((*board)->grid.closed ? HOP_OK : HOP_LIMIT, board);
}

/* For the planes that are made only once a bit is set. */
static bool put_rare_bit(const hop_board *board, uint64_t **plane, int64_t index, bool value,
                         hop_error *error) {
    if (value && !*plane) *plane = hop_board_new_bits(board, error);
    if (*plane) hop_put_bit(*plane, index, value);
    return *plane || !value;
}

hop_status hop_board_put(hop_board *board, hop_square square, hop_cell cell, hop_error *error) {
    int64_t index = hop_grid_index(&board->grid, square);
    hop_put_bit(board->grid.closed, index, cell != HOP_CELL_FREE);
    bool put = put_rare_bit(board, &board->grid.gaps, index, cell == HOP_CELL_GAP, error) &&
               put_rare_bit(board, &board->occupied, index, cell == HOP_CELL_OCCUPIED, error);
    return put ? HOP_OK : HOP_LIMIT;
}

hop_status hop_board_check_cell(unsigned cell, hop_error *error) {
    if (cell <= HOP_CELL_OCCUPIED) return HOP_OK;
    return HOP_FAIL(error, HOP_ERROR_UNKNOWN_CELL, "%u is not a kind of square", cell);
}

static hop_status copy_row(hop_board *board, int64_t row, const uint8_t *cells, hop_error *error) {
    for (int64_t col = 0, index = row * board->cols; col < board->cols; col++, index++) {
        if (cells[col] <= HOP_CELL_BLOCKER) {
            board->grid.closed[index >> 6] |= (uint64_t)cells[col] << (index & 63);
            continue;
        }
        hop_square square = {row, col};
        hop_status status = hop_board_check_cell(cells[col], error);
        if (status == HOP_OK) status = hop_board_put(board, square, (hop_cell)cells[col], error);
        if (status != HOP_OK) {
            hop_error_blame_square(error, square);
            return status;
        }
    }
    return HOP_OK;
}

hop_status hop_board_from_cells_in(const hop_allocator *allocator, int64_t rows, int64_t cols,
                                   const uint8_t *cells, size_t stride, hop_board **board,
                                   hop_error *error) {
    *board = NULL;
    if (!cells || (cols > 0 && stride < (uint64_t)cols))
        return HOP_FAIL(error, HOP_ERROR_ARGUMENT,
                        "the cells are missing, or their stride is shorter than a row");
    hop_status status = hop_board_new_stored(allocator, rows, cols, board, error);
    for (int64_t row = 0; status == HOP_OK && row < rows; row++)
        status = copy_row(*board, row, cells + (size_t)row * stride, error);
    return keep_if_made(status, board);
}

hop_status hop_board_from_cells(int64_t rows, int64_t cols, const uint8_t *cells, size_t stride,
                                hop_board **board, hop_error *error) {
    return hop_board_from_cells_in(NULL, rows, cols, cells, stride, board, error);
}

/* NULL for NULL. Sets *failed if memory runs out. */
static void *clone(const hop_allocator *allocator, const void *block, bool *failed,
                   hop_error *error) {
    if (!block) return NULL;
    size_t bytes = hop_capacity(block, 1);
    void *copy = hop_alloc(HOP_FROM(allocator), bytes, 1, error);
    if (copy) return memcpy(copy, block, bytes);
    *failed = true;
    return NULL;
}

hop_status hop_board_copy(const hop_allocator *allocator, const hop_board *base, hop_board **board,
                          hop_error *error) {
    hop_status status = allocate(allocator, base->rows, base->cols, board, error);
    if (status != HOP_OK) return status;
    hop_board *copy = *board;
    bool failed = false;
    *copy = *base;
    copy->allocator = allocator;
    copy->edits = NULL;
    copy->grid.closed = clone(allocator, base->grid.closed, &failed, error);
    copy->grid.gaps = clone(allocator, base->grid.gaps, &failed, error);
    copy->occupied = clone(allocator, base->occupied, &failed, error);
    copy->placed = clone(allocator, base->placed, &failed, error);
    copy->letters = clone(allocator, base->letters, &failed, error);
    copy->starts = clone(allocator, base->starts, &failed, error);
    copy->goals = clone(allocator, base->goals, &failed, error);
    copy->notes = clone(allocator, base->notes, &failed, error);
    return keep_if_made(failed ? HOP_LIMIT : HOP_OK, board);
}

static hop_placed_cell *find_placed(const hop_board *board, hop_square square) {
    if (board->placed_count == 0) return NULL;
    hop_placed_cell key = {.square = square};
    return bsearch(&key, board->placed, board->placed_count, sizeof key, hop_compare_squares);
}

static hop_status place(hop_board *board, hop_squares squares, hop_cell cell, hop_error *error) {
    size_t count = board->placed_count;
    hop_placed_cell *placed = hop_grow(HOP_FROM(board->allocator), board->placed,
                                       (uint64_t)count + squares.count, sizeof *placed, error);
    if (!placed) return HOP_LIMIT;
    board->placed = placed;
    for (size_t i = 0; i < squares.count; i++) {
        hop_placed_cell *old = find_placed(board, squares.at[i]);
        *(old ? old : &placed[count++]) = (hop_placed_cell){squares.at[i], cell};
    }
    hop_sort(placed, count, sizeof *placed, hop_compare_squares);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        bool repeated = kept > 0 && hop_same_square(placed[kept - 1].square, placed[i].square);
        if (placed[i].cell != HOP_CELL_FREE && !repeated) placed[kept++] = placed[i];
    }
    board->placed_count = kept;
    return HOP_OK;
}

hop_status hop_board_with_cells(const hop_board *base, hop_squares squares, hop_cell cell,
                                hop_board **board, hop_error *error) {
    *board = NULL;
    hop_status status = hop_board_check_cell(cell, error);
    for (size_t i = 0; status == HOP_OK && i < squares.count; i++)
        status = hop_board_check_square(base, squares.at[i], NULL, error);
    if (status == HOP_OK) status = hop_board_copy(base->allocator, base, board, error);
    if (status == HOP_OK && !hop_board_is_stored(base))
        return keep_if_made(place(*board, squares, cell, error), board);
    for (size_t i = 0; status == HOP_OK && i < squares.count; i++)
        status = hop_board_put(*board, squares.at[i], cell, error);
    return keep_if_made(status, board);
}

void hop_board_free(hop_board *board) {
    if (!board) return;
    void *blocks[] = {
        board->grid.closed, board->grid.gaps, board->occupied, board->placed, board->starts,
        board->goals,       board->notes,     board->letters,  board->edits,  board};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) hop_free(NULL, blocks[i]);
}

bool hop_board_is_plane(const hop_board *board) { return board->rows == HOP_UNLIMITED; }
int64_t hop_board_rows(const hop_board *board) { return board->rows; }
int64_t hop_board_cols(const hop_board *board) { return board->cols; }

hop_squares hop_board_starts(const hop_board *board) {
    return (hop_squares){board->starts, board->start_count};
}

hop_squares hop_board_goals(const hop_board *board) {
    return (hop_squares){board->goals, board->goal_count};
}

static bool holds(const hop_board *board, hop_square square) {
    return hop_board_is_plane(board) || (square.row >= 0 && square.row < board->rows &&
                                         square.col >= 0 && square.col < board->cols);
}

hop_cell hop_board_cell(const hop_board *board, hop_square square) {
    if (!holds(board, square)) return HOP_CELL_OFF_BOARD;
    if (!hop_board_is_stored(board)) {
        const hop_placed_cell *placed = find_placed(board, square);
        return placed ? placed->cell : HOP_CELL_FREE;
    }
    int64_t index = hop_grid_index(&board->grid, square);
    if (!hop_bit(board->grid.closed, index)) return HOP_CELL_FREE;
    if (!hop_grid_blocks(&board->grid, index)) return HOP_CELL_GAP;
    return board->occupied && hop_bit(board->occupied, index) ? HOP_CELL_OCCUPIED
                                                              : HOP_CELL_BLOCKER;
}

char hop_board_letter(const hop_board *board, hop_square square) {
    if (!board->letters || hop_board_cell(board, square) != HOP_CELL_OCCUPIED) return '\0';
    const hop_lettered *found =
        bsearch(&square, board->letters, board->letter_count, sizeof *found, hop_compare_squares);
    return (char)(found ? found->letter : 0);
}

static bool is_plane_coordinate(int64_t value) {
    return value >= -HOP_MAX_COORDINATE && value <= HOP_MAX_COORDINATE;
}

hop_status hop_board_check_square(const hop_board *board, hop_square square, const char *shown,
                                  hop_error *error) {
    bool plane = hop_board_is_plane(board);
    if (plane ? is_plane_coordinate(square.row) && is_plane_coordinate(square.col)
              : holds(board, square))
        return HOP_OK;
    char numbers[HOP_SQUARE_TEXT_SIZE];
    (void)snprintf(numbers, sizeof numbers, "%" PRId64 ",%" PRId64, square.row, square.col);
    if (!shown) shown = numbers;
    hop_status status =
        plane ? HOP_FAIL(error, HOP_ERROR_BOARD_LIMIT,
                         "%s is past the limit of +-2^61 for coordinates on the plane", shown)
              : HOP_FAIL(error, HOP_ERROR_OFF_BOARD,
                         "%s is off the board (rows: %" PRId64 ", columns: %" PRId64 ")", shown,
                         board->rows, board->cols);
    hop_error_blame_square(error, square);
    hop_error_blame_text(error, shown, strlen(shown));
    return status;
}
