#ifndef HOP_BASE_SORT_H
#define HOP_BASE_SORT_H

#include <stddef.h>

typedef int hop_compare_fn(const void *left, const void *right);

/* qsort, but it never allocates, as libc's may behind the caller's allocator. Equal items end in
 * an order that is the same on every machine. Cost: n log n. */
void hop_sort(void *items, size_t count, size_t size, hop_compare_fn *compare);

#endif
