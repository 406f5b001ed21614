/* A queue that marks squares in the map itself. Its steps are the cheapest, but it must first write
 * every square, so it takes over only a long, thin search for a whole map. */
#ifndef HOP_FAST_IN_PLACE_H
#define HOP_FAST_IN_PLACE_H

#include "lib/search/fast/queue.h"

bool hop_in_place_suits(const hop_queue *queue, const hop_job *job);

/* Spreads until the job is done or a wave holds `thick` squares. The frontier's last wave must be
 * in the map already. */
hop_status hop_in_place_spread(const hop_queue *queue, hop_frontier *frontier, hop_job *job,
                               int64_t thick);

#endif
