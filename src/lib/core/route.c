#include "lib/core/route.h"

#include <string.h>

enum { LONGEST_PERIOD = 8 };

static bool same_steps(const hop_step *a, const hop_step *b, size_t count) {
    return memcmp(a, b, count * sizeof *a) == 0;
}

void hop_route_begin(hop_route_builder *builder, hop_square start) {
    builder->route = (hop_route){.start = start, .goal = start};
    builder->step_count = 0;
}

/* Unsigned, because a run's shift may not fit even though the square that it ends on does. */
static void advance(hop_route *route, const hop_step *steps, size_t count, int64_t repeat) {
    uint64_t row = (uint64_t)route->goal.row, col = (uint64_t)route->goal.col;
    for (size_t i = 0; i < count; i++) {
        row += (uint64_t)steps[i].row * (uint64_t)repeat;
        col += (uint64_t)steps[i].col * (uint64_t)repeat;
    }
    route->goal = (hop_square){(int64_t)row, (int64_t)col};
    route->moves += (int64_t)count * repeat;
}

hop_status hop_route_add(hop_route_builder *builder, const hop_step *steps, size_t count,
                         int64_t repeat, hop_error *error) {
    if (count == 0 || repeat == 0) return HOP_OK;
    size_t run_count = builder->route.run_count, step_count = builder->step_count;
    if (run_count > 0 && builder->runs[run_count - 1].step_count == count &&
        same_steps(builder->steps + step_count - count, steps, count)) {
        builder->runs[run_count - 1].repeat += repeat;
    } else {
        hop_run *runs =
            hop_grow(builder->budget, builder->runs, run_count + 1, sizeof *runs, error);
        if (!runs) return HOP_LIMIT;
        builder->runs = runs;
        hop_step *all =
            hop_grow(builder->budget, builder->steps, step_count + count, sizeof *all, error);
        if (!all) return HOP_LIMIT;
        builder->steps = all;
        memcpy(all + step_count, steps, count * sizeof *steps);
        builder->step_count += count;
        runs[builder->route.run_count++] = (hop_run){.step_count = count, .repeat = repeat};
    }
    advance(&builder->route, steps, count, repeat);
    return HOP_OK;
}

/* The repeating block at the front that covers the most moves; none has a step_count of 0. */
static hop_run leading_run(const hop_step *moves, size_t count) {
    hop_run best = {.steps = moves};
    size_t covered = 0;
    for (size_t period = 1; period <= LONGEST_PERIOD && covered < count; period++) {
        size_t end = period;
        while (end + period <= count && same_steps(moves, moves + end, period)) end += period;
        if (end > period && end > covered) {
            covered = end;
            best.step_count = period;
            best.repeat = (int64_t)(end / period);
        }
    }
    return best;
}

hop_status hop_route_add_moves(hop_route_builder *builder, const hop_step *moves, size_t count,
                               hop_error *error) {
    size_t added = 0;
    for (size_t at = 0; at < count;) {
        hop_run run = leading_run(moves + at, count - at);
        if (run.step_count == 0) {
            at++;
            continue;
        }
        hop_status status = hop_route_add(builder, moves + added, at - added, 1, error);
        if (status == HOP_OK)
            status = hop_route_add(builder, run.steps, run.step_count, run.repeat, error);
        if (status != HOP_OK) return status;
        at += run.step_count * (size_t)run.repeat;
        added = at;
    }
    return added < count ? hop_route_add(builder, moves + added, count - added, 1, error) : HOP_OK;
}

hop_status hop_route_change_last(hop_route_builder *builder, hop_step move, hop_error *error) {
    hop_run *run = &builder->runs[builder->route.run_count - 1];
    size_t end = builder->step_count, first = end - run->step_count;
    advance(&builder->route, builder->steps + first, run->step_count, -1);
    if (--run->repeat == 0) {
        builder->route.run_count--;
        builder->step_count = first;
    }
    /* The block is played once more. No step is overwritten before it has been read. */
    hop_status status = HOP_OK;
    for (size_t i = first; status == HOP_OK && i < end; i++) {
        hop_step step = i + 1 < end ? builder->steps[i] : move;
        status = hop_route_add(builder, &step, 1, 1, error);
    }
    return status;
}

const hop_route *hop_route_finish(hop_route_builder *builder) {
    const hop_step *steps = builder->steps;
    for (size_t i = 0; i < builder->route.run_count; i++) {
        builder->runs[i].steps = steps;
        steps += builder->runs[i].step_count;
    }
    builder->route.runs = builder->runs;
    return &builder->route;
}

void hop_route_release(hop_route_builder *builder) {
    hop_free(builder->budget, builder->runs);
    hop_free(builder->budget, builder->steps);
    *builder = (hop_route_builder){.budget = builder->budget};
}

hop_walk hop_walk_begin(const hop_route *route) {
    return (hop_walk){.at = route->start, .route = route};
}

bool hop_walk_next(hop_walk *walk) {
    if (walk->run == walk->route->run_count) return false;
    const hop_run *run = &walk->route->runs[walk->run];
    walk->at.row += run->steps[walk->step].row;
    walk->at.col += run->steps[walk->step].col;
    walk->move++;
    if (++walk->step < run->step_count) return true;
    walk->step = 0;
    if (++walk->repeat < run->repeat) return true;
    walk->repeat = 0;
    walk->run++;
    return true;
}

size_t hop_route_squares(const hop_route *route, hop_square *squares, size_t room) {
    size_t count = 0;
    hop_walk walk = hop_walk_begin(route);
    for (bool goes_on = true; goes_on && count < room; goes_on = hop_walk_next(&walk))
        squares[count++] = walk.at;
    return count;
}
