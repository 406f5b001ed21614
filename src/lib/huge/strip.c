#include "lib/huge/strip.h"

#include "lib/huge/writer.h"

/* A slab's squares are its cells, numbered row by row in the direction of travel. */
static size_t cell_count(const hop_strip *strip) {
    return (size_t)strip->links.rows * (size_t)strip->links.leap;
}

/* A square as its row across the strip, and its column from `base` in the direction of travel. */
static hop_square along_strip(const hop_strip *strip, hop_square square) {
    if (strip->links.is_upright) square = (hop_square){square.col, square.row};
    return (hop_square){square.row, square.col * strip->direction - strip->base};
}

static size_t cell_of(const hop_strip *strip, const hop_door *door) {
    hop_square at = along_strip(strip, door->square);
    return (size_t)(at.row * strip->links.leap + at.col);
}

/* From a cell to a square whose column is counted from the start of the cell's slab. */
static hop_link link_from(const hop_strip *strip, size_t cell, int64_t row, int64_t col) {
    int32_t leap = strip->links.leap;
    return (hop_link){(int32_t)cell / leap, (int32_t)row,
                      (int32_t)((col - (int32_t)cell % leap) * strip->direction)};
}

static hop_link link_to_next_slab(const hop_strip *strip, size_t from, size_t to) {
    int32_t leap = strip->links.leap;
    return link_from(strip, from, (int32_t)to / leap, leap + (int32_t)to % leap);
}

static hop_link link_to_door(const hop_strip *strip, size_t cell, const hop_door *door) {
    hop_square at = along_strip(strip, door->square);
    return link_from(strip, cell, at.row, at.col - strip->slabs * strip->links.leap);
}

/* ---- Powers ---- */

static hop_cost **powers_of(hop_strip *strip) { return strip->powers[strip->direction > 0]; }

/* The min-plus product of a row and a matrix. */
static void multiply(const hop_cost *row, const hop_cost *matrix, size_t cells,
                     hop_cost *restrict product) {
    for (size_t to = 0; to < cells; to++) product[to] = HOP_NO_ROUTE;
    for (size_t from = 0; from < cells; from++, matrix += cells) {
        hop_cost before = row[from];
        if (before == HOP_NO_ROUTE) continue;
        for (size_t to = 0; to < cells; to++) {
            hop_cost moves =
                matrix[to] == HOP_NO_ROUTE ? HOP_NO_ROUTE : hop_cost_add(before, matrix[to]);
            product[to] = moves < product[to] ? moves : product[to];
        }
    }
}

/* The first cell that a product's value for `to` came by. */
static size_t cheapest_middle(const hop_cost *row, const hop_cost *matrix, size_t cells,
                              size_t to) {
    size_t best = 0;
    hop_cost fewest = HOP_NO_ROUTE;
    for (size_t middle = 0; middle < cells; middle++) {
        hop_cost after = matrix[middle * cells + to];
        if (row[middle] == HOP_NO_ROUTE || after == HOP_NO_ROUTE) continue;
        hop_cost moves = hop_cost_add(row[middle], after);
        if (moves >= fewest) continue;
        fewest = moves;
        best = middle;
    }
    return best;
}

/* Whether `later` is `earlier` with the same *gain in moves throughout. */
static bool is_shifted(const hop_cost *earlier, const hop_cost *later, size_t count,
                       hop_cost *gain) {
    *gain = HOP_NO_ROUTE;
    for (size_t i = 0; i < count; i++) {
        if (earlier[i] == HOP_NO_ROUTE && later[i] == HOP_NO_ROUTE) continue;
        if (later[i] >= HOP_TOO_FAR || later[i] < earlier[i]) return false;
        if (*gain == HOP_NO_ROUTE) *gain = later[i] - earlier[i];
        if (*gain != later[i] - earlier[i]) return false;
    }
    return true;
}

/* Most pieces soon settle into a rhythm: a power is an earlier one plus a constant. Its square is
 * then the square of that one plus twice the constant, and needs no multiplying. */
static bool square_by_rhythm(hop_cost *const *powers, int level, size_t count, hop_cost *square) {
    for (int earlier = level - 1; earlier >= 0; earlier--) {
        hop_cost gain;
        if (!is_shifted(powers[earlier], powers[level], count, &gain)) continue;
        const hop_cost *known = powers[earlier + 1];
        for (size_t i = 0; i < count; i++)
            square[i] = known[i] == HOP_NO_ROUTE ? HOP_NO_ROUTE
                                                 : hop_cost_add(known[i], hop_cost_add(gain, gain));
        return true;
    }
    return false;
}

static hop_status make_power(hop_strip *strip, int level, hop_task *task) {
    size_t cells = cell_count(strip);
    hop_cost **powers = powers_of(strip);
    hop_cost *matrix =
        hop_alloc(&task->context->budget, (uint64_t)cells * cells, sizeof *matrix, task->error);
    if (!matrix) return HOP_LIMIT;
    hop_status status = HOP_OK;
    bool is_made = level > 0 && square_by_rhythm(powers, level - 1, cells * cells, matrix);
    for (size_t from = 0; !is_made && status == HOP_OK && from < cells; from++) {
        hop_cost *row = matrix + from * cells;
        if (level > 0)
            multiply(powers[level - 1] + from * cells, powers[level - 1], cells, row);
        else
            for (size_t to = 0; to < cells; to++)
                row[to] = hop_links_moves(&strip->links, link_to_next_slab(strip, from, to));
        status = hop_task_tick(task, (int64_t)(cells * cells / 4));
    }
    if (status == HOP_OK)
        powers[level] = matrix;
    else
        hop_free(&task->context->budget, matrix);
    return status;
}

/* ---- Distances ---- */

static int64_t first_column(const hop_strip *strip, const hop_zone *zone) {
    int64_t first = INT64_MAX;
    for (size_t i = 0; i < zone->doors.count; i++)
        first = hop_min(first, along_strip(strip, zone->doors.at[i].square).col);
    return first;
}

/* Slab 0 holds the exits. The entries lie in the last slab and the next, or just behind slab 0. */
static void lay_slabs(hop_strip *strip, const hop_zone *start, const hop_zone *goal) {
    strip->direction = 1;
    strip->base = 0;
    if (first_column(strip, goal) < first_column(strip, start)) strip->direction = -1;
    strip->base = first_column(strip, start);
    strip->slabs = hop_max(first_column(strip, goal), 0) / strip->links.leap;
}

/* Fills the fronts, and leaves their count at the start of the last one. */
static hop_status sweep(hop_strip *strip, const hop_zone *start, hop_task *task) {
    size_t cells = cell_count(strip);
    if (!HOP_RESERVE(task, strip->fronts, cells * (HOP_POWERS + 1))) return HOP_LIMIT;
    hop_cost *front = strip->fronts.at, **powers = powers_of(strip);
    for (size_t i = 0; i < cells; i++) front[i] = HOP_NO_ROUTE;
    for (size_t i = 0; i < start->doors.count; i++)
        front[cell_of(strip, &start->doors.at[i])] = start->doors.at[i].moves;
    for (int level = 0; strip->slabs >> level != 0; level++) {
        hop_status status = powers[level] ? HOP_OK : make_power(strip, level, task);
        if (status != HOP_OK) return status;
        if ((strip->slabs >> level & 1) == 0) continue;
        multiply(front, powers[level], cells, front + cells);
        front += cells;
    }
    strip->fronts.count = (size_t)(front - strip->fronts.at);
    return hop_task_tick(task, (int64_t)(strip->fronts.count * cells / 4));
}

static void choose_entry(hop_strip *strip, const hop_zone *goal, hop_crossing *crossing) {
    const hop_cost *front = strip->fronts.at + strip->fronts.count;
    crossing->moves = HOP_NO_ROUTE;
    for (size_t cell = 0; cell < cell_count(strip); cell++) {
        if (front[cell] == HOP_NO_ROUTE) continue;
        for (size_t i = 0; i < goal->doors.count; i++) {
            const hop_door *door = &goal->doors.at[i];
            hop_cost moves = hop_links_moves(&strip->links, link_to_door(strip, cell, door));
            if (moves == HOP_NO_ROUTE) continue;
            moves = hop_cost_add(front[cell], moves + door->moves);
            if (moves >= crossing->moves) continue;
            crossing->moves = moves;
            crossing->entry = door;
            strip->last_cell = cell;
        }
    }
}

hop_status hop_strip_cross(hop_strip *strip, const hop_zone *start, const hop_zone *goal,
                           hop_cost cap, hop_crossing *crossing, hop_task *task) {
    lay_slabs(strip, start, goal);
    if ((hop_cost)strip->slabs > cap) return HOP_UNREACHABLE;
    hop_status status = sweep(strip, start, task);
    if (status != HOP_OK) return status;
    choose_entry(strip, goal, crossing);
    if (crossing->moves > cap) return HOP_UNREACHABLE;
    size_t cells = cell_count(strip), cell = strip->last_cell;
    const hop_cost *front = strip->fronts.at + strip->fronts.count;
    for (int level = HOP_POWERS - 1; level >= 0; level--) {
        if ((strip->slabs >> level & 1) == 0) continue;
        front -= cells;
        cell = cheapest_middle(front, powers_of(strip)[level], cells, cell);
    }
    strip->first_cell = cell;
    for (size_t i = 0; i < start->doors.count; i++)
        if (cell_of(strip, &start->doors.at[i]) == cell) crossing->exit = &start->doors.at[i];
    return HOP_OK;
}

/* ---- Routes ---- */

/* Turns each of the tour's edges, which span 2^(level+1) slabs, into two of half the span. */
static bool halve_edges(hop_strip *strip, int level, const hop_task *task) {
    size_t cells = cell_count(strip);
    const hop_cost *power = powers_of(strip)[level];
    hop_edge_list wholes = strip->tour.edges, *halves = &strip->tour.edges;
    *halves = strip->halves;
    halves->count = 0;
    strip->halves = wholes;
    for (size_t i = 0; i < wholes.count; i++) {
        hop_edge edge = wholes.at[i];
        uint32_t middle =
            (uint32_t)cheapest_middle(power + edge.from * cells, power, cells, edge.to);
        if (!hop_edges_add(halves, (hop_edge){edge.from, middle, edge.count}, task) ||
            !hop_edges_add(halves, (hop_edge){middle, edge.to, edge.count}, task))
            return false;
    }
    return true;
}

/* Counts how often the crossing goes from each cell to each cell of the next slab. */
static bool count_edges(hop_strip *strip, const hop_task *task) {
    size_t cells = cell_count(strip);
    uint32_t cell = (uint32_t)strip->last_cell;
    const hop_cost *front = strip->fronts.at + strip->fronts.count;
    strip->tour.edges.count = 0;
    for (int level = HOP_POWERS - 1; level >= 0; level--) {
        if (!halve_edges(strip, level, task)) return false;
        if ((strip->slabs >> level & 1) == 0) continue;
        front -= cells;
        uint32_t before = (uint32_t)cheapest_middle(front, powers_of(strip)[level], cells, cell);
        if (!hop_edges_add(&strip->tour.edges, (hop_edge){before, cell, 1}, task)) return false;
        cell = before;
    }
    return true;
}

static bool write_edge(hop_strip *strip, size_t from, size_t to, hop_writer *writer,
                       const hop_task *task) {
    return hop_links_write(&strip->links, link_to_next_slab(strip, from, to), writer, task);
}

/* Writes, and uses up, the cycles that start at a cell. */
static bool write_cycles(hop_strip *strip, uint32_t cell, hop_writer *writer,
                         const hop_task *task) {
    for (size_t i = 0; i < strip->tour.cycles.count; i++) {
        hop_cycle *cycle = &strip->tour.cycles.at[i];
        const uint32_t *nodes = strip->tour.cycle_nodes.at + cycle->first;
        if (cycle->repeat == 0 || nodes[0] != cell) continue;
        hop_writer_open_block(writer);
        for (size_t j = 0; j < cycle->length; j++)
            if (!write_edge(strip, nodes[j], nodes[(j + 1) % cycle->length], writer, task))
                return false;
        hop_writer_close_block(writer, cycle->repeat);
        cycle->repeat = 0;
    }
    return true;
}

hop_status hop_strip_write(hop_strip *strip, const hop_crossing *crossing, hop_writer *writer,
                           const hop_task *task) {
    if (!count_edges(strip, task) ||
        !hop_tour_plan(&strip->tour, (uint32_t)strip->first_cell, cell_count(strip), task))
        return HOP_LIMIT;
    const uint32_t *walk = strip->tour.walk.at;
    for (size_t at = strip->tour.walk.count - 1; at > 0; at--)
        if (!write_cycles(strip, walk[at], writer, task) ||
            !write_edge(strip, walk[at], walk[at - 1], writer, task))
            return HOP_LIMIT;
    hop_link last = link_to_door(strip, strip->last_cell, crossing->entry);
    return hop_links_write(&strip->links, last, writer, task) ? HOP_OK : HOP_LIMIT;
}

void hop_strip_release(hop_strip *strip, hop_budget *budget) {
    hop_links_release(&strip->links, budget);
    for (int level = 0; level < HOP_POWERS; level++) {
        hop_free(budget, strip->powers[0][level]);
        hop_free(budget, strip->powers[1][level]);
    }
    hop_free(budget, strip->fronts.at);
    hop_tour_release(&strip->tour, budget);
    hop_free(budget, strip->halves.at);
}
