/* Small integer helpers. */
#ifndef HOP_CORE_ARITHMETIC_H
#define HOP_CORE_ARITHMETIC_H

#include "hoppath.h"
#include "lib/core/hints.h"

static inline int64_t hop_min(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t hop_max(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int64_t hop_abs(int64_t a) { return a < 0 ? -a : a; }
static inline int64_t hop_sign(int64_t a) { return (a > 0) - (a < 0); }

/* Never negative; 0 only if both are. */
static inline int64_t hop_gcd(int64_t a, int64_t b) {
    while (b != 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return hop_abs(a);
}

/* For b > 0: the quotient rounded down, and the remainder that goes with it. */
static inline int64_t hop_floor_div(int64_t a, int64_t b) { return a / b - (a % b < 0); }
static inline int64_t hop_floor_mod(int64_t a, int64_t b) { return a % b + (a % b < 0 ? b : 0); }

/* For a, b >= 0: the product, or INT64_MAX if it is larger. */
static inline int64_t hop_capped_product(int64_t a, int64_t b) {
    return b != 0 && a > INT64_MAX / b ? INT64_MAX : a * b;
}

static inline int hop_count_bits(uint64_t bits) {
#if defined(__GNUC__)
    return __builtin_popcountll(bits);
#else
    int count = 0;
    for (; bits; bits &= bits - 1) count++;
    return count;
#endif
}

/* The place of the lowest set bit, of which there must be one. */
static inline int hop_lowest_bit(uint64_t bits) {
#if defined(__GNUC__)
    return __builtin_ctzll(bits);
#else
    return hop_count_bits(~bits & (bits - 1));
#endif
}

/* For qsort, in reading order: items that are squares, or begin with one. */
static inline int hop_compare_squares(const void *left, const void *right) {
    const hop_square *a = left, *b = right;
    if (a->row != b->row) return a->row < b->row ? -1 : 1;
    return (a->col > b->col) - (a->col < b->col);
}

static inline bool hop_same_square(hop_square a, hop_square b) {
    return a.row == b.row && a.col == b.col;
}

static inline bool hop_same_step(hop_step a, hop_step b) {
    return a.row == b.row && a.col == b.col;
}

#endif
