#include "lib/huge/leaper.h"

enum { LARGEST_ZONE = 1 << 16 /* leaps along a side */ };

/* ---- The choice of method ---- */

int64_t hop_work_limit(int64_t rows, int64_t cols) {
    return hop_min(hop_capped_product(hop_capped_product(rows, cols), 4), HOP_WORK_LIMIT);
}

static bool is_short(const hop_leaper *leaper) {
    return hop_step_length(leaper->leap) <= HOP_SHORT_LEAP;
}

static bool search_is_cheaper(const hop_leaper *leaper, int64_t slab) {
    int64_t squares = hop_capped_product(leaper->rows, leaper->cols);
    if (squares > HOP_MAX_SQUARES) return false;
    int64_t search = squares * (int64_t)leaper->plane.step_count;
    if (is_short(leaper)) return search < slab * slab;
    /* A cone's table grows with the area that one move spans. */
    int64_t span = (2 * leaper->leap.row + 1) * (2 * leaper->leap.col + 1);
    return squares <= hop_min(256 * span, 2 * HOP_WORK_LIMIT) || search < 2 * slab * slab * slab;
}

/* `extent` is the longest leap one way plus the longest the other way. On a side at least that
 * long, wherever a leap one way does not fit, every leap the other way does. */
static hop_terrain choose_terrain(hop_leaper *leaper, hop_step extent) {
    if (leaper->rows == HOP_UNLIMITED) return HOP_TERRAIN_PLANE;
    bool few_rows = leaper->rows < extent.row, few_cols = leaper->cols < extent.col;
    if (!few_rows && !few_cols)
        return search_is_cheaper(leaper, 0) ? HOP_TERRAIN_SMALL : HOP_TERRAIN_WIDE;
    hop_links *links = &leaper->strip.links;
    links->is_upright = few_cols && (!few_rows || leaper->cols < leaper->rows);
    int64_t across = links->is_upright ? leaper->cols : leaper->rows;
    int64_t leap = links->is_upright ? leaper->leap.row : leaper->leap.col;
    if (across * leap > HOP_SLAB_LIMIT)
        return search_is_cheaper(leaper, HOP_SLAB_LIMIT) ? HOP_TERRAIN_SMALL : HOP_TERRAIN_TOO_THIN;
    links->rows = (int32_t)across;
    links->leap = (int32_t)leap;
    return search_is_cheaper(leaper, across * leap) ? HOP_TERRAIN_SMALL : HOP_TERRAIN_THIN;
}

void hop_leaper_init(hop_leaper *leaper, const hop_step_list *steps, int64_t rows, int64_t cols) {
    hop_step low = {0, 0}, high = {0, 0};
    for (size_t i = 0; i < steps->count; i++) {
        low = (hop_step){hop_min(low.row, steps->at[i].row), hop_min(low.col, steps->at[i].col)};
        high = (hop_step){hop_max(high.row, steps->at[i].row), hop_max(high.col, steps->at[i].col)};
    }
    hop_box board = hop_box_of_board(rows, cols);
    *leaper = (hop_leaper){
        .rows = rows,
        .cols = cols,
        .leap = {hop_max(1, hop_max(-low.row, high.row)), hop_max(1, hop_max(-low.col, high.col))},
        .plane = {.steps = steps->at, .step_count = steps->count},
        .strip.links = {.steps = steps->at, .step_count = steps->count},
        .start = {.steps = steps->at, .step_count = steps->count, .board = board, .sign = 1},
        .goal = {.steps = steps->at, .step_count = steps->count, .board = board, .sign = -1},
        .order.board = board,
    };
    leaper->work_limit = is_short(leaper) ? INT64_MAX : hop_work_limit(rows, cols);
    leaper->plane.work_limit = leaper->work_limit;
    leaper->terrain = choose_terrain(leaper, (hop_step){high.row - low.row, high.col - low.col});
}

int64_t hop_leaper_trip_cost(const hop_leaper *leaper) {
    int64_t slab = (int64_t)leaper->strip.links.rows * leaper->strip.links.leap;
    return 32 + slab * slab;
}

/* ---- Between the zones, by the plane ---- */

/* Sets *moves to `spent` plus the plane's distance, or to HOP_NO_ROUTE if that passes the cap. */
static hop_status plane_bound(hop_leaper *leaper, hop_square from, hop_square to, hop_cost spent,
                              hop_cost cap, hop_cost *moves, hop_task *task) {
    *moves = HOP_NO_ROUTE;
    if (spent > cap) return HOP_OK;
    hop_cost between = 0;
    hop_status status = hop_plane_solve(&leaper->plane, hop_step_between(from, to),
                                        hop_cap_after(cap, spent), &between, NULL, task);
    if (status == HOP_OK) *moves = hop_cost_add(spent, between);
    return status == HOP_UNREACHABLE ? HOP_OK : status;
}

/* Bounds each door by going on to the far end as if on the plane; raises *floor to the least. */
static hop_status bound_doors(hop_leaper *leaper, hop_zone *zone, const hop_trip *trip,
                              hop_cost *floor, hop_task *task) {
    hop_cost least = HOP_NO_ROUTE;
    for (size_t i = 0; i < zone->doors.count; i++) {
        hop_door *door = &zone->doors.at[i];
        hop_status status = plane_bound(leaper, zone->sign > 0 ? door->square : trip->from,
                                        zone->sign > 0 ? trip->to : door->square, door->moves,
                                        trip->cap, &door->bound, task);
        if (status != HOP_OK) return status;
        if (door->bound < least) least = door->bound;
    }
    if (least > *floor) *floor = least;
    return HOP_OK;
}

/* Tries the pairs of doors whose bounds are at most `most`, until one meets the floor. */
static hop_status try_pairs(hop_leaper *leaper, hop_cost most, hop_cost floor, hop_cost cap,
                            hop_crossing *best, hop_task *task) {
    for (size_t i = 0; i < leaper->start.doors.count && best->moves > floor; i++) {
        const hop_door *exit = &leaper->start.doors.at[i];
        if (exit->bound > most || exit->bound >= best->moves) continue;
        hop_status status = hop_task_spend(task, (int64_t)leaper->goal.doors.count / 4);
        for (size_t j = 0; status == HOP_OK && j < leaper->goal.doors.count; j++) {
            const hop_door *entry = &leaper->goal.doors.at[j];
            if (entry->bound > most || entry->bound >= best->moves) continue;
            hop_cost moves;
            status = plane_bound(leaper, exit->square, entry->square, exit->moves + entry->moves,
                                 hop_cap_below(cap, best->moves), &moves, task);
            if (moves < best->moves) *best = (hop_crossing){exit, entry, moves};
            if (best->moves <= floor || best->moves <= exit->bound) break;
        }
        if (status != HOP_OK) return status;
    }
    return HOP_OK;
}

static hop_status choose_doors(hop_leaper *leaper, const hop_trip *trip, hop_crossing *best,
                               hop_task *task) {
    hop_cost floor = 0;
    *best = (hop_crossing){leaper->start.doors.at, leaper->goal.doors.at, HOP_NO_ROUTE};
    if (leaper->start.doors.count == 1 && leaper->goal.doors.count == 1) return HOP_OK;
    hop_status status = bound_doors(leaper, &leaper->start, trip, &floor, task);
    if (status == HOP_OK) status = bound_doors(leaper, &leaper->goal, trip, &floor, task);
    if (status == HOP_OK) status = try_pairs(leaper, floor, floor, trip->cap, best, task);
    if (status == HOP_OK) status = try_pairs(leaper, trip->cap, floor, trip->cap, best, task);
    return status == HOP_OK && best->moves == HOP_NO_ROUTE ? HOP_UNREACHABLE : status;
}

/* Leaves the moves between the doors in the recipe. */
static hop_status cross_plane(hop_leaper *leaper, const hop_trip *trip, hop_crossing *crossing,
                              hop_task *task) {
    hop_status status = choose_doors(leaper, trip, crossing, task);
    if (status != HOP_OK) return status;
    hop_cost spent = crossing->exit->moves + crossing->entry->moves, between = 0;
    if (spent > trip->cap) return HOP_UNREACHABLE;
    hop_step shift = hop_step_between(crossing->exit->square, crossing->entry->square);
    status = hop_plane_solve(&leaper->plane, shift, hop_cap_after(trip->cap, spent), &between,
                             &leaper->recipe, task);
    crossing->moves = hop_cost_add(spent, between);
    return status;
}

/* ---- Zones ---- */

/* Along one side: the `depth` squares at the end that holds `at`, or none. Ends that one leap
 * could join are taken together, so that a door of one zone never lies in another. */
static void zone_along(int64_t side, int64_t depth, int64_t leap, int64_t at, int64_t *low,
                       int64_t *high) {
    bool is_whole = side <= 2 * depth + leap;
    *low = is_whole || at < depth ? 0 : side - depth;
    *high = !is_whole && at < depth ? depth - 1 : side - 1;
}

static hop_box zone_around(const hop_leaper *leaper, hop_step depth, hop_square at) {
    hop_box area;
    zone_along(leaper->rows, depth.row, leaper->leap.row, at.row, &area.low.row, &area.high.row);
    zone_along(leaper->cols, depth.col, leaper->leap.col, at.col, &area.low.col, &area.high.col);
    return area;
}

/* The best route that leaves the start's zone, which has been searched. */
static hop_status cross(hop_leaper *leaper, const hop_trip *trip, hop_step depth,
                        hop_crossing *crossing, hop_task *task) {
    if (leaper->start.doors.count == 0) return HOP_UNREACHABLE;
    hop_box area = zone_around(leaper, depth, trip->to);
    uint32_t unused;
    hop_status status = hop_zone_search(&leaper->goal, &area, trip->to, (hop_square){-1, -1},
                                        trip->cap, &unused, task);
    if (status != HOP_OK) return status;
    if (leaper->goal.doors.count == 0) return HOP_UNREACHABLE;
    if (leaper->terrain != HOP_TERRAIN_THIN) return cross_plane(leaper, trip, crossing, task);
    return hop_strip_cross(&leaper->strip, &leaper->start, &leaper->goal, trip->cap, crossing,
                           task);
}

static hop_status write_crossing(hop_leaper *leaper, const hop_crossing *crossing,
                                 hop_writer *writer, const hop_task *task) {
    hop_status status = HOP_OK;
    hop_zone_write(&leaper->start, crossing->exit->node, writer);
    if (leaper->terrain == HOP_TERRAIN_THIN)
        status = hop_strip_write(&leaper->strip, crossing, writer, task);
    else
        hop_order_write(&leaper->order, writer);
    hop_zone_write(&leaper->goal, crossing->entry->node, writer);
    return status;
}

/* Solves with zones of one depth. HOP_OK with HOP_NO_ROUTE moves asks for deeper ones. */
static hop_status try_zones(hop_leaper *leaper, const hop_trip *trip, hop_step depth,
                            hop_cost *moves, hop_task *task) {
    hop_box area = zone_around(leaper, depth, trip->from);
    uint32_t inside;
    hop_status status =
        hop_zone_search(&leaper->start, &area, trip->from, trip->to, trip->cap, &inside, task);
    if (status != HOP_OK) return status;
    *moves = inside == HOP_ABSENT ? HOP_NO_ROUTE : leaper->start.nodes.at[inside].moves;
    hop_trip shorter = {trip->from, trip->to, hop_cap_below(trip->cap, *moves), NULL};
    hop_crossing crossing;
    status = cross(leaper, &shorter, depth, &crossing, task);
    if (status == HOP_UNREACHABLE && inside != HOP_ABSENT) {
        if (trip->writer) hop_zone_write(&leaper->start, inside, trip->writer);
        return HOP_OK;
    }
    if (status != HOP_OK) return status;
    if (leaper->terrain != HOP_TERRAIN_THIN)
        status = hop_order_find(&leaper->order, &leaper->recipe, crossing.exit->square,
                                crossing.entry->square, task);
    *moves = status == HOP_OK ? crossing.moves : HOP_NO_ROUTE;
    if (status != HOP_OK) return status == HOP_UNREACHABLE ? HOP_OK : status;
    if (!trip->writer || *moves == HOP_TOO_FAR) return HOP_OK;
    return write_crossing(leaper, &crossing, trip->writer, task);
}

/* ---- The terrains ---- */

static hop_status solve_on_plane(hop_leaper *leaper, const hop_trip *trip, hop_cost *moves,
                                 hop_task *task) {
    hop_status status =
        hop_plane_solve(&leaper->plane, hop_step_between(trip->from, trip->to), trip->cap, moves,
                        trip->writer ? &leaper->recipe : NULL, task);
    if (status != HOP_OK || !trip->writer || *moves == HOP_TOO_FAR) return status;
    status = hop_order_find(&leaper->order, &leaper->recipe, trip->from, trip->to, task);
    if (status == HOP_OK) hop_order_write(&leaper->order, trip->writer);
    return status == HOP_UNREACHABLE ? hop_task_refuse(task) : status;
}

static hop_status solve_on_wide(hop_leaper *leaper, const hop_trip *trip, hop_cost *moves,
                                hop_task *task) {
    for (int64_t leaps = 0; leaps <= LARGEST_ZONE; leaps = hop_max(1, 2 * leaps)) {
        hop_status status =
            try_zones(leaper, trip, hop_step_times(leaper->leap, leaps), moves, task);
        if (status != HOP_OK || *moves != HOP_NO_ROUTE) return status;
    }
    return hop_task_refuse(task);
}

static hop_status solve_on_thin(hop_leaper *leaper, const hop_trip *trip, hop_cost *moves,
                                hop_task *task) {
    const hop_links *links = &leaper->strip.links;
    hop_status status = hop_links_prepare(&leaper->strip.links, task);
    if (status != HOP_OK) return status;
    int64_t margin = hop_strip_margin(&leaper->strip);
    hop_step depth =
        links->is_upright ? (hop_step){margin, links->rows} : (hop_step){links->rows, margin};
    return try_zones(leaper, trip, depth, moves, task);
}

static hop_status solve_on_too_thin(hop_leaper *leaper, const hop_trip *trip, hop_cost *moves,
                                    hop_task *task) {
    hop_status status = solve_on_wide(leaper, trip, moves, task);
    if (!hop_task_was_refused(task, status)) return status;
    return HOP_FAIL(task->error, HOP_ERROR_NO_METHOD,
                    "the tables for so thin a board would pass their limit: its width times the "
                    "longest move along it may be at most %d",
                    HOP_SLAB_LIMIT);
}

static bool take_memory(hop_leaper *leaper, const hop_task *task) {
    leaper->has_memory =
        hop_zone_reserve(&leaper->start, task) && hop_zone_reserve(&leaper->goal, task) &&
        hop_order_reserve(&leaper->order, task) && HOP_RESERVE(task, leaper->recipe.extras, 1);
    return leaper->has_memory;
}

hop_status hop_leaper_solve(hop_leaper *leaper, const hop_trip *trip, hop_cost *moves,
                            hop_task *task) {
    if (leaper->plane.step_count == 0) return HOP_UNREACHABLE;
    if (leaper->terrain == HOP_TERRAIN_SMALL) return hop_task_decline(task);
    if (!leaper->has_memory && !take_memory(leaper, task)) return HOP_LIMIT;
    hop_task_allow(task, leaper->work_limit);
    switch (leaper->terrain) {
    case HOP_TERRAIN_PLANE: return solve_on_plane(leaper, trip, moves, task);
    case HOP_TERRAIN_WIDE: return solve_on_wide(leaper, trip, moves, task);
    case HOP_TERRAIN_THIN: return solve_on_thin(leaper, trip, moves, task);
    default: return solve_on_too_thin(leaper, trip, moves, task);
    }
}

void hop_leaper_release(hop_leaper *leaper, hop_budget *budget) {
    hop_plane_release(&leaper->plane, budget);
    hop_strip_release(&leaper->strip, budget);
    hop_zone_release(&leaper->start, budget);
    hop_zone_release(&leaper->goal, budget);
    hop_free(budget, leaper->recipe.extras.at);
    hop_order_release(&leaper->order, budget);
}
