/* Writes a route as few runs: moves that do not repeat are gathered into one. */
#ifndef HOP_HUGE_WRITER_H
#define HOP_HUGE_WRITER_H

#include "lib/core/route.h"
#include "lib/huge/task.h"

/* After a failed allocation it ignores its calls, and hop_writer_finish reports the failure. */
struct hop_writer {
    const hop_task *task;
    hop_route_builder *route;
    hop_step_list loose; /* moves not yet handed on */
    size_t block_start;
    bool in_block, failed;
};

void hop_writer_begin(hop_writer *writer, hop_route_builder *route, hop_square start,
                      const hop_task *task);

void hop_writer_put(hop_writer *writer, hop_step step, int64_t count);

/* The moves put between these two calls are played `repeat` >= 1 times over. */
void hop_writer_open_block(hop_writer *writer);
void hop_writer_close_block(hop_writer *writer, int64_t repeat);

hop_status hop_writer_finish(hop_writer *writer);

#endif
