/* Rectangles of squares, and the part of a board that is worth showing. */
#ifndef HOP_DRAW_BOX_H
#define HOP_DRAW_BOX_H

#include "draw/draw.h"

static inline int64_t draw_min(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t draw_max(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int64_t draw_abs(int64_t a) { return a < 0 ? -a : a; }

static inline int64_t draw_clamp(int64_t value, int64_t low, int64_t high) {
    return draw_min(draw_max(value, low), high);
}

/* For a, b >= 1. */
static inline int64_t draw_divide_up(int64_t a, int64_t b) { return (a - 1) / b + 1; }

static inline bool draw_same(hop_square a, hop_square b) {
    return a.row == b.row && a.col == b.col;
}

/* Both corners are inside. They stay within +-(2^62 - 1), so that a side always fits. */
typedef struct draw_box {
    hop_square low, high;
} draw_box;

static inline int64_t draw_box_rows(draw_box box) { return box.high.row - box.low.row + 1; }
static inline int64_t draw_box_cols(draw_box box) { return box.high.col - box.low.col + 1; }

static inline int64_t draw_box_side(draw_box box) {
    return draw_max(draw_box_rows(box), draw_box_cols(box));
}

static inline bool draw_box_fits(draw_box box, int64_t rows, int64_t cols) {
    return draw_box_rows(box) <= rows && draw_box_cols(box) <= cols;
}

static inline bool draw_box_holds(draw_box box, hop_square square) {
    return square.row >= box.low.row && square.row <= box.high.row && square.col >= box.low.col &&
           square.col <= box.high.col;
}

draw_box draw_box_at(hop_square square);
draw_box draw_box_with(draw_box box, hop_square square);
draw_box draw_box_with_all(draw_box box, hop_squares squares);
draw_box draw_board_box(const hop_board *board);
draw_box draw_map_box(const hop_map *map);

/* `box` with up to `margin` squares around it, kept on the board and within `rows` x `cols`. */
draw_box draw_box_widen(const hop_board *board, draw_box box, int64_t margin, int64_t rows,
                        int64_t cols);

/* `wider`, unless `box` would be lost in it. */
draw_box draw_box_if_near(draw_box wider, draw_box box);

/* What a picture shows in order to show `box`: the whole board, unless the box is lost in it. */
draw_box draw_box_frame(const hop_board *board, draw_box box);

#endif
