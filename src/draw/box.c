#include "draw/box.h"

#define FARTHEST (HOP_MAX_SIDE - 1)

enum { ALWAYS_WHOLE = 32, LOST_BELOW_ONE_IN = 3, LEAST_MARGIN = 2 };

draw_box draw_box_at(hop_square square) {
    hop_square kept = {draw_clamp(square.row, -FARTHEST, FARTHEST),
                       draw_clamp(square.col, -FARTHEST, FARTHEST)};
    return (draw_box){kept, kept};
}

draw_box draw_box_with(draw_box box, hop_square square) {
    hop_square kept = draw_box_at(square).low;
    return (draw_box){{draw_min(box.low.row, kept.row), draw_min(box.low.col, kept.col)},
                      {draw_max(box.high.row, kept.row), draw_max(box.high.col, kept.col)}};
}

draw_box draw_box_with_all(draw_box box, hop_squares squares) {
    for (size_t i = 0; i < squares.count; i++) box = draw_box_with(box, squares.at[i]);
    return box;
}

draw_box draw_board_box(const hop_board *board) {
    if (hop_board_is_plane(board)) return (draw_box){{-FARTHEST, -FARTHEST}, {FARTHEST, FARTHEST}};
    return (draw_box){{0, 0}, {hop_board_rows(board) - 1, hop_board_cols(board) - 1}};
}

draw_box draw_map_box(const hop_map *map) {
    return (draw_box){map->origin,
                      {map->origin.row + map->rows - 1, map->origin.col + map->cols - 1}};
}

/* What an edge keeps from one side goes to the other. */
static void widen_axis(int64_t *low, int64_t *high, int64_t first, int64_t last, int64_t margin,
                       int64_t most) {
    *low = draw_clamp(*low, first, last);
    *high = draw_clamp(*high, first, last);
    int64_t spare = draw_clamp(most - (*high - *low + 1), 0, 2 * margin);
    int64_t after = draw_min(spare - draw_min(spare / 2, *low - first), last - *high);
    *low -= draw_min(spare - after, *low - first);
    *high += after;
}

draw_box draw_box_widen(const hop_board *board, draw_box box, int64_t margin, int64_t rows,
                        int64_t cols) {
    draw_box all = draw_board_box(board);
    widen_axis(&box.low.row, &box.high.row, all.low.row, all.high.row, margin, rows);
    widen_axis(&box.low.col, &box.high.col, all.low.col, all.high.col, margin, cols);
    return box;
}

draw_box draw_box_if_near(draw_box wider, draw_box box) {
    return draw_box_side(wider) / 4 <= draw_max(draw_box_side(box), ALWAYS_WHOLE / 4) ? wider : box;
}

draw_box draw_box_frame(const hop_board *board, draw_box box) {
    int64_t side = draw_box_side(box), whole = draw_box_side(draw_board_box(board));
    if (!hop_board_is_plane(board) && (whole <= ALWAYS_WHOLE || side >= whole / LOST_BELOW_ONE_IN))
        return draw_board_box(board);
    return draw_box_widen(board, box, draw_max(LEAST_MARGIN, side / 16), INT64_MAX, INT64_MAX);
}
