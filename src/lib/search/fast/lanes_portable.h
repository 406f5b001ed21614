/* A tile as four 64-bit words of four rows each, for any processor. */
#ifndef HOP_FAST_LANES_PORTABLE_H
#define HOP_FAST_LANES_PORTABLE_H

#include "lib/search/fast/tiles.h"

#define LANES_FUNCTION static
#define LANES_INLINE static HOP_INLINE

typedef hop_tile lanes;

LANES_INLINE lanes lanes_zero(void) { return (lanes){{0}}; }
LANES_INLINE lanes lanes_load(const hop_tile *tile) { return *tile; }
LANES_INLINE void lanes_store(hop_tile *tile, lanes a) { *tile = a; }

LANES_INLINE lanes lanes_and(lanes a, lanes b) {
    for (int i = 0; i < 4; i++) a.words[i] &= b.words[i];
    return a;
}

LANES_INLINE lanes lanes_or(lanes a, lanes b) {
    for (int i = 0; i < 4; i++) a.words[i] |= b.words[i];
    return a;
}

LANES_INLINE lanes lanes_xor(lanes a, lanes b) {
    for (int i = 0; i < 4; i++) a.words[i] ^= b.words[i];
    return a;
}

LANES_INLINE bool lanes_meet(lanes a, lanes b) {
    a = lanes_and(a, b);
    return (a.words[0] | a.words[1] | a.words[2] | a.words[3]) != 0;
}

/* Spelt out, so that the order of bytes does not matter; compilers make one load of it. */
LANES_INLINE uint64_t four_rows(const uint16_t *rows) {
    return rows[0] | (uint64_t)rows[1] << 16 | (uint64_t)rows[2] << 32 | (uint64_t)rows[3] << 48;
}

LANES_INLINE lanes lanes_load_rows(const uint16_t *rows) {
    return (lanes){
        {four_rows(rows), four_rows(rows + 4), four_rows(rows + 8), four_rows(rows + 12)}};
}

LANES_INLINE void lanes_store_rows(uint16_t *rows, lanes a) {
    for (int row = 0; row < HOP_TILE_SIDE; row++) rows[row] = (uint16_t)hop_tile_row(&a, row);
}

/* The first `count` columns of four rows. */
LANES_INLINE uint64_t first_columns(unsigned count) {
    return ((UINT64_C(1) << count) - 1) * UINT64_C(0x0001000100010001);
}

/* Shifts two tiles that stand side by side, and keeps the right one. */
LANES_INLINE lanes lanes_shift_across(lanes left, lanes right, const hop_tile_bundle *bundle) {
    uint64_t entering = first_columns(bundle->shift);
    for (size_t i = 0; i < 4; i++)
        right.words[i] = (left.words[i] >> (HOP_TILE_SIDE - bundle->shift) & entering) |
                         (right.words[i] << bundle->shift & ~entering);
    return right;
}

LANES_INLINE uint64_t word_or_zero(const lanes *a, int i) {
    return i >= 0 && i < 4 ? a->words[i] : 0;
}

/* Moves the squares down and right by less than a tile, dropping those that leave it. */
LANES_INLINE lanes lanes_move(lanes a, int row, int col) {
    int words = (row + HOP_TILE_SIDE) / 4 - 4, bits = (row - 4 * words) * HOP_TILE_SIDE;
    lanes moved;
    for (int i = 0; i < 4; i++) {
        uint64_t word = word_or_zero(&a, i - words) << bits |
                        word_or_zero(&a, i - words - 1) >> 1 >> (63 - bits);
        moved.words[i] = col >= 0 ? word << col & ~first_columns((unsigned)col)
                                  : (word & ~first_columns((unsigned)-col)) >> -col;
    }
    return moved;
}

#endif
