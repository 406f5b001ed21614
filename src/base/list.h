/* Adding one item to a list that hop_grow holds. */
#ifndef HOP_BASE_LIST_H
#define HOP_BASE_LIST_H

#include <string.h>

#include "base/memory.h"

/* Puts the last argument after the `count` items at `at`, both of which are changed and are
 * evaluated several times. Gives HOP_OK, or HOP_LIMIT with the list as it was. */
#define HOP_APPEND(budget, error, at, count, ...)                                                  \
    ((hop_status)(hop_make_room(budget, (void *)&(at), count, sizeof((at)[0]), error)              \
                      ? ((at)[count] = (__VA_ARGS__), (count)++, HOP_OK)                           \
                      : HOP_LIMIT))

/* `list` is the address of a pointer to any type of item. */
static inline bool hop_make_room(hop_budget *budget, void *list, uint64_t count, size_t item_size,
                                 hop_error *error) {
    void *block = NULL;
    memcpy((void *)&block, list, sizeof block);
    block = hop_grow(budget, block, count + 1, item_size, error);
    if (block) memcpy(list, (void *)&block, sizeof block);
    return block != NULL;
}

#endif
