#include "lib/huge/writer.h"

enum {
    SHORTEST_RUN = 4,   /* fewer equal moves than this stay loose */
    FEW_RUNS = 4,       /* after these, short runs stay loose too: they may be part of a pattern */
    LEAST_SAVING = 8,   /* loose moves that repeat become a run if that saves writing this many */
    LONGEST_PERIOD = 64 /* of such a run */
};

static bool same_moves(const hop_step *a, const hop_step *b, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!hop_same_step(a[i], b[i])) return false;
    return true;
}

static void hand_on(hop_writer *writer, const hop_step *block, size_t count, int64_t repeat) {
    writer->failed = writer->failed || hop_route_add(writer->route, block, count, repeat,
                                                     writer->task->error) != HOP_OK;
}

/* Plays the route's last run again for as long as the moves match it; returns how many did. */
static size_t extend_last_run(hop_writer *writer, const hop_step *moves, size_t count) {
    const hop_route_builder *route = writer->route;
    if (route->route.run_count == 0) return 0;
    size_t period = route->runs[route->route.run_count - 1].step_count, used = 0;
    const hop_step *block = route->steps + route->step_count - period;
    while (used + period <= count && same_moves(moves + used, block, period)) used += period;
    hand_on(writer, moves, period, (int64_t)(used / period));
    return used;
}

/* The run at the front that saves the most, if any saves enough; otherwise it has no repeats. */
static hop_run thriftiest_run(const hop_step *moves, size_t count) {
    hop_run best = {moves, 0, 0};
    size_t most = LEAST_SAVING - 1;
    for (size_t period = 1; period <= LONGEST_PERIOD && period + most < count; period++) {
        size_t end = period;
        while (end + period <= count && same_moves(moves, moves + end, period)) end += period;
        if (end - period <= most) continue;
        most = end - period;
        best = (hop_run){moves, period, (int64_t)(end / period)};
    }
    return best;
}

static void hand_on_loose(hop_writer *writer, size_t count) {
    if (writer->failed || count == 0) return;
    const hop_step *moves = writer->loose.at;
    size_t done = extend_last_run(writer, moves, count);
    for (size_t at = done; at + LEAST_SAVING < count;) {
        hop_run run = thriftiest_run(moves + at, count - at);
        if (run.repeat == 0) {
            at++;
            continue;
        }
        hand_on(writer, moves + done, at - done, 1);
        hand_on(writer, run.steps, run.step_count, run.repeat);
        done = at += run.step_count * (size_t)run.repeat;
    }
    hand_on(writer, moves + done, count - done, 1);
}

/* Hands on the first `loose` moves and then a run, and forgets the other loose moves. */
static void hand_on_run(hop_writer *writer, size_t loose, const hop_step *block, size_t count,
                        int64_t repeat) {
    while (loose >= count && same_moves(writer->loose.at + loose - count, block, count)) {
        loose -= count;
        repeat++;
    }
    hand_on_loose(writer, loose);
    hand_on(writer, block, count, repeat);
    writer->loose.count = 0;
}

void hop_writer_begin(hop_writer *writer, hop_route_builder *route, hop_square start,
                      const hop_task *task) {
    *writer = (hop_writer){.task = task, .route = route, .loose = writer->loose};
    writer->loose.count = 0;
    writer->failed = !HOP_RESERVE(task, writer->loose, 1);
    hop_route_begin(route, start);
}

void hop_writer_put(hop_writer *writer, hop_step step, int64_t count) {
    if (writer->failed) return;
    bool is_busy = writer->route->route.run_count >= FEW_RUNS;
    if (count >= (is_busy ? LONGEST_PERIOD : SHORTEST_RUN) && !writer->in_block) {
        hand_on_run(writer, writer->loose.count, &step, 1, count);
        return;
    }
    for (; count > 0 && !writer->failed; count--)
        writer->failed = !HOP_PUSH(writer->task, writer->loose, step);
}

void hop_writer_open_block(hop_writer *writer) {
    writer->block_start = writer->loose.count;
    writer->in_block = true;
}

static size_t shortest_period(const hop_step *block, size_t count) {
    size_t period = 1;
    while (count % period != 0 || !same_moves(block, block + period, count - period)) period++;
    return period;
}

void hop_writer_close_block(hop_writer *writer, int64_t repeat) {
    writer->in_block = false;
    size_t count = writer->loose.count - writer->block_start;
    if (writer->failed || count == 0 || repeat == 1) return;
    const hop_step *block = writer->loose.at + writer->block_start;
    size_t period = shortest_period(block, count);
    hand_on_run(writer, writer->block_start, block, period, repeat * (int64_t)(count / period));
}

hop_status hop_writer_finish(hop_writer *writer) {
    hand_on_loose(writer, writer->loose.count);
    return writer->failed ? HOP_LIMIT : HOP_OK;
}
