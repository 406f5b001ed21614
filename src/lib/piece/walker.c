#include "lib/piece/walker.h"

hop_walker hop_walker_on(const hop_floor *floor, const hop_piece *piece, int64_t rows,
                         int64_t cols) {
    hop_box plane = {{-HOP_MAX_SIDE, -HOP_MAX_SIDE}, {HOP_MAX_SIDE, HOP_MAX_SIDE}};
    return (hop_walker){.floor = floor,
                        .piece = piece,
                        .edges = rows == HOP_UNLIMITED ? plane : hop_box_of_board(rows, cols),
                        .most_steps = HOP_UNLIMITED,
                        .most_work = HOP_UNLIMITED};
}

static inline int64_t wrap_line(int64_t line, int64_t low, int64_t high) {
    return line < low || line > high ? low + hop_floor_mod(line - low, high - low + 1) : line;
}

static inline hop_square wrapped(const hop_walker *walker, hop_square square) {
    const hop_box *edges = &walker->edges;
    if (walker->wraps_rows) square.row = wrap_line(square.row, edges->low.row, edges->high.row);
    if (walker->wraps_cols || walker->path->wraps)
        square.col = wrap_line(square.col, edges->low.col, edges->high.col);
    return square;
}

static bool is_in_outer_row(const hop_walker *walker, hop_square square) {
    return !walker->wraps_rows &&
           (square.row == walker->edges.low.row || square.row == walker->edges.high.row);
}

static bool is_in_outer_column(const hop_walker *walker, hop_square square) {
    return !walker->wraps_cols &&
           (square.col == walker->edges.low.col || square.col == walker->edges.high.col);
}

static bool suits_rim(const hop_walker *walker, hop_square square, bool is_first) {
    if (walker->path->rim == HOP_RIM_ANY) return true;
    bool is_on_rim = is_in_outer_row(walker, square) || is_in_outer_column(walker, square);
    return is_on_rim == ((walker->path->rim == HOP_RIM_LEAVES) == (is_first != walker->backward));
}

static hop_step next_leap_round(hop_step step, int hand) {
    static const hop_step leaps[8] = {{-2, 1}, {-1, 2}, {1, 2},   {2, 1},
                                      {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};
    int at = 0;
    while (at < 7 && !hop_same_step(leaps[at], step)) at++;
    return leaps[(at + hand + 8) % 8];
}

/* 0,0 if the stretch has bounced into a corner. */
static inline hop_step next_step(const hop_walker *walker, const hop_stretch *now) {
    hop_step step = now->last;
    int64_t hand = now->leg->hand;
    if (now->steps == 0) return now->first;
    switch (now->leg->shape) {
    case HOP_SHAPE_ZIGZAG:
        return now->steps % 2 ? (hop_step){hand * step.col, -hand * step.row} : now->first;
    case HOP_SHAPE_CIRCLE: return next_leap_round(step, now->leg->hand);
    case HOP_SHAPE_BOUNCE: {
        bool flips_row = is_in_outer_row(walker, now->at);
        bool flips_col = is_in_outer_column(walker, now->at);
        if (flips_row && flips_col) return (hop_step){0, 0};
        return (hop_step){flips_row ? -step.row : step.row, flips_col ? -step.col : step.col};
    }
    default: return step;
    }
}

static inline void advance(const hop_walker *walker, hop_stretch *now, hop_step step) {
    now->at = wrapped(walker, hop_square_after(now->at, step, 1));
    now->shift = (hop_step){now->shift.row + step.row, now->shift.col + step.col};
    now->last = step;
    now->steps++;
}

static inline unsigned holding(hop_cell cell) {
    return cell == HOP_CELL_BLOCKER ? HOP_ON_BLOCKER : HOP_ON_EMPTY;
}

static bool way_suits(hop_walker *walker, const hop_stretch *now, hop_square before) {
    hop_square from = walker->backward ? now->at : before;
    hop_step step = hop_step_times(now->last, walker->backward ? -1 : 1);
    for (int64_t left = hop_step_length(step) - 1; left > 0; left--, walker->work++) {
        hop_square square = wrapped(walker, hop_way_square(from, step, left));
        if (holding(walker->floor->cell(walker, square)) != now->leg->way) return false;
    }
    return true;
}

static hop_step shift_through(const hop_walker *walker, const hop_stretch *last) {
    hop_step shift = {0, 0};
    for (const hop_stretch *it = walker->stretches; it <= last; it++)
        shift = (hop_step){shift.row + it->shift.row, shift.col + it->shift.col};
    return shift;
}

/* Whether a ride has gone round the board, to the square that its leg or its move left. A bounce
 * may cross its first square, and a later leg may double back over the move's. */
static inline bool has_come_round(const hop_walker *walker, const hop_stretch *now) {
    if (now->leg->range == 1) return false;
    if (hop_same_square(now->at, now->from))
        return now->leg->shape != HOP_SHAPE_BOUNCE ||
               hop_same_step(next_step(walker, now), now->first);
    return hop_same_square(now->at, walker->stretches[0].from) &&
           !hop_same_step(shift_through(walker, now), (hop_step){0, 0});
}

/* Takes a stretch one step on, and gives what stands there; HOP_CELL_OFF_BOARD if it cannot. */
static inline hop_cell step_on(hop_walker *walker, hop_stretch *now, unsigned ends_on) {
    hop_step step = next_step(walker, now);
    hop_square before = now->at;
    walker->work++;
    if (step.row == 0 && step.col == 0) return HOP_CELL_OFF_BOARD;
    advance(walker, now, step);
    if (!hop_box_holds(&walker->edges, now->at) || has_come_round(walker, now))
        return HOP_CELL_OFF_BOARD;
    hop_cell cell = walker->floor->cell(walker, now->at);
    if (cell == HOP_CELL_OFF_BOARD) {
        *(ends_on == HOP_ON_BLOCKER ? &walker->lost_run_up : &walker->lost_leg) = true;
        return cell;
    }
    bool is_barred = (now->leg->way && !way_suits(walker, now, before)) ||
                     (walker->floor->allows && !walker->floor->allows(walker, before, step));
    return is_barred ? HOP_CELL_OFF_BOARD : cell;
}

static inline bool land(hop_walker *walker, uint32_t depth, int64_t steps, hop_cell cell) {
    hop_square at = walker->stretches[depth].at;
    if (cell == HOP_CELL_GAP || hop_same_square(at, walker->stretches[0].from) ||
        !suits_rim(walker, at, false))
        return true;
    walker->depth = depth;
    walker->steps = steps;
    return walker->floor->land(walker, at, cell);
}

/* An endless ride goes on alike from any square of it. Another goes alike from its first. */
static inline bool is_new(hop_walker *walker, const hop_stretch *now) {
    uint32_t track = now->leg->track;
    if (now->leg->shape == HOP_SHAPE_ZIGZAG) track += (uint32_t)(now->steps % 2);
    if (now->leg->shape == HOP_SHAPE_BOUNCE)
        track += 2U * (now->last.row > 0) + (now->last.col > 0);
    return !walker->floor->is_new || walker->floor->is_new(walker, track, now->at);
}

/* Walks the leg that comes after `depth` others, which took `steps`, and all that follow it. */
// NOLINTNEXTLINE(misc-no-recursion): at most HOP_MOST_LEGS deep
static bool walk_leg(hop_walker *walker, uint32_t depth, hop_square from, int64_t steps,
                     int64_t range_used) {
    const hop_path *path = walker->path;
    bool is_last = depth + 1 == path->count, backward = walker->backward;
    const hop_leg *leg =
        &walker->piece->paths.legs[path->first + (backward ? path->count - 1 - depth : depth)];
    const hop_leg *joint = backward && !is_last ? leg - 1 : leg;
    unsigned ends_on = is_last ? HOP_ON_EITHER : joint->ends_on;
    hop_stretch *now = &walker->stretches[depth];
    *now = (hop_stretch){leg, from, from, .first = hop_step_times(leg->step, backward ? -1 : 1)};
    bool is_endless = leg->range == HOP_UNLIMITED;
    if (depth > 0 && leg->range > 1 && !is_endless && range_used == 0 && !is_new(walker, now))
        return true;
    int64_t range = hop_min(leg->range - range_used, walker->most_steps - steps);
    for (hop_cell cell = HOP_CELL_FREE; cell != HOP_CELL_BLOCKER && now->steps < range;) {
        cell = step_on(walker, now, ends_on);
        if (walker->work > walker->most_work) return false;
        if (cell == HOP_CELL_OFF_BOARD || (is_endless && !is_new(walker, now))) break;
        if (!(holding(cell) & ends_on)) continue;
        bool goes_on = is_last ? land(walker, depth, steps + now->steps, cell)
                               : walk_leg(walker, depth + 1, now->at, steps + now->steps,
                                          joint->shares_range ? now->steps : 0);
        if (!goes_on) return false;
    }
    return true;
}

/* Over a blocker that lies `offset` away, by the shortest step that meets it. */
static bool hop_over(hop_walker *walker, hop_square from, hop_step offset) {
    int64_t half = hop_gcd(offset.row, offset.col);
    if (half == 0 || half > walker->most_steps / 2) return true;
    hop_stretch *now = walker->stretches;
    *now = (hop_stretch){&walker->piece->paths.legs[walker->path->first], from, from,
                         .first = {offset.row / half, offset.col / half}};
    for (;;) {
        hop_cell cell = step_on(walker, now, HOP_ON_EITHER);
        if (walker->work > walker->most_work) return false;
        if (cell == HOP_CELL_OFF_BOARD) return true;
        if (now->steps == 2 * half) return land(walker, 0, now->steps, cell);
        if ((cell == HOP_CELL_BLOCKER) != (now->steps == half)) return true;
    }
}

/* Along a side that wraps, a blocker can be reached either way round. */
static bool walk_mirror(hop_walker *walker, hop_square from) {
    hop_square blocker;
    walker->lost_run_up = true;
    for (int64_t cursor = 0; walker->floor->next_blocker(walker, &cursor, &blocker);)
        for (int way = 0; way < 4; way++) {
            hop_step offset = hop_step_between(from, blocker);
            if ((way & 1 && !(walker->wraps_rows && offset.row)) ||
                (way & 2 && !(walker->wraps_cols && offset.col)))
                continue;
            if (way & 1) offset.row -= hop_sign(offset.row) * hop_box_rows(walker->edges);
            if (way & 2) offset.col -= hop_sign(offset.col) * hop_box_cols(walker->edges);
            if (!hop_over(walker, from, offset)) return false;
        }
    return true;
}

bool hop_walk_paths(hop_walker *walker, hop_square from, bool capturing) {
    const hop_paths *paths = &walker->piece->paths;
    uint32_t unfit = capturing ? HOP_RULE_MOVE_ONLY : HOP_RULE_CAPTURE_ONLY;
    for (size_t i = 0; i < paths->count; i++) {
        const hop_path *path = walker->path = &paths->at[i];
        if (path->uses == unfit || !suits_rim(walker, from, true)) continue;
        bool mirrors = paths->legs[path->first].shape == HOP_SHAPE_MIRROR;
        if (!(mirrors ? walk_mirror(walker, from) : walk_leg(walker, 0, from, 0, 0))) return false;
    }
    return true;
}

hop_step hop_walker_shift(const hop_walker *walker) {
    return shift_through(walker, walker->stretches + walker->depth);
}

static int64_t squares_in_step(const hop_stretch *stretch) {
    return stretch->leg->way ? hop_step_length(stretch->first) : 1;
}

int64_t hop_walker_length(const hop_walker *walker) {
    int64_t length = 0;
    for (const hop_stretch *it = walker->stretches; it <= walker->stretches + walker->depth; it++)
        length += it->steps * squares_in_step(it);
    return length;
}

hop_square hop_walker_square(const hop_walker *walker, int64_t index, hop_step *step) {
    const hop_stretch *it = walker->stretches;
    for (; it < walker->stretches + walker->depth && index >= it->steps * squares_in_step(it); it++)
        index -= it->steps * squares_in_step(it);
    int64_t each = squares_in_step(it), left = each - 1 - index % each;
    hop_stretch again = {it->leg, it->from, it->from, .first = it->first};
    if (it->leg->shape == HOP_SHAPE_STRAIGHT)
        again.at = wrapped(walker, hop_square_after(it->from, it->first, index / each));
    else
        while (again.steps < index) advance(walker, &again, next_step(walker, &again));
    hop_step whole = next_step(walker, &again);
    hop_square square = hop_way_square(again.at, whole, left);
    *step = hop_step_between(left + 1 < each ? hop_way_square(again.at, whole, left + 1) : again.at,
                             square);
    return wrapped(walker, square);
}
