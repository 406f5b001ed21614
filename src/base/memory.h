/* The library's allocations, each checked against a budget before it is made.
 * `budget` may be NULL for no limit and libc's allocator, though never for a new block of src/lib.
 * A NULL result has set *error, and means HOP_LIMIT. */
#ifndef HOP_BASE_MEMORY_H
#define HOP_BASE_MEMORY_H

#include "hoppath.h"

typedef struct hop_budget {
    size_t limit, used;
    const hop_allocator *allocator; /* NULL for libc's */
} hop_budget;

/* A budget with no limit, for one call. A block remembers its allocator, so hop_free takes NULL. */
#define HOP_FROM(source) (&(hop_budget){.limit = SIZE_MAX, .allocator = (source)})

/* Zeroed room for `count` items. From libc, large blocks cost nothing until they are touched. */
void *hop_alloc(hop_budget *budget, uint64_t count, size_t item_size, hop_error *error);

/* Returns `block` (which may be NULL) if it holds `count` items, or else a larger one with the same
 * contents and the rest unset. On failure `block` stays valid. Growth is geometric. */
void *hop_grow(hop_budget *budget, void *block, uint64_t count, size_t item_size, hop_error *error);

/* How many items `block` holds; 0 for NULL. */
size_t hop_capacity(const void *block, size_t item_size);

void hop_free(hop_budget *budget, void *block);

/* Whether `bytes` more would fit; if not, sets *error. For refusing before any of it is taken. */
bool hop_budget_allows(const hop_budget *budget, uint64_t bytes, hop_error *error);

/* Whether it was a budget that refused, and not the system. They share HOP_ERROR_MEMORY. */
bool hop_is_past_budget(const hop_error *error);

#endif
