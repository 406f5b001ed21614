/* A colour-bound piece reaches few of a grid's squares. Tiles hold only those, packed together:
 * packed square (i, j) is the grid's (origin.row + row_pitch i, origin.col + shear i + col_pitch
 * j).
 */
#ifndef HOP_FAST_PACKING_H
#define HOP_FAST_PACKING_H

#include "lib/search/job.h"

typedef struct hop_packing {
    hop_square origin;
    int64_t row_pitch;
    int64_t col_pitch, shear; /* 1 and 0, or 2 and either 0 or 1 */
    int64_t rows, cols;       /* packed; a sheared packing's corners are off the grid */
} hop_packing;

/* A packing that holds all that the job's starts can reach. Unless `squeezes`, it is the grid. */
hop_packing hop_packing_for(const hop_job *job, bool squeezes);

static inline hop_square hop_unpacked(const hop_packing *packing, hop_square packed) {
    return (hop_square){packing->origin.row + packing->row_pitch * packed.row,
                        packing->origin.col + packing->shear * packed.row +
                            packing->col_pitch * packed.col};
}

/* False if the packing lacks the square. */
bool hop_pack(const hop_packing *packing, hop_square square, hop_square *packed);

/* For a step of the piece. */
hop_step hop_packed_step(const hop_packing *packing, hop_step step);

/* Bits 0, 2, 4 ... 62, closed up into the low half. */
static inline uint64_t hop_even_bits(uint64_t bits) {
    bits &= UINT64_C(0x5555555555555555);
    bits = (bits | bits >> 1) & UINT64_C(0x3333333333333333);
    bits = (bits | bits >> 2) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    bits = (bits | bits >> 4) & UINT64_C(0x00ff00ff00ff00ff);
    bits = (bits | bits >> 8) & UINT64_C(0x0000ffff0000ffff);
    return (uint32_t)(bits | bits >> 16);
}

/* The reverse, for 16 bits. */
static inline uint32_t hop_spaced_bits(uint32_t bits) {
    bits = (bits | bits << 8) & 0x00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & 0x55555555;
}

#endif
