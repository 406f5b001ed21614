/* Spreading waves a square at a time, over bit planes: best while the waves are thin. */
#ifndef HOP_FAST_QUEUE_H
#define HOP_FAST_QUEUE_H

#include "lib/search/fast/frontier.h"

/* The job's rules, made ready. All zero when new. */
typedef struct hop_queue {
    hop_place *steps;
    bool has_rides, has_lame;
    uint32_t squares, cols; /* of the grid */
    /* No leap leaves the grid from a place whose index and column, less these, are below those. */
    uint32_t first_inner_index, first_inner_col;
    uint32_t inner_indices, inner_cols;
} hop_queue;

static HOP_INLINE bool hop_queue_holds(const hop_queue *queue, hop_place place) {
    return hop_place_index(place) < queue->squares && hop_place_col(place) < queue->cols;
}

static HOP_INLINE bool hop_queue_is_inner(const hop_queue *queue, hop_place place) {
    return hop_place_index(place) - queue->first_inner_index < queue->inner_indices &&
           hop_place_col(place) - queue->first_inner_col < queue->inner_cols;
}

/* The queue pauses after a wave of `size` squares or more, once `reached` have been; and in any
 * case once `latest` have. */
typedef struct hop_pause {
    int64_t size, reached, latest;
} hop_pause;

hop_status hop_queue_prepare(hop_queue *queue, const hop_job *job);

/* Whether hop_frontier_begin must be told `uses_queued`. */
static inline bool hop_queue_uses_queued(const hop_queue *queue) {
    return queue->has_rides || queue->has_lame;
}

/* Spreads at least one wave. The distances of the last are left for hop_queue_record. */
hop_status hop_queue_spread(const hop_queue *queue, hop_frontier *frontier, hop_job *job,
                            hop_pause pause);

/* Writes the last wave into the job's map, if it has one. */
void hop_queue_record(const hop_frontier *frontier, const hop_job *job);

void hop_queue_release(hop_queue *queue, hop_budget *budget);

#endif
