/* Changing one square in place, and the log from which searches catch up. */
#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"
#include "lib/board/board.h"

/* A list longer than this costs more to shift than a bit does to set. */
enum { LONGEST_LIST = 256 };

static bool make_plane(const hop_board *board, uint64_t **plane, hop_error *error) {
    if (!*plane) *plane = hop_board_new_bits(board, error);
    return *plane != NULL;
}

/* With the planes made first, hop_board_put cannot fail half way. */
static hop_status put_stored(hop_board *board, hop_square square, hop_cell cell, hop_error *error) {
    if ((cell == HOP_CELL_GAP && !make_plane(board, &board->grid.gaps, error)) ||
        (cell == HOP_CELL_OCCUPIED && !make_plane(board, &board->occupied, error)))
        return HOP_LIMIT;
    hop_lettered *lettered = board->letters ? bsearch(&square, board->letters, board->letter_count,
                                                      sizeof *lettered, hop_compare_squares)
                                            : NULL;
    if (lettered) lettered->letter = '\0';
    return hop_board_put(board, square, cell, error);
}

static hop_status store(hop_board *board, hop_error *error) {
    hop_board *stored = NULL;
    hop_status status =
        hop_board_new_stored(board->allocator, board->rows, board->cols, &stored, error);
    for (size_t i = 0; status == HOP_OK && i < board->placed_count; i++)
        status = hop_board_put(stored, board->placed[i].square, board->placed[i].cell, error);
    if (status == HOP_OK) {
        board->grid = stored->grid;
        board->occupied = stored->occupied;
        *stored = (hop_board){.placed = board->placed};
        board->placed = NULL;
        board->placed_count = 0;
        /* Past the log's reach, so that every search starts afresh. */
        board->revision += HOP_LOGGED_EDITS + 1;
    }
    hop_board_free(stored);
    return status;
}

static hop_status put_listed(hop_board *board, hop_square square, hop_cell cell, hop_error *error) {
    size_t count = board->placed_count, at = 0;
    for (size_t end = count; at < end;) {
        size_t middle = at + (end - at) / 2;
        if (hop_compare_squares(&board->placed[middle], &square) < 0)
            at = middle + 1;
        else
            end = middle;
    }
    size_t removed = at < count && hop_same_square(board->placed[at].square, square);
    size_t added = cell != HOP_CELL_FREE;
    hop_placed_cell *placed = hop_grow(HOP_FROM(board->allocator), board->placed,
                                       count - removed + added, sizeof *placed, error);
    if (!placed) return HOP_LIMIT;
    if (added != removed)
        memmove(placed + at + added, placed + at + removed,
                (count - at - removed) * sizeof *placed);
    if (added) placed[at] = (hop_placed_cell){square, cell};
    board->placed = placed;
    board->placed_count = count - removed + added;
    return HOP_OK;
}

hop_status hop_board_set_cell(hop_board *board, hop_square square, hop_cell cell,
                              hop_error *error) {
    hop_status status = hop_board_check_cell(cell, error);
    if (status == HOP_OK) status = hop_board_check_square(board, square, NULL, error);
    if (status != HOP_OK || hop_board_cell(board, square) == cell) return status;
    if (!board->edits)
        board->edits =
            hop_alloc(HOP_FROM(board->allocator), HOP_LOGGED_EDITS, sizeof square, error);
    if (!board->edits) return HOP_LIMIT;
    if (board->placed_count >= LONGEST_LIST &&
        hop_capped_product(board->rows, board->cols) <= HOP_WHOLE_BOARD)
        status = store(board, error);
    if (status == HOP_OK)
        status = (hop_board_is_stored(board) ? put_stored : put_listed)(board, square, cell, error);
    if (status == HOP_OK) board->edits[board->revision++ % HOP_LOGGED_EDITS] = square;
    return status;
}
