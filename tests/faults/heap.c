#include "faults/heap.h"

#include <stdint.h>
#include <string.h>

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void __real_free(void *block);

void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);
void __wrap_free(void *block);

typedef struct header {
    _Alignas(max_align_t) size_t bytes;
} header;

/* What unset memory is filled with, so that relying on zeros there shows. */
enum { RUBBISH = 0xA5 };

static heap_counts counts;
static size_t first_refused = SIZE_MAX, last_refused;

heap_counts heap_now(void) { return counts; }

void heap_fail(size_t granted, bool for_good) {
    first_refused = granted;
    last_refused = for_good ? SIZE_MAX : granted;
    counts.requests = counts.refusals = 0;
    counts.peak_bytes = counts.bytes;
}

void heap_mend(void) { heap_fail(SIZE_MAX, false); }

/* `replaced` bytes are about to be freed, and do not count towards the peak. */
static void *take(size_t size, bool zeroed, size_t replaced) {
    size_t request = counts.requests++;
    if (request >= first_refused && request <= last_refused) {
        counts.refusals++;
        return NULL;
    }
    header *head =
        zeroed ? __real_calloc(1, sizeof *head + size) : __real_malloc(sizeof *head + size);
    if (!head) return NULL;
    head->bytes = size;
    counts.blocks++;
    counts.bytes += size;
    if (counts.bytes - replaced > counts.peak_bytes) counts.peak_bytes = counts.bytes - replaced;
    return zeroed ? head + 1 : memset(head + 1, RUBBISH, size);
}

void *__wrap_malloc(size_t size) { return take(size, false, 0); }
void *__wrap_calloc(size_t count, size_t size) { return take(count * size, true, 0); }

/* Always moves the block, so that a pointer kept into the old one shows. */
void *__wrap_realloc(void *block, size_t size) {
    size_t held = block ? ((header *)block - 1)->bytes : 0;
    void *moved = take(size, false, held);
    if (moved && block) {
        memcpy(moved, block, held < size ? held : size);
        __wrap_free(block);
    }
    return moved;
}

void __wrap_free(void *block) {
    if (!block) return;
    header *head = (header *)block - 1;
    counts.blocks--;
    counts.bytes -= head->bytes;
    __real_free(head);
}
