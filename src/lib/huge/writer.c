#include "lib/huge/writer.h"

#include <string.h>

enum {
    SHORTEST_RUN = 4,     /* fewer equal moves than this stay loose */
    LONGEST_UNFOLDED = 48 /* more loose moves than this are searched for repeats */
};

static void note(hop_writer *writer, hop_status status) {
    if (status != HOP_OK) writer->failed = true;
}

static void hand_on_loose(hop_writer *writer, size_t count) {
    if (writer->failed) return;
    const hop_step *moves = writer->loose.at;
    hop_error *error = writer->task->error;
    note(writer, count > LONGEST_UNFOLDED ? hop_route_add_moves(writer->route, moves, count, error)
                                          : hop_route_add(writer->route, moves, count, 1, error));
}

/* Hands on the first `loose` moves and then a run, and forgets the other loose moves. */
static void hand_on_run(hop_writer *writer, size_t loose, const hop_step *block, size_t count,
                        int64_t repeat) {
    while (loose >= count &&
           memcmp(writer->loose.at + loose - count, block, count * sizeof *block) == 0) {
        loose -= count;
        repeat++;
    }
    hand_on_loose(writer, loose);
    if (!writer->failed)
        note(writer, hop_route_add(writer->route, block, count, repeat, writer->task->error));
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
    if (count >= SHORTEST_RUN && !writer->in_block) {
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
    while (count % period != 0 ||
           memcmp(block, block + period, (count - period) * sizeof *block) != 0)
        period++;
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
