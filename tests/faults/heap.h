/* A heap that keeps count and fails on demand. The linker sends it every allocation of the library
 * and the test, but none of libc's or cmocka's own. For one thread. */
#ifndef TEST_FAULTS_HEAP_H
#define TEST_FAULTS_HEAP_H

#include <stdbool.h>
#include <stddef.h>

typedef struct heap_counts {
    size_t requests, refusals; /* since the last heap_fail or heap_mend */
    size_t blocks, bytes;      /* held now */
    size_t peak_bytes;         /* since the last heap_fail or heap_mend */
} heap_counts;

heap_counts heap_now(void);

/* Grants `granted` more requests and refuses the next; if `for_good`, all after it too. */
void heap_fail(size_t granted, bool for_good);

void heap_mend(void);

#endif
