/* One wave of sweeps: down the rows, then up. Included by each vector_*.c, after its lanes; the
 * loops are plain enough for the compiler to widen. */
#ifndef HOP_FAST_SWEEP_WAVE_H
#define HOP_FAST_SWEEP_WAVE_H

#include <string.h>

#include "lib/search/fast/sweep.h"

/* Moves the rays of the row before into this one, and starts new ones from its wave. */
LANES_INLINE void cross_row(const uint64_t *restrict before, uint64_t *restrict after,
                            const uint64_t *restrict open, const uint64_t *restrict wave,
                            uint64_t *restrict next, size_t words, int col) {
    for (size_t i = 0; i < words; i++) {
        uint64_t rays = before[i + 1];
        if (col > 0) rays = rays << 1 | before[i] >> 63;
        if (col < 0) rays = rays >> 1 | before[i + 2] << 63;
        rays &= open[i];
        next[i] |= rays;
        after[i + 1] = rays | wave[i];
    }
}

/* Rays begin only at the start of a run of open squares, so an addition carries through the run. */
LANES_INLINE void ride_right(const uint64_t *open, const uint64_t *wave, uint64_t *next,
                             size_t words) {
    uint64_t carry = 0;
    for (size_t i = 0; i < words; i++) {
        uint64_t rays = open[i] & ~(open[i] + ((wave[i] << 1 | carry) & open[i]));
        next[i] |= rays;
        carry = (rays | wave[i]) >> 63;
    }
}

LANES_INLINE void ride_left(const uint64_t *open, const uint64_t *wave, uint64_t *next,
                            size_t words) {
    uint64_t carry = 0;
    for (size_t i = words; i-- > 0;) {
        uint64_t way = open[i], rays = (wave[i] >> 1 | carry << 63) & way;
        if (rays && way == UINT64_MAX)
            rays = way;
        else if (rays)
            for (int span = 1; span < 64; span *= 2) {
                rays |= way & rays >> span;
                way &= way >> span;
            }
        next[i] |= rays;
        carry = (rays | wave[i]) & 1;
    }
}

/* `turn` counts the rows crossed, and picks which of a direction's two rows of rays is new. */
LANES_INLINE void cross_if_ridden(const hop_sweep *sweep, size_t first, size_t turn, int row,
                                  int col) {
    if (!(sweep->rides & hop_ride_bit(row, col))) return;
    size_t size = sweep->words + 2;
    uint64_t *rays = sweep->rays + (size_t)(col + 1) * 2 * size;
    cross_row(rays + (turn & 1) * size, rays + (~turn & 1) * size, sweep->open + first,
              sweep->wave + first, sweep->next + first, sweep->words, col);
}

LANES_INLINE int64_t take_row(const hop_sweep *sweep, size_t first) {
    const size_t words = sweep->words;
    const uint64_t *restrict next = sweep->next + first;
    uint64_t *restrict open = sweep->open + first;
    int64_t count = 0;
    for (size_t i = 0; i < words; i++) open[i] ^= next[i];
    for (size_t i = 0; i < words; i++) count += hop_count_bits(next[i]);
    for (int bit = 0; sweep->records && bit < HOP_SWEEP_PLANES; bit++) {
        uint64_t *restrict plane = sweep->planes[bit] + first;
        /* A plane holds leftovers until its first wave. */
        if (sweep->code == 1U << bit)
            memcpy(plane, next, words * sizeof *plane);
        else if (sweep->code >> bit & 1)
            for (size_t i = 0; i < words; i++) plane[i] |= next[i];
    }
    return count;
}

LANES_FUNCTION int64_t sweep_rows(hop_sweep *state) {
    const hop_sweep sweep = *state;
    const size_t words = sweep.words, ray_bytes = 6 * (words + 2) * sizeof(uint64_t);
    memset(sweep.rays, 0, ray_bytes);
    for (size_t row = 0; row < sweep.rows; row++) {
        size_t first = row * words;
        uint64_t *next = memset(sweep.next + first, 0, words * sizeof *next);
        cross_if_ridden(&sweep, first, row, 1, -1);
        cross_if_ridden(&sweep, first, row, 1, 0);
        cross_if_ridden(&sweep, first, row, 1, 1);
        if (sweep.rides & hop_ride_bit(0, 1))
            ride_right(sweep.open + first, sweep.wave + first, next, words);
        if (sweep.rides & hop_ride_bit(0, -1))
            ride_left(sweep.open + first, sweep.wave + first, next, words);
    }
    int64_t count = 0;
    memset(sweep.rays, 0, ray_bytes);
    for (size_t row = sweep.rows; row-- > 0;) {
        cross_if_ridden(&sweep, row * words, row, -1, -1);
        cross_if_ridden(&sweep, row * words, row, -1, 0);
        cross_if_ridden(&sweep, row * words, row, -1, 1);
        count += take_row(&sweep, row * words);
    }
    state->wave = sweep.next;
    state->next = sweep.wave;
    return count;
}

#endif
