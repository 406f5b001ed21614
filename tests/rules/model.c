#include "rules/model.h"

#include <stdlib.h>
#include <string.h>

#include "support/test.h"

#define EACH_LINE(drawn)                                                                           \
    for (const line *it = (drawn)->lines; it < (drawn)->lines + (drawn)->line_count; it++)

/* ---- Cells ----------------------------------------------------------------------------------- */

int cell_count(const sketch *drawn) {
    return (int)(drawn->window.layer * drawn->window.row * drawn->window.col);
}

point point_of_cell(const sketch *drawn, int index) {
    point size = drawn->window;
    return (point){index / size.col / size.row, index / size.col % size.row, index % size.col};
}

static int index_of(const sketch *drawn, point at) {
    point size = drawn->window;
    if (at.row < 0 || at.row >= size.row || at.col < 0 || at.col >= size.col) return -1;
    return (int)((at.layer * size.row + at.row) * size.col + at.col);
}

static point wrapped(const sketch *drawn, point at) {
    if (drawn->wraps_rows) at.row = (at.row % drawn->rows + drawn->rows) % drawn->rows;
    if (drawn->wraps_cols) at.col = (at.col % drawn->cols + drawn->cols) % drawn->cols;
    return at;
}

int64_t value_at(const sketch *drawn, point at) {
    at = wrapped(drawn, at);
    if (at.layer < 0 || at.layer >= drawn->window.layer) return -1;
    if (drawn->rows != PLANE &&
        (at.row < 0 || at.row >= drawn->rows || at.col < 0 || at.col >= drawn->cols))
        return -1;
    return index_of(drawn, at) < 0 ? '.' : drawn->cells[index_of(drawn, at)];
}

/* Which of a set's characters has the value, or -1. */
static int rank_in(const char *set, int64_t value) {
    for (int rank = 0; set && *set; set += set[1] == '-' ? 3 : 1)
        for (char c = *set; c <= set[set[1] == '-' ? 2 : 0]; c++, rank++)
            if (value == (c >= '0' && c <= '9' ? c - '0' : c)) return rank;
    return -1;
}

static bool holds(const char *set, int64_t value) { return rank_in(set, value) >= 0; }

static bool names(const sketch *drawn, const line *it, point at) {
    return it->set ? holds(it->set, value_at(drawn, at))
                   : same_point(it->square, wrapped(drawn, at));
}

static bool any_names(const sketch *drawn, verb said, point at) {
    EACH_LINE(drawn) if (it->verb == said && names(drawn, it, at)) return true;
    return false;
}

static bool says(const sketch *drawn, verb said) {
    EACH_LINE(drawn) if (it->verb == said) return true;
    return false;
}

static bool is_character(const sketch *drawn, point at, char c) {
    return drawn->source != NUMBERS && value_at(drawn, at) == c;
}

static bool keeps_meaning(const sketch *drawn, point at, char c) {
    if (!is_character(drawn, at, c)) return false;
    EACH_LINE(drawn)
    if (holds(it->set, c) || (it->verb == KEYS && holds(it->second_set, c))) return false;
    return true;
}

static bool is_wall(const sketch *drawn, point at) {
    return any_names(drawn, WALL, at) || keeps_meaning(drawn, at, '#');
}

bool is_open(const sketch *drawn, point at) {
    return value_at(drawn, at) != -1 && !is_wall(drawn, at) && !any_names(drawn, GAP, at) &&
           !keeps_meaning(drawn, at, '~');
}

/* ---- Pieces ---------------------------------------------------------------------------------- */

typedef struct landing {
    point at, shift, step, first_step;
    int64_t steps;
} landing;

static point plus(point a, point b) {
    return (point){a.layer + b.layer, a.row + b.row, a.col + b.col};
}

static int steps_of(const gait *piece, point steps[MOST_STEPS]) {
    int count = 0;
    for (const point *shape = piece->steps; !same_point(*shape, (point){0}); shape++)
        for (int turn = 0; turn < (piece->is_symmetric ? 8 : 1); turn++) {
            point step = turn & 4 ? (point){0, shape->col, shape->row} : *shape;
            step.row *= turn & 1 ? -1 : 1;
            step.col *= turn & 2 ? -1 : 1;
            int known = 0;
            while (known < count && !same_point(steps[known], step)) known++;
            if (known == count) steps[count++] = step;
        }
    return count;
}

static bool can_step(const sketch *drawn, const gait *piece, point from, point step) {
    if (value_at(drawn, plus(from, step)) == -1) return false;
    if (piece->manner == LAME && is_wall(drawn, plus(from, (point){0, step.row / 2, step.col / 2})))
        return false;
    if (!drawn->corners || step.layer != 0 || llabs(step.row) != 1 || llabs(step.col) != 1)
        return true;
    return !is_wall(drawn, plus(from, (point){0, step.row, 0})) +
               !is_wall(drawn, plus(from, (point){0, 0, step.col})) >=
           drawn->corners;
}

static landing advanced(const sketch *drawn, landing from) {
    return (landing){wrapped(drawn, plus(from.at, from.step)), plus(from.shift, from.step),
                     from.step, from.steps > 0 ? from.first_step : from.step, from.steps + 1};
}

static int ride(const sketch *drawn, const gait *piece, point from, point step, landing *found) {
    int count = 0, walls = 0, hurdles = piece->manner >= HOPPING;
    landing now = {.at = from, .step = step};
    while ((!piece->range || now.steps < piece->range) && can_step(drawn, piece, now.at, step)) {
        now = advanced(drawn, now);
        bool on_wall = is_wall(drawn, now.at);
        walls += on_wall;
        if (same_point(now.at, from) || walls > hurdles) break;
        if (on_wall || walls < hurdles) continue;
        found[count++] = now;
        if (piece->manner == GRASSHOPPING) break;
    }
    return count;
}

static int slide(const sketch *drawn, const gait *piece, point from, point step, landing *found) {
    landing now = {.at = from, .step = step};
    while (can_step(drawn, piece, now.at, step) && !is_wall(drawn, plus(now.at, step))) {
        now = advanced(drawn, now);
        if (same_point(now.at, from)) return 0;
    }
    *found = now;
    return now.steps > 0;
}

/* A step, and then a ride from there: straight on, or along either part of a diagonal. */
static int bend(const sketch *drawn, const gait *piece, point from, point step, landing *found) {
    if (!can_step(drawn, piece, from, step)) return 0;
    landing corner = advanced(drawn, (landing){.at = from, .step = step});
    if (piece->manner == BENDING && is_wall(drawn, corner.at)) return 0;
    point rides[] = {{0, step.row, 0}, {0, 0, step.col}};
    int count = 0;
    for (int i = 0; i < 2; i++) {
        landing now = corner;
        now.step = rides[i];
        while (!same_point(now.step, (point){0}) && can_step(drawn, piece, now.at, now.step)) {
            now = advanced(drawn, now);
            if (is_wall(drawn, now.at) || same_point(now.at, from) || same_point(now.at, corner.at))
                break;
            found[count++] = now;
        }
    }
    return count;
}

static int piece_landings(const sketch *drawn, const line *it, point from, landing *found) {
    point steps[MOST_STEPS];
    int count = 0;
    for (int i = steps_of(it->gait, steps); i-- > 0;)
        count +=
            (it->verb == SLIDE              ? slide
             : it->gait->manner >= SKIPPING ? bend
                                            : ride)(drawn, it->gait, from, steps[i], found + count);
    return count;
}

static landing leap_to(const sketch *drawn, point from, point to) {
    return (landing){wrapped(drawn, to),
                     {to.layer - from.layer, to.row - from.row, to.col - from.col},
                     {0},
                     {0},
                     1};
}

static int landings(const scope *seen, const line *it, landing *found) {
    const sketch *drawn = seen->drawn;
    if (it->gait) return piece_landings(drawn, it, seen->at, found);
    *found = (landing){.at = seen->at};
    if (it->verb == MOVE_TO)
        *found = leap_to(drawn, seen->at,
                         (point){seen->at.layer, it->to_row->value(seen), it->to_col->value(seen)});
    if (it->verb != PORTAL) return 1;
    int count = 0;
    for (int i = 0; holds(it->set, seen->here) && i < cell_count(drawn); i++)
        if (drawn->cells[i] == seen->here && !same_point(point_of_cell(drawn, i), seen->at))
            found[count++] = leap_to(drawn, seen->at, point_of_cell(drawn, i));
    return count;
}

/* ---- Hazards --------------------------------------------------------------------------------- */

static void burn(world *in, const line *hazard) {
    static landing found[MOST_MOVES];
    const sketch *drawn = in->drawn;
    int queue[MOST_CELLS], count = 0;
    int64_t times[MOST_CELLS] = {0};
    for (int i = 0; i < cell_count(drawn); i++) {
        times[i] = holds(hazard->set, drawn->cells[i]) && is_open(drawn, point_of_cell(drawn, i))
                       ? 0
                       : NEVER;
        if (times[i] == 0) queue[count++] = i;
    }
    for (int next = 0; next < count; next++) {
        int from = queue[next];
        if (in->burns[from] == NEVER || times[from] < in->burns[from])
            in->burns[from] = times[from];
        for (int i = piece_landings(drawn, hazard, point_of_cell(drawn, from), found); i-- > 0;) {
            int to = index_of(drawn, found[i].at);
            if (to < 0 || times[to] != NEVER || !is_open(drawn, found[i].at) ||
                holds(hazard->second_set, drawn->cells[to]))
                continue;
            times[to] = times[from] + 1;
            queue[count++] = to;
        }
    }
}

static bool is_safe(const world *in, point at, int64_t time) {
    int index = index_of(in->drawn, at);
    return index < 0 || in->burns[index] == NEVER || time < in->burns[index];
}

void make_world(const sketch *drawn, world *made) {
    *made = (world){.drawn = drawn, .has_turns = strstr(drawn->text, "turn")};
    for (int i = 0; i < cell_count(drawn); i++) {
        made->burns[i] = NEVER;
        if (any_names(drawn, VISIT, point_of_cell(drawn, i)))
            made->visits[made->visit_count++] = point_of_cell(drawn, i);
    }
    EACH_LINE(drawn) if (it->verb == HAZARD) burn(made, it);
}

/* ---- Moves ----------------------------------------------------------------------------------- */

static void stand(const world *in, position *on) {
    EACH_LINE(in->drawn)
    if (it->verb == KEYS && names(in->drawn, it, on->at))
        on->keys |= 1 << rank_in(it->set, value_at(in->drawn, on->at));
    for (int i = 0; i < in->visit_count; i++)
        if (same_point(in->visits[i], on->at)) on->visits |= 1 << i;
}

static scope scope_of(const world *in, const position *on) {
    return (scope){.drawn = in->drawn,
                   .at = on->at,
                   .here = value_at(in->drawn, on->at),
                   .vars = {on->vars[0], on->vars[1]}};
}

static bool apply(const line *it, const scope *before, transit *move) {
    if (it->condition && !it->condition->value(before)) return false;
    move->cost += it->cost ? it->cost->value(before) : it->verb != CELL;
    for (const change *next = it->changes; next < it->changes + 2 && next->by; next++) {
        scope now = *before;
        memcpy(now.vars, move->to.vars, sizeof now.vars);
        int64_t *var = &move->to.vars[next->var], by = next->by->value(&now);
        *var = next->sign == '+'   ? *var + by
               : next->sign == '-' ? *var - by
               : next->sign == '|' ? *var | by
                                   : by;
    }
    return true;
}

static bool enter_cell(const scope *seen, transit *move) {
    EACH_LINE(seen->drawn) {
        int door = it->verb == KEYS ? rank_in(it->second_set, seen->there) : -1;
        if (door >= 0 && !(move->to.keys >> door & 1)) return false;
        if (it->verb == CELL && holds(it->set, seen->there) && !apply(it, seen, move)) return false;
    }
    return true;
}

static bool make_move(const world *in, const position *from, const line *by, landing to,
                      transit *move) {
    const sketch *drawn = in->drawn;
    *move = (transit){*from, 0, by->verb, to.shift, to.at};
    if (!is_open(drawn, to.at)) return false;
    move->to.at = to.at;
    EACH_LINE(drawn)
    if (it->verb == LINK && by->verb != STAY && same_point(it->square, to.at))
        move->to.at = it->second_square;
    scope seen = scope_of(in, from);
    seen.there = value_at(drawn, move->to.at);
    seen.shift = to.shift;
    seen.steps = to.steps;
    if (by->gait && in->has_turns) {
        seen.turn =
            !same_point(from->heading, (point){0}) && !same_point(from->heading, to.first_step);
        move->to.heading = to.step;
    }
    if (!is_open(drawn, move->to.at) || !apply(by, &seen, move) ||
        (by->verb != STAY && !enter_cell(&seen, move)))
        return false;
    for (int i = 0; i < drawn->var_count; i++)
        if (move->to.vars[i] < drawn->vars[i].low || move->to.vars[i] > drawn->vars[i].high)
            return false;
    stand(in, &move->to);
    return true;
}

int moves_from(const world *in, const position *from, int64_t paid, transit moves[MOST_MOVES]) {
    static landing found[MOST_MOVES];
    scope seen = scope_of(in, from);
    int count = 0;
    EACH_LINE(in->drawn)
    for (int i = it->verb <= PORTAL ? landings(&seen, it, found) : 0; i-- > 0;) {
        assert_true(count < MOST_MOVES);
        transit *move = &moves[count];
        count +=
            make_move(in, from, it, found[i], move) && is_safe(in, move->to.at, paid + move->cost);
    }
    return count;
}

/* ---- Ends ------------------------------------------------------------------------------------ */

static bool has_visited_all(const world *in, const position *at) {
    return at->visits == (1 << in->visit_count) - 1;
}

bool must_end(const world *in, const inquiry *asked, const position *at) {
    const sketch *drawn = in->drawn;
    if (asked->to_count || !has_visited_all(in, at) || !says(drawn, VISIT) || says(drawn, GOAL) ||
        says(drawn, GOAL_EDGE))
        return false;
    for (int i = 0; i < cell_count(drawn); i++)
        if (is_character(drawn, point_of_cell(drawn, i), 'G')) return false;
    return true;
}

bool may_end(const world *in, const inquiry *asked, const position *at) {
    const sketch *drawn = in->drawn;
    point p = at->at;
    if (!has_visited_all(in, at)) return false;
    if (asked->to_count)
        return same_point(p, asked->to[0]) || same_point(p, asked->to[asked->to_count - 1]);
    if (!says(drawn, GOAL) && !says(drawn, GOAL_EDGE))
        return is_character(drawn, p, 'G') || must_end(in, asked, at);
    scope seen = scope_of(in, at);
    bool on_edge = p.row == 0 || p.col == 0 || p.row == drawn->rows - 1 || p.col == drawn->cols - 1;
    EACH_LINE(drawn)
    if ((it->verb == GOAL ? names(drawn, it, p) : it->verb == GOAL_EDGE && on_edge) &&
        (!it->condition || it->condition->value(&seen)))
        return true;
    return false;
}

static bool starts_at(const sketch *drawn, const inquiry *asked, point at) {
    if (asked->from_count)
        return same_point(at, asked->from[0]) || same_point(at, asked->from[asked->from_count - 1]);
    return says(drawn, START) ? any_names(drawn, START, at) : is_character(drawn, at, 'S');
}

/* ---- The search ------------------------------------------------------------------------------ */

enum { SLOTS = 4093 };

/* Its number, or -1 if there is no room. */
static int reach(graph *found, int slots[SLOTS], const position *at, int64_t cost) {
    uint64_t slot = (uint64_t)at->at.row * 131 + (uint64_t)at->at.col * 17 +
                    (uint64_t)at->vars[0] * 1009 +
                    (uint64_t)(at->vars[1] * 499 + at->keys * 2003 + at->visits * 61 +
                               at->heading.row * 7 + at->heading.col);
    for (slot %= SLOTS; slots[slot]; slot = (slot + 1) % SLOTS) {
        int known = slots[slot] - 1;
        if (memcmp(&found->positions[known], at, sizeof *at) != 0) continue;
        if (cost < found->costs[known]) found->costs[known] = cost;
        return known;
    }
    if (found->count == MOST_POSITIONS) return -1;
    found->positions[found->count] = *at;
    found->costs[found->count] = cost;
    found->is_start[found->count] = false;
    slots[slot] = ++found->count;
    return found->count - 1;
}

static int cheapest_left(const graph *found, const bool *is_done) {
    int best = -1;
    for (int i = 0; i < found->count; i++)
        if (!is_done[i] && (best < 0 || found->costs[i] < found->costs[best])) best = i;
    return best;
}

bool explore(const world *in, const inquiry *asked, graph *found) {
    static transit moves[MOST_MOVES];
    const sketch *drawn = in->drawn;
    int slots[SLOTS] = {0};
    bool is_done[MOST_POSITIONS] = {false};
    found->count = found->edge_count = 0;
    if (in->visit_count > MOST_VISITS) return false;
    for (int i = 0; i < cell_count(drawn); i++) {
        position start = {.at = point_of_cell(drawn, i),
                          .vars = {drawn->vars[0].first, drawn->vars[1].first}};
        if (!starts_at(drawn, asked, start.at) || !is_open(drawn, start.at) ||
            !is_safe(in, start.at, 0))
            continue;
        stand(in, &start);
        found->is_start[reach(found, slots, &start, 0)] = true;
    }
    for (int from; (from = cheapest_left(found, is_done)) >= 0;) {
        int64_t paid = found->costs[from];
        is_done[from] = true;
        for (int i = moves_from(in, &found->positions[from], paid, moves); i-- > 0;) {
            if (paid + moves[i].cost > asked->cap) continue;
            int to = reach(found, slots, &moves[i].to, paid + moves[i].cost);
            if (to < 0 || found->edge_count == MOST_EDGES) return false;
            found->edges[found->edge_count++] = (struct edge){from, to, moves[i].cost};
        }
    }
    return true;
}
