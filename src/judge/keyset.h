/* A set of 64-bit fingerprints. A zeroed keyset is empty. */
#ifndef HOP_JUDGE_KEYSET_H
#define HOP_JUDGE_KEYSET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct keyset {
    uint64_t *slots;
    size_t count, room;
} keyset;

/* Folds a value into a fingerprint. This is SplitMix64's mixing step. */
static inline uint64_t key_mix(uint64_t key, uint64_t value) {
    key += value + UINT64_C(0x9e3779b97f4a7c15);
    key = (key ^ key >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    key = (key ^ key >> 27) * UINT64_C(0x94d049bb133111eb);
    return key ^ key >> 31;
}

/* Whether the key is new. */
bool keyset_add(keyset *set, uint64_t key);

bool keyset_has(const keyset *set, uint64_t key);
void keyset_free(keyset *set);

#endif
