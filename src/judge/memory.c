#include "judge/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "system/message.h"

void out_of_memory(void) {
    print_error("out of memory");
    exit(HOP_LIMIT);
}

void *must_allocate(size_t count, size_t size) {
    void *items = calloc(count ? count : 1, size);
    if (!items) out_of_memory();
    return items;
}

void *must_copy(const void *items, size_t count, size_t size) {
    return items ? memcpy(must_allocate(count, size), items, count * size) : NULL;
}

void *must_grow(void *items, size_t *room, size_t needed, size_t size) {
    if (items && needed <= *room) return items;
    if (needed > SIZE_MAX / 4 / size) out_of_memory();
    *room = needed + needed / 2 + 8;
    void *grown = realloc(items, *room * size);
    if (!grown) out_of_memory();
    return grown;
}
