/* A radix heap: a queue by cost, for costs that never fall below the last one taken. Equal costs
 * leave in the order that they came. An entry moves at most once for each bit of the greatest step
 * in cost, so small costs make it a few buckets and large ones a heap. */
#ifndef HOP_RULES_HEAP_H
#define HOP_RULES_HEAP_H

#include "base/arithmetic.h"
#include "base/memory.h"

typedef struct hop_queued {
    int64_t cost;
    uint32_t node;
} hop_queued;

typedef struct hop_bucket {
    hop_queued *at;
    size_t count, room;
} hop_bucket;

/* Zeroed but for the last two, it is empty. */
typedef struct hop_heap {
    hop_bucket buckets[64]; /* by the highest bit in which a cost differs from `cost` */
    size_t taken;           /* from the first bucket */
    int64_t cost;
    hop_budget *budget;
    hop_error *error;
} hop_heap;

bool hop_heap_enlarge(hop_heap *heap, hop_bucket *bucket);

/* False for want of memory. */
static inline bool hop_heap_put(hop_heap *heap, hop_queued entry) {
    hop_bucket *bucket = &heap->buckets[hop_bit_length((uint64_t)(entry.cost ^ heap->cost))];
    if (bucket->count == bucket->room && !hop_heap_enlarge(heap, bucket)) return false;
    bucket->at[bucket->count++] = entry;
    return true;
}

/* Moves on to the next cost: HOP_UNREACHABLE if there is none, or HOP_LIMIT. */
hop_status hop_heap_advance(hop_heap *heap);

static inline hop_status hop_heap_take(hop_heap *heap, hop_queued *entry) {
    hop_status status = heap->taken < heap->buckets[0].count ? HOP_OK : hop_heap_advance(heap);
    if (status == HOP_OK) *entry = heap->buckets[0].at[heap->taken++];
    return status;
}

/* The node that will be taken after `ahead` more, or one of about its cost; 0 if none is near. */
static inline uint32_t hop_heap_peek(const hop_heap *heap, size_t ahead) {
    enum { NEAR_BUCKETS = 8 };
    ahead += heap->taken;
    for (const hop_bucket *it = heap->buckets; it < heap->buckets + NEAR_BUCKETS; it++) {
        if (ahead < it->count) return it->at[ahead].node;
        ahead -= it->count;
    }
    return 0;
}

void hop_heap_clear(hop_heap *heap);
void hop_heap_free(hop_heap *heap);

#endif
