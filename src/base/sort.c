/* Quicksort, which hands short lists and badly split ones to heapsort. */
#include "base/sort.h"

#include <string.h>

#include "base/arithmetic.h"

enum { SHORT_LIST = 6 };

typedef struct list {
    char *items;
    size_t size;
    hop_compare_fn *compare;
} list;

static bool is_before(list all, size_t a, size_t b) {
    return all.compare(all.items + a * all.size, all.items + b * all.size) < 0;
}

static void swap(list all, size_t a, size_t b) {
    char *left = all.items + a * all.size, *right = all.items + b * all.size, held[8];
    for (size_t done = 0; a != b && done < all.size;) {
        if (all.size - done >= sizeof held) {
            memcpy(held, left + done, sizeof held);
            memcpy(left + done, right + done, sizeof held);
            memcpy(right + done, held, sizeof held);
            done += sizeof held;
        } else {
            *held = left[done];
            left[done] = right[done];
            right[done++] = *held;
        }
    }
}

static void sift(list all, size_t parent, size_t count) {
    for (size_t child; (child = 2 * parent + 1) < count; parent = child) {
        child += child + 1 < count && is_before(all, child, child + 1);
        if (!is_before(all, parent, child)) return;
        swap(all, parent, child);
    }
}

static void sort_by_heap(list all, size_t count) {
    for (size_t parent = count / 2; parent-- > 0;) sift(all, parent, count);
    while (count-- > 1) {
        swap(all, 0, count);
        sift(all, 0, count);
    }
}

/* Parts the list around its middle item, and gives the place where that ends. */
static size_t split(list all, size_t count) {
    swap(all, 0, count / 2);
    for (size_t low = 1, high = count - 1;; swap(all, low++, high--)) {
        while (low <= high && is_before(all, low, 0)) low++;
        while (low <= high && is_before(all, 0, high)) high--;
        if (low < high) continue;
        swap(all, 0, high);
        return high;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): at most `splits` deep, which is below 130
static void sort(list all, size_t count, int splits) {
    while (count > SHORT_LIST && splits-- > 0) {
        size_t middle = split(all, count);
        sort(all, middle, splits);
        all.items += (middle + 1) * all.size;
        count -= middle + 1;
    }
    sort_by_heap(all, count);
}

void hop_sort(void *items, size_t count, size_t size, hop_compare_fn *compare) {
    if (count > 1) sort((list){items, size, compare}, count, 2 * hop_bit_length(count));
}
