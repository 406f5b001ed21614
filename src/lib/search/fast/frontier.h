/* What the queue, the tiles and the sweeps hand to one another: which squares have been reached,
 * and the last wave as a list. Clearing it costs what the last job explored. */
#ifndef HOP_FAST_FRONTIER_H
#define HOP_FAST_FRONTIER_H

#include "lib/search/job.h"

/* A square's column in the high half and its index in the low, so that a step is one addition and
 * the edges need no division. */
typedef uint64_t hop_place;

static inline hop_place hop_place_of(const hop_grid *grid, int64_t row, int64_t col) {
    return ((uint64_t)col << 32) + (uint64_t)(row * grid->cols + col);
}

static inline uint32_t hop_place_index(hop_place place) { return (uint32_t)place; }
static inline uint32_t hop_place_col(hop_place place) { return (uint32_t)(place >> 32); }

/* Indices from `low` up to but not including `high`. All zero is empty. */
typedef struct hop_extent {
    int64_t low, high;
} hop_extent;

static inline void hop_extent_add(hop_extent *extent, int64_t low, int64_t high) {
    extent->low = extent->high ? hop_min(extent->low, low) : low;
    extent->high = hop_max(extent->high, high);
}

static inline bool hop_extent_meets(hop_extent extent, int64_t low, int64_t high) {
    return extent.low < high && low < extent.high;
}

/* All zero when new. */
typedef struct hop_frontier {
    uint64_t *seen;   /* reached, with its distance in the job's map if there is one */
    uint64_t *queued; /* riders pass squares that are queued but not yet seen */
    uint64_t *targets;
    hop_place *places; /* before `head`, squares to clear afterwards; from there, the last wave */
    size_t head, tail, capacity;
    hop_extent marked; /* holds each seen square that `places` does not */
    hop_extent target_extent;
    bool uses_queued;
    bool map_is_whole; /* squares not reached are written too */
} hop_frontier;

/* Forgets the last job, and makes this one's starts the last wave. */
hop_status hop_frontier_begin(hop_frontier *frontier, const hop_job *job, bool uses_queued);

/* Follows a hop_frontier_begin that succeeded. */
void hop_frontier_end(hop_frontier *frontier, const hop_job *job);

/* Adds the first `count` places to `marked`, so that they are cleared even if dropped. */
void hop_frontier_note(hop_frontier *frontier, size_t count);

/* Drops the places before `head`. */
void hop_frontier_drop_spent(hop_frontier *frontier);

static inline void hop_frontier_compact(hop_frontier *frontier) {
    hop_frontier_note(frontier, frontier->head);
    hop_frontier_drop_spent(frontier);
}

/* Makes room for `count` more places, which may move `head` and `tail` back together. */
hop_status hop_frontier_make_room(hop_frontier *frontier, const hop_job *job, size_t count);

static inline hop_status hop_frontier_push(hop_frontier *frontier, const hop_job *job,
                                           hop_place place) {
    if (frontier->tail == frontier->capacity && hop_frontier_make_room(frontier, job, 1) != HOP_OK)
        return HOP_LIMIT;
    frontier->places[frontier->tail++] = place;
    return HOP_OK;
}

static inline int64_t hop_frontier_size(const hop_frontier *frontier) {
    return (int64_t)(frontier->tail - frontier->head);
}

/* Whether the last wave holds a target, given that no earlier one did. */
static inline bool hop_frontier_holds_target(const hop_frontier *frontier, const hop_job *job) {
    if (job->targets.count <= frontier->tail - frontier->head) {
        for (size_t i = 0; i < job->targets.count; i++)
            if (hop_bit(frontier->seen, hop_grid_index(job->grid, job->targets.at[i]))) return true;
        return false;
    }
    for (size_t i = frontier->head; i < frontier->tail; i++)
        if (hop_bit(frontier->targets, hop_place_index(frontier->places[i]))) return true;
    return false;
}

/* Sets bits among the 64 of a plane from `index` on. */
static inline void hop_plane_add(uint64_t *plane, int64_t index, uint64_t bits) {
    plane[index >> 6] |= bits << (index & 63);
    plane[(index >> 6) + 1] |= bits >> 1 >> (63 - (index & 63));
}

/* Marks as seen the free squares among 64 of a row, from `col`; those off the grid are ignored. */
void hop_frontier_mark(hop_frontier *frontier, const hop_grid *grid, int64_t row, int64_t col,
                       uint64_t bits);

void hop_frontier_release(hop_frontier *frontier, hop_budget *budget);

#endif
