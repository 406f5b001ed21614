/* Memory for the judge. Running out ends the command with a message and exit status 3. */
#ifndef HOP_JUDGE_MEMORY_H
#define HOP_JUDGE_MEMORY_H

#include <stddef.h>

#define LENGTH_OF(array) (sizeof(array) / sizeof *(array))

/* Zeroed, and never NULL. */
void *must_allocate(size_t count, size_t size);

/* NULL for NULL. */
void *must_copy(const void *items, size_t count, size_t size);

/* Returns `items` with room for at least `needed` of them, and updates *room. */
void *must_grow(void *items, size_t *room, size_t needed, size_t size);

_Noreturn void out_of_memory(void);

#endif
