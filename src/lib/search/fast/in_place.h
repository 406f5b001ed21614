/* A queue that keeps each square's moves in the map itself. Its steps are the cheapest, but it must
 * first write every square, so it takes over only a long, thin search for a whole map. */
#ifndef HOP_FAST_IN_PLACE_H
#define HOP_FAST_IN_PLACE_H

#include "lib/search/fast/queue.h"
#include "lib/search/fast/vector.h"

bool hop_in_place_suits(const hop_queue *queue, const hop_job *job);

/* Spreads until the job is done or a wave holds `thick` squares. */
hop_status hop_in_place_spread(const hop_queue *queue, const hop_vector *vector,
                               hop_frontier *frontier, hop_job *job, int64_t thick);

#endif
