#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

/* Stands before each block, so that freeing and growing need no size from the caller. */
typedef struct header {
    _Alignas(max_align_t) size_t bytes;
    const hop_allocator *allocator;
} header;

/* A pointer to the very end of a block would look like a leak to the tools that find them. */
static size_t size_for(size_t bytes) { return sizeof(header) + bytes + (bytes == 0); }

static header *take_cleared(const hop_allocator *allocator, size_t bytes) {
    if (!allocator) return calloc(1, size_for(bytes));
    void *taken = allocator->allocate(allocator->context, size_for(bytes));
    return taken ? memset(taken, 0, size_for(bytes)) : NULL;
}

static void give_back(header *head) {
    if (head->allocator)
        head->allocator->release(head->allocator->context, head, size_for(head->bytes));
    else
        free(head);
}

static header *enlarge(const hop_allocator *allocator, header *head, size_t bytes) {
    if (!allocator) return realloc(head, size_for(bytes));
    header *larger = allocator->allocate(allocator->context, size_for(bytes));
    if (larger && head) {
        memcpy(larger, head, sizeof *head + head->bytes);
        give_back(head);
    }
    return larger;
}

typedef struct amount {
    char text[32];
} amount;

static amount describe(double bytes) {
    static const char *const units[] = {"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    size_t unit = 0;
    for (; bytes >= 1024 && unit + 1 < sizeof units / sizeof *units; unit++) bytes /= 1024;
    /* Whole numbers only: %f follows the locale, and is large in WebAssembly. */
    unsigned long tenths = (unsigned long)(bytes * 10 + 0.5);
    amount result;
    if (tenths % 10)
        (void)snprintf(result.text, sizeof result.text, "%lu.%lu %s", tenths / 10, tenths % 10,
                       units[unit]);
    else
        (void)snprintf(result.text, sizeof result.text, "%lu %s", tenths / 10, units[unit]);
    return result;
}

static void *refuse(uint64_t bytes, hop_error *error) {
    hop_error_set(error, HOP_ERROR_MEMORY, "out of memory: the system would not give %s",
                  describe((double)bytes).text);
    return NULL;
}

static uint64_t bytes_for(uint64_t count, size_t item_size) {
    return item_size && count > UINT64_MAX / item_size ? UINT64_MAX : count * item_size;
}

static bool is_addressable(uint64_t bytes) { return bytes <= PTRDIFF_MAX - sizeof(header); }

#define PAST_BUDGET HOP_TEXT("this needs at least %s, past the memory limit of %s")

bool hop_is_past_budget(const hop_error *error) {
    return hop_error_message(error).key == hop_format_key(PAST_BUDGET);
}

bool hop_budget_allows(const hop_budget *budget, uint64_t bytes, hop_error *error) {
    if (!budget || (budget->used <= budget->limit && bytes <= budget->limit - budget->used))
        return true;
    hop_error_set(error, HOP_ERROR_MEMORY, PAST_BUDGET,
                  describe((double)bytes + (double)budget->used).text,
                  describe((double)budget->limit).text);
    return false;
}

void *hop_alloc(hop_budget *budget, uint64_t count, size_t item_size, hop_error *error) {
    uint64_t bytes = bytes_for(count, item_size);
    if (!hop_budget_allows(budget, bytes, error)) return NULL;
    const hop_allocator *allocator = budget ? budget->allocator : NULL;
    header *head = is_addressable(bytes) ? take_cleared(allocator, (size_t)bytes) : NULL;
    if (!head) return refuse(bytes, error);
    *head = (header){(size_t)bytes, allocator};
    if (budget) budget->used += head->bytes;
    return head + 1;
}

void *hop_grow(hop_budget *budget, void *block, uint64_t count, size_t item_size,
               hop_error *error) {
    size_t held = hop_capacity(block, 1);
    uint64_t bytes = bytes_for(count, item_size);
    if (block && bytes <= held) return block;
    if (!hop_budget_allows(budget, bytes - held, error)) return NULL;
    uint64_t roomy = (uint64_t)held + held / 2 + 64;
    if (roomy > bytes && hop_budget_allows(budget, roomy - held, NULL)) bytes = roomy;
    header *head = block ? (header *)block - 1 : NULL;
    const hop_allocator *allocator = head ? head->allocator : budget ? budget->allocator : NULL;
    head = is_addressable(bytes) ? enlarge(allocator, head, (size_t)bytes) : NULL;
    if (!head) return refuse(bytes, error);
    *head = (header){(size_t)bytes, allocator};
    if (budget) budget->used += head->bytes - held;
    return head + 1;
}

size_t hop_capacity(const void *block, size_t item_size) {
    return block ? ((const header *)block - 1)->bytes / item_size : 0;
}

void hop_free(hop_budget *budget, void *block) {
    if (!block) return;
    if (budget) budget->used -= hop_capacity(block, 1);
    give_back((header *)block - 1);
}
