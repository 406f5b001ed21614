/* Each program here is a right solution until FAULT, defined before it, names one of its faults. */
#ifndef TEST_JUDGE_FAULT_H
#define TEST_JUDGE_FAULT_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifndef FAULT
#define FAULT ""
#endif

#define HAS(fault) (strcmp(FAULT, fault) == 0)

/* 0 at the end of the input. */
static inline long long read_number(void) {
    char word[32];
    return scanf("%31s", word) == 1 ? strtoll(word, NULL, 10) : 0;
}

static inline int read_int(void) { return (int)read_number(); }

static inline _Noreturn void hang(void) {
    for (;;) sleep(1);
}

#endif
