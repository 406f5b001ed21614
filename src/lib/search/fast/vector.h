/* The loops that work on 256 squares at a time. They are written once, over the operations of a
 * lanes_*.h, and compiled for each instruction set by a vector_*.c. */
#ifndef HOP_FAST_VECTOR_H
#define HOP_FAST_VECTOR_H

#include "lib/search/job.h"

enum { HOP_TILE_SIDE = 16, HOP_TILE_SQUARES = 256, HOP_CODE_BITS = 6 };

/* 16 x 16 squares in reading order, low bits first; or any 256 in a line. */
typedef struct hop_tile {
    uint64_t words[4];
} hop_tile;

static inline uint32_t hop_tile_row(const hop_tile *tile, int64_t row) {
    return (uint16_t)(tile->words[row >> 2] >> (row & 3) * HOP_TILE_SIDE);
}

/* The rides that these loops can make are a queen's, unlimited. */
static inline bool hop_is_unit_ride(const hop_rule *rule) {
    return rule->range == HOP_UNLIMITED && !rule->flags && hop_abs(rule->step.row) <= 1 &&
           hop_abs(rule->step.col) <= 1;
}

static inline unsigned hop_ride_bit(int64_t row, int64_t col) {
    return 1U << ((row + 1) * 3 + col + 1);
}

static inline unsigned hop_unit_rides(const hop_job *job) {
    unsigned rides = 0;
    for (const hop_rule *rule = job->rules; rule < job->rules + job->rule_count; rule++)
        if (hop_is_unit_ride(rule)) rides |= hop_ride_bit(rule->step.row, rule->step.col);
    return rides;
}

/* What one wave did. `effort` is in tile steps. */
typedef struct hop_gain {
    int64_t squares, effort;
    bool holds_target;
} hop_gain;

typedef struct hop_tiles hop_tiles;
typedef struct hop_sweep hop_sweep;

/* A square's code is 0 if it has no distance here, or else its distance less a base. */
typedef struct hop_vector {
    const char *name;
    int64_t slowness; /* what a tile step costs, against AVX2's */
    hop_status (*spread_tiles)(hop_tiles *tiles, hop_gain *gain);
    int64_t (*sweep_rows)(hop_sweep *sweep);
    /* Turns up to eight bit planes, lowest first, into a code for each square. */
    void (*unpack)(const hop_tile *planes, size_t count, uint8_t codes[HOP_TILE_SQUARES]);
    /* Turns 16 codes from each of `count` places into distances, each followed by pitch - 1 squares
     * that are not reached. Codes are `stride` apart, and have a base for each place. */
    void (*widen)(const uint8_t *codes, size_t stride, const int32_t *bases, size_t count,
                  int64_t pitch, int32_t *values);
    /* Copies values into the job's map from `index` on, except over squares that are `kept`.
     * With no values, it writes HOP_NOT_REACHED. */
    void (*emit)(const hop_job *job, const uint64_t *kept, int64_t index, const int32_t *values,
                 int64_t count);
} hop_vector;

/* A map this large would not stay in the cache, so `emit` may write around it. */
static inline bool hop_map_is_streamed(const hop_grid *grid) {
    return grid->rows * grid->cols >= 1 << 22;
}

/* What `emit` does, a square at a time, for up to 64. */
static inline void hop_emit_each(int32_t *map, uint64_t kept, const int32_t *values,
                                 int64_t count) {
    for (uint64_t rest = count < 64 ? ~kept & ~(UINT64_MAX << count) : ~kept; rest;
         rest &= rest - 1)
        map[hop_lowest_bit(rest)] = values ? values[hop_lowest_bit(rest)] : HOP_NOT_REACHED;
}

extern const hop_vector hop_portable_vector;

/* NULL where the build or the processor lacks AVX2. */
const hop_vector *hop_avx2_vector(void);

#endif
