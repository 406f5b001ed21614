/* A tile as one AVX2 register; the operations are those of lanes_portable.h. */
#ifndef HOP_FAST_LANES_AVX2_H
#define HOP_FAST_LANES_AVX2_H

#include <immintrin.h>

#include "lib/search/fast/tiles.h"

#define LANES_FUNCTION static __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define LANES_INLINE LANES_FUNCTION HOP_INLINE

typedef __m256i lanes;

LANES_INLINE lanes lanes_zero(void) { return _mm256_setzero_si256(); }
LANES_INLINE lanes lanes_load(const void *from) { return _mm256_loadu_si256(from); }
LANES_INLINE void lanes_store(void *to, lanes a) { _mm256_storeu_si256(to, a); }
LANES_INLINE lanes lanes_load_rows(const uint16_t *rows) { return lanes_load(rows); }
LANES_INLINE void lanes_store_rows(uint16_t *rows, lanes a) { lanes_store(rows, a); }
LANES_INLINE lanes lanes_and(lanes a, lanes b) { return _mm256_and_si256(a, b); }
LANES_INLINE lanes lanes_or(lanes a, lanes b) { return _mm256_or_si256(a, b); }
LANES_INLINE lanes lanes_xor(lanes a, lanes b) { return _mm256_xor_si256(a, b); }
LANES_INLINE bool lanes_meet(lanes a, lanes b) { return !_mm256_testz_si256(a, b); }

/* The two halves of a product are the two parts of a shift. */
LANES_INLINE lanes lanes_shift_across(lanes left, lanes right, const hop_tile_bundle *bundle) {
    lanes factor = _mm256_set1_epi32((int)bundle->factor);
    return lanes_or(_mm256_mulhi_epu16(left, factor), _mm256_mullo_epi16(right, factor));
}

/* Only by the amounts that riders use, since the instructions take them as constants. */
LANES_INLINE lanes move_rows(lanes a, int row) {
    lanes down = _mm256_permute2x128_si256(a, a, 0x08), up = _mm256_permute2x128_si256(a, a, 0x81);
    switch (row) {
    case -15: return _mm256_srli_si256(up, 14);
    case -8: return up;
    case -4: return _mm256_alignr_epi8(up, a, 8);
    case -2: return _mm256_alignr_epi8(up, a, 4);
    case -1: return _mm256_alignr_epi8(up, a, 2);
    case 1: return _mm256_alignr_epi8(a, down, 14);
    case 2: return _mm256_alignr_epi8(a, down, 12);
    case 4: return _mm256_alignr_epi8(a, down, 8);
    case 8: return down;
    case 15: return _mm256_slli_si256(down, 14);
    default: return a;
    }
}

LANES_INLINE lanes lanes_move(lanes a, int row, int col) {
    a = move_rows(a, row);
    if (col > 0) return _mm256_slli_epi16(a, col);
    return col < 0 ? _mm256_srli_epi16(a, -col) : a;
}

#endif
