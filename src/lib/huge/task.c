#include "lib/huge/task.h"

#include <string.h>

hop_status hop_task_refuse(const hop_task *task) {
    return HOP_FAIL(task->error, HOP_ERROR_NO_METHOD,
                    "the tables for this piece's leaps would pass their limit of 2^19 entries "
                    "(about 64 MiB) or 2^25 "
                    "operations each (leaps of up to %d squares an axis always fit)",
                    HOP_SHORT_LEAP);
}

hop_status hop_task_decline(const hop_task *task) {
    return HOP_FAIL(task->error, HOP_ERROR_NO_METHOD, "a search of this board is the cheaper way");
}

bool hop_task_reserve(const hop_task *task, void *items, size_t *room, size_t wanted, size_t size) {
    /* Enough that most questions never come here again. */
    enum { LEAST_ITEMS = 64 };
    void *block;
    memcpy(&block, items, sizeof block);
    block = hop_grow(&task->context->budget, block, wanted < LEAST_ITEMS ? LEAST_ITEMS : wanted,
                     size, task->error);
    if (!block) return false;
    memcpy(items, &block, sizeof block);
    *room = hop_capacity(block, size);
    return true;
}
