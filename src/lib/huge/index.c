#include "lib/huge/index.h"

#include <string.h>

enum { LEAST_SLOTS = 128 };

bool hop_index_reserve(hop_index *index, const hop_task *task) {
    if (index->count < index->size / 2) return true;
    hop_index larger = {NULL, index->size ? 2 * index->size : LEAST_SLOTS, index->count, 1};
    larger.slots = hop_alloc(&task->context->budget, larger.size, sizeof(hop_slot), task->error);
    if (!larger.slots) return false;
    for (size_t i = 0; i < index->size; i++) {
        hop_slot slot = index->slots[i];
        if (slot.age != index->age) continue;
        slot.age = larger.age;
        *hop_index_slot(&larger, slot.first, slot.second) = slot;
    }
    hop_free(&task->context->budget, index->slots);
    *index = larger;
    return true;
}

bool hop_index_add(hop_index *index, int64_t first, int64_t second, size_t place,
                   const hop_task *task) {
    if (!hop_index_reserve(index, task)) return false;
    *hop_index_slot(index, first, second) = (hop_slot){first, second, (uint32_t)place, index->age};
    index->count++;
    return true;
}

void hop_index_clear(hop_index *index) {
    if (index->count == 0) return;
    index->count = 0;
    if (++index->age != 0) return;
    memset(index->slots, 0, index->size * sizeof *index->slots);
    index->age = 1;
}
