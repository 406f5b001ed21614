/* The board as one question sees it: a window of it as a grid, with the starts made free and the
 * goals to be captured made blockers. The board itself is never written to. */
#ifndef HOP_SEARCH_STAGE_H
#define HOP_SEARCH_STAGE_H

#include "base/geometry.h"
#include "lib/search/field.h"
#include "lib/search/rover.h"

/* INT64_MAX if it is larger. */
static inline int64_t hop_window_area(hop_box window) {
    uint64_t rows = (uint64_t)window.high.row - (uint64_t)window.low.row;
    uint64_t cols = (uint64_t)window.high.col - (uint64_t)window.low.col;
    if (rows >= INT64_MAX || cols >= INT64_MAX) return INT64_MAX;
    return hop_capped_product((int64_t)rows + 1, (int64_t)cols + 1);
}

/* The board's squares within `margin` of a box, on each axis. */
static inline hop_box hop_window_around(const hop_board *board, hop_box box, hop_step margin) {
    hop_box all = hop_box_of_board(board->rows, board->cols);
    return (hop_box){{hop_max(box.low.row - margin.row, all.low.row),
                      hop_max(box.low.col - margin.col, all.low.col)},
                     {hop_min(box.high.row + margin.row, all.high.row),
                      hop_min(box.high.col + margin.col, all.high.col)}};
}

typedef struct hop_square_list {
    hop_square *at;
    size_t count;
} hop_square_list;

/* All zero when new. Squares are relative to the grid. */
typedef struct hop_stage {
    hop_grid grid;
    hop_rule *rules; /* those that move and fit the grid, as a job wants them */
    size_t rule_count;
    hop_traits traits; /* of those rules */
    hop_rover *rover;  /* in place of rules, if the piece bends; else NULL */
    uint64_t shape;
    uint64_t revision; /* of the board, as the grid shows it */
    bool is_reversed;
    hop_squares starts, goals; /* those inside the window */
    hop_squares targets;       /* the goals, or the squares from which one can be captured */

    hop_square_list moved_starts, moved_goals, attackers;
    hop_square_list flipped;         /* bits of own_closed that differ from the board */
    uint64_t *own_closed, *own_gaps; /* a sparse board's window, or a stored board's copy */
} hop_stage;

/* The window holds every start. A stored board's is the whole board. */
hop_status hop_stage_set(hop_stage *stage, hop_terms *terms, hop_box window, hop_squares from,
                         hop_squares to, bool capture, hop_error *error);

/* Makes the job of a stage that has no starts: to spread from its targets against the moves. It is
 * undone by hop_stage_set. */
void hop_stage_reverse(hop_stage *stage);

/* Forgets the board, without looking at it. */
void hop_stage_close(hop_stage *stage, hop_budget *budget);

/* For a stage that is closed. */
void hop_stage_release(hop_stage *stage, hop_budget *budget);

#endif
