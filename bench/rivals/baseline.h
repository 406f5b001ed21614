/* The plain queue search that hoppath is measured against. It is compiled for the machine that it
 * runs on, with its loops unrolled for each number of steps. */
#ifndef BENCH_RIVALS_BASELINE_H
#define BENCH_RIVALS_BASELINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BASELINE_MARGIN = 2, BASELINE_STEPS = 8, BASELINE_PIECES = 7, BASELINE_NO_GOAL = 0 };

typedef struct baseline_piece {
    const char *name;
    bool rides;
    int count, steps[BASELINE_STEPS][2];
} baseline_piece;

extern const baseline_piece baseline_pieces[BASELINE_PIECES];

const baseline_piece *baseline_piece_named(const char *name);

typedef struct baseline {
    const baseline_piece *piece;
    size_t stride, size, reached;
    uint8_t *is_free, *unseen;
    int32_t *distance; /* negative where not reached */
    uint32_t *queue;
} baseline;

/* Every square is blocked until the caller sets `is_free`. */
baseline baseline_open(size_t rows, size_t cols);
void baseline_close(baseline *search);

static inline size_t baseline_square(const baseline *search, int64_t row, int64_t col) {
    return (size_t)(row + BASELINE_MARGIN) * search->stride + (size_t)col + BASELINE_MARGIN;
}

/* The moves to the goal or -1; with no goal it makes the whole map. Leapers have two methods. */
int32_t baseline_run(baseline *search, bool by_bytes, size_t start, size_t goal);

#endif
