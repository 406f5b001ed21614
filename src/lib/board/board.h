#ifndef HOP_BOARD_BOARD_H
#define HOP_BOARD_BOARD_H

#include "lib/board/grid.h"

typedef struct hop_placed_cell {
    hop_square square;
    hop_cell cell;
} hop_placed_cell;

typedef struct hop_lettered {
    hop_square square;
    char letter;
} hop_lettered;

/* A board is stored (grid.closed is set) or sparse: free but for a list of cells, and of any size.
 * Every pointer comes from hop_alloc or hop_grow with no budget, and hop_board_free frees it. */
struct hop_board {
    const hop_allocator *allocator;
    int64_t rows, cols; /* HOP_UNLIMITED on the plane */
    hop_grid grid;
    uint64_t *occupied;      /* stored: which blockers are pieces; NULL if none is */
    hop_placed_cell *placed; /* sparse: those not free, in reading order */
    size_t placed_count;
    hop_lettered *letters; /* a FEN's pieces, in reading order */
    size_t letter_count;
    hop_square *starts, *goals;
    size_t start_count, goal_count;
    struct hop_board_notes *notes; /* NULL if there are none */
    uint64_t revision;             /* grows with each edit */
    hop_square *edits;             /* the last few, each at its revision modulo HOP_LOGGED_EDITS */
};

enum { HOP_LOGGED_EDITS = 256 };

/* A sparse board up to this size is searched whole, so that one grid serves every question. */
#define HOP_WHOLE_BOARD (INT64_C(1) << 24)

static inline bool hop_board_is_stored(const hop_board *board) {
    return board->grid.closed != NULL;
}

/* A stored board with every square free, for a reader to fill. Refuses bad sides, and more than
 * HOP_MAX_SQUARES, before it allocates. */
hop_status hop_board_new_stored(const hop_allocator *allocator, int64_t rows, int64_t cols,
                                hop_board **board, hop_error *error);

hop_status hop_board_copy(const hop_allocator *allocator, const hop_board *base, hop_board **board,
                          hop_error *error);

/* A clear plane of the board's size. */
uint64_t *hop_board_new_bits(const hop_board *board, hop_error *error);

/* HOP_OK, or the error for a value that no square can have. */
hop_status hop_board_check_cell(unsigned cell, hop_error *error);

/* Sets one square of a stored board, unseen by searches. For speed, a reader may instead set
 * blockers straight in grid.closed. */
hop_status hop_board_put(hop_board *board, hop_square square, hop_cell cell, hop_error *error);

/* HOP_OK, or the error for a square off the board or past the plane's limit. `shown` is the square
 * as the message should give it, already escaped, or NULL for row,col. */
hop_status hop_board_check_square(const hop_board *board, hop_square square, const char *shown,
                                  hop_error *error);

#endif
