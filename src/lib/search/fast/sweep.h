/* Spreading a rider's waves over whole rows: best on open boards, where a few waves fill them. */
#ifndef HOP_FAST_SWEEP_H
#define HOP_FAST_SWEEP_H

#include "lib/search/fast/frontier.h"
#include "lib/search/fast/vector.h"

enum { HOP_SWEEP_PLANES = 3 };

/* Planes have `words` words a row, a whole number of tiles. All zero when new. */
struct hop_sweep {
    uint64_t *block;
    size_t rows, words;
    unsigned rides; /* hop_ride_bit values */
    unsigned code;  /* of the wave being spread, from 1 */
    bool records;
    uint64_t *open, *wave, *next, *planes[HOP_SWEEP_PLANES];
    uint64_t *rays; /* two rows for each of three directions, with a zero word at both ends */
};

/* Whether sweeps can serve the job at all. */
bool hop_sweep_suits(const hop_job *job);

/* Whether they should take over after a wave of `after` squares that followed one of `before`. */
bool hop_sweep_is_due(const hop_sweep *sweep, const hop_job *job, int64_t before, int64_t after);

/* Takes over the frontier while waves are large. It is left empty if the job is done. */
hop_status hop_sweep_spread(hop_sweep *sweep, const hop_vector *vector, hop_frontier *frontier,
                            hop_job *job);

#endif
