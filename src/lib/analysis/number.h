/* Whole numbers of any size: arrays of limbs, least first. The base is a power of ten because
 * counting only adds and subtracts, and then printing a million digits needs no long division. */
#ifndef HOP_ANALYSIS_NUMBER_H
#define HOP_ANALYSIS_NUMBER_H

#include <stddef.h>
#include <stdint.h>

#define HOP_LIMB_BASE INT64_C(1000000000000000000)
enum { HOP_LIMB_DIGITS = 18 };

typedef struct hop_number {
    int64_t *limbs;
    size_t width;
} hop_number;

/* `sum` is at least as wide as `part`, and wide enough for the result. */
static inline void hop_number_add(hop_number sum, hop_number part) {
    int64_t carry = 0;
    for (size_t i = 0; i < part.width; i++) {
        int64_t limb = sum.limbs[i] + part.limbs[i] + carry;
        carry = limb >= HOP_LIMB_BASE;
        sum.limbs[i] = limb - (HOP_LIMB_BASE & -carry);
    }
    for (size_t i = part.width; carry && i < sum.width; i++) {
        carry = sum.limbs[i] == HOP_LIMB_BASE - 1;
        sum.limbs[i] = carry ? 0 : sum.limbs[i] + 1;
    }
}

/* Takes back a part that was added. */
static inline void hop_number_subtract(hop_number sum, hop_number part) {
    int64_t borrow = 0;
    for (size_t i = 0; i < sum.width; i++) {
        int64_t limb = sum.limbs[i] - (i < part.width ? part.limbs[i] : 0) - borrow;
        borrow = limb < 0;
        sum.limbs[i] = limb + (HOP_LIMB_BASE & -borrow);
    }
}

static inline void hop_number_clear(hop_number number) {
    for (size_t i = 0; i < number.width; i++) number.limbs[i] = 0;
}

/* Writes into `room`, of width * HOP_LIMB_DIGITS + 1 bytes, and returns the first digit. */
static inline const char *hop_number_print(hop_number number, char *room) {
    char *digit = room + number.width * HOP_LIMB_DIGITS;
    *digit = '\0';
    for (size_t i = 0; i < number.width; i++) {
        int64_t limb = number.limbs[i];
        for (int place = 0; place < HOP_LIMB_DIGITS; place++, limb /= 10)
            *--digit = (char)('0' + limb % 10);
    }
    while (digit[0] == '0' && digit[1] != '\0') digit++;
    return digit;
}

#endif
