#include "baseline.h"

#include <stdlib.h>
#include <string.h>

#include "../measure.h"

enum { UNSEEN = -1 };

const baseline_piece baseline_pieces[BASELINE_PIECES] = {
    {"knight", false, 8, {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}},
    {"king", false, 8, {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}},
    {"death-knight", false, 6, {{-2, -1}, {-2, 1}, {0, -2}, {0, 2}, {2, -1}, {2, 1}}},
    {"wazir", false, 4, {{-1, 0}, {0, -1}, {0, 1}, {1, 0}}},
    {"rook", true, 4, {{-1, 0}, {0, -1}, {0, 1}, {1, 0}}},
    {"bishop", true, 4, {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}},
    {"queen", true, 8, {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}},
};

const baseline_piece *baseline_piece_named(const char *name) {
    for (size_t i = 0; i < BASELINE_PIECES; i++)
        if (strcmp(name, baseline_pieces[i].name) == 0) return &baseline_pieces[i];
    fail("the baseline does not know that piece");
}

baseline baseline_open(size_t rows, size_t cols) {
    /* This stride keeps rows out of each other's cache sets. */
    baseline search = {.stride = (cols + 63) / 64 * 64 + 80};
    search.size = search.stride * (rows + 2 * (size_t)BASELINE_MARGIN + 1);
    search.is_free = allocate(search.size, 1);
    search.unseen = allocate(search.size, 1);
    search.distance = allocate(search.size, sizeof *search.distance);
    search.queue = allocate(search.size, sizeof *search.queue);
    return search;
}

void baseline_close(baseline *search) {
    free(search->is_free);
    free(search->unseen);
    free(search->distance);
    free(search->queue);
}

#define INLINE static inline __attribute__((always_inline))

/* One array holds distances and blockers. A ray stops at a square reached in fewer moves. */
INLINE int32_t mark_distances(baseline *search, const long *step, int count, bool rides,
                              size_t start, size_t goal) {
    int32_t *restrict distance = search->distance;
    uint32_t *restrict queue = search->queue;
    const uint8_t *restrict is_free = search->is_free;
    for (size_t i = 0, size = search->size; i < size; i++) distance[i] = is_free[i] - 2;
    size_t head = 0, tail = 0;
    distance[queue[tail++] = (uint32_t)start] = 0;
    for (int32_t next = 1; head < tail && distance[goal] < 0; next++)
        for (size_t end = tail; head < end;) {
            long from = queue[head++];
#pragma GCC unroll 8
            for (int k = 0; k < count; k++)
                for (long to = from + step[k];; to += step[k]) {
                    if (distance[to] == UNSEEN)
                        distance[queue[tail++] = (uint32_t)to] = next;
                    else if (distance[to] != next)
                        break;
                    if (!rides) break;
                }
        }
    search->reached = tail;
    return distance[goal] < 0 ? UNSEEN : distance[goal];
}

/* Leapers only: a byte a square marks the unseen ones, and one goal needs no map. */
INLINE int32_t mark_bytes(baseline *search, const long *step, int count, size_t start,
                          size_t goal) {
    int32_t *restrict distance = search->distance;
    uint32_t *restrict queue = search->queue;
    uint8_t *restrict unseen = memcpy(search->unseen, search->is_free, search->size);
    if (goal == BASELINE_NO_GOAL) memset(distance, UNSEEN, search->size * sizeof *distance);
    size_t head = 0, tail = 0;
    unseen[queue[tail++] = (uint32_t)start] = 0;
    for (int32_t wave = 0; head < tail; wave++) {
        if (goal != BASELINE_NO_GOAL && !unseen[goal]) return wave;
        for (size_t end = tail; head < end;) {
            long from = queue[head++];
            if (goal == BASELINE_NO_GOAL) distance[from] = wave;
#pragma GCC unroll 8
            for (int k = 0; k < count; k++)
                if (unseen[from + step[k]]) unseen[queue[tail++] = (uint32_t)(from + step[k])] = 0;
        }
    }
    search->reached = tail;
    return UNSEEN;
}

INLINE int32_t unrolled(baseline *search, int count, bool by_bytes, size_t start, size_t goal) {
    long step[BASELINE_STEPS];
    for (int k = 0; k < count; k++)
        step[k] = search->piece->steps[k][0] * (long)search->stride + search->piece->steps[k][1];
    if (search->piece->rides) return mark_distances(search, step, count, true, start, goal);
    return by_bytes ? mark_bytes(search, step, count, start, goal)
                    : mark_distances(search, step, count, false, start, goal);
}

int32_t baseline_run(baseline *search, bool by_bytes, size_t start, size_t goal) {
    switch (search->piece->count) {
    case 4: return unrolled(search, 4, by_bytes, start, goal);
    case 6: return unrolled(search, 6, by_bytes, start, goal);
    default: return unrolled(search, 8, by_bytes, start, goal);
    }
}
