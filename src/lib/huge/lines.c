#include "lib/huge/lines.h"

#include "lib/huge/writer.h"

static bool rides_both_ways(const hop_moves *moves, hop_step step) {
    return hop_moves_range(moves, step) == HOP_UNLIMITED &&
           hop_moves_range(moves, hop_step_times(step, -1)) == HOP_UNLIMITED;
}

bool hop_holds_rook(const hop_moves *moves) {
    return (moves->rows == 1 || rides_both_ways(moves, (hop_step){1, 0})) &&
           (moves->cols == 1 || rides_both_ways(moves, (hop_step){0, 1}));
}

hop_status hop_rook_solve(const hop_trip *trip, hop_cost *moves) {
    *moves = 2;
    if (*moves > trip->cap) return HOP_UNREACHABLE;
    if (trip->writer) {
        hop_step shift = hop_step_between(trip->from, trip->to);
        hop_writer_put(trip->writer, (hop_step){shift.row, 0}, 1);
        hop_writer_put(trip->writer, (hop_step){0, shift.col}, 1);
    }
    return HOP_OK;
}

bool hop_is_bishop(const hop_moves *moves) {
    for (size_t i = 0; i < moves->rules.count; i++) {
        hop_step step = moves->rules.at[i].step;
        if (hop_abs(step.row) != hop_abs(step.col)) return false;
    }
    return moves->rows != HOP_UNLIMITED && rides_both_ways(moves, (hop_step){1, 1}) &&
           rides_both_ways(moves, (hop_step){1, -1});
}

/* A bishop's way along the axis with the larger gap, from wall to wall of the other. */
typedef struct zigzag {
    bool is_upright;   /* it advances along the rows */
    int64_t forward;   /* 1 or -1 along that axis */
    int64_t gap;       /* to cover along it */
    int64_t width;     /* the longest move across */
    int64_t heading;   /* 1 or -1 across, for the first move */
    int64_t first;     /* squares to the first wall */
    int64_t crossings; /* from wall to wall */
    int64_t last;      /* squares from the last wall */
} zigzag;

/* Keeps the zigzag with the fewest crossings that covers the gap. */
static void choose_zigzag(zigzag *best, int64_t from, int64_t to) {
    best->crossings = INT64_MAX;
    for (int choice = 0; choice < 4; choice++) {
        bool starts_up = choice < 2, is_odd = choice % 2 == 1;
        int64_t first = starts_up ? best->width - from : from;
        int64_t last = starts_up != is_odd ? best->width - to : to;
        int64_t rest = hop_max(best->gap - first - last, 0);
        int64_t crossings = (rest + best->width - 1) / best->width;
        if ((crossings % 2 == 1) != is_odd) crossings++;
        if (crossings >= best->crossings) continue;
        best->heading = starts_up ? 1 : -1;
        best->first = first;
        best->crossings = crossings;
        best->last = last;
    }
}

static void put_diagonal(const zigzag *way, int64_t turns, int64_t length, hop_writer *writer) {
    int64_t across = (turns % 2 ? -way->heading : way->heading) * length;
    int64_t along = way->forward * length;
    hop_writer_put(writer, way->is_upright ? (hop_step){along, across} : (hop_step){across, along},
                   1);
}

/* What the zigzag covers beyond the gap comes off both sides of its last turn. */
static void write_zigzag(const zigzag *way, hop_writer *writer) {
    hop_wide covered = hop_wide_add(hop_wide_product(way->crossings, way->width),
                                    hop_widen(way->first + way->last - way->gap));
    int64_t trim = hop_narrow(covered) / 2, whole = hop_max(way->crossings - 1, 0);
    if (way->crossings > 0) put_diagonal(way, 0, way->first, writer);
    if (whole >= 2) {
        hop_writer_open_block(writer);
        put_diagonal(way, 1, way->width, writer);
        put_diagonal(way, 2, way->width, writer);
        hop_writer_close_block(writer, whole / 2);
    }
    if (whole % 2 == 1) put_diagonal(way, 1, way->width, writer);
    put_diagonal(way, way->crossings, (way->crossings > 0 ? way->width : way->first) - trim,
                 writer);
    put_diagonal(way, way->crossings + 1, way->last - trim, writer);
}

hop_status hop_bishop_solve(int64_t rows, int64_t cols, const hop_trip *trip, hop_cost *moves) {
    hop_step shift = hop_step_between(trip->from, trip->to);
    if ((shift.row + shift.col) % 2 != 0) return HOP_UNREACHABLE;
    bool is_upright = hop_abs(shift.row) > hop_abs(shift.col);
    zigzag way = {.is_upright = is_upright,
                  .forward = hop_sign(is_upright ? shift.row : shift.col),
                  .gap = hop_step_length(shift),
                  .width = (is_upright ? cols : rows) - 1};
    choose_zigzag(&way, is_upright ? trip->from.col : trip->from.row,
                  is_upright ? trip->to.col : trip->to.row);
    *moves = (hop_cost)way.crossings + 2;
    if (*moves > trip->cap) return HOP_UNREACHABLE;
    if (trip->writer) write_zigzag(&way, trip->writer);
    return HOP_OK;
}
