/* A running program, with all that it starts. The system gives these steps, and process.c decides
 * when a limit is passed. */
#ifndef HOP_RUN_CHILD_H
#define HOP_RUN_CHILD_H

#include "run/process.h"
#include "system/kernel.h"

typedef struct child child;

/* NULL if it fails; `result` then has an errno value as its code, and perhaps a cause. */
child *child_start(const run_order *order, run_result *result);

/* Adds to the output and the errors of `result`, after waiting at most `seconds` for either, or for
 * the program's end. Returns how many bytes came. */
size_t child_read(child *program, double seconds, run_result *result);

bool child_has_ended(const child *program);

/* What it has used so far. Call it once in child_look_seconds(). */
group_usage child_look(child *program);
double child_look_seconds(void);

typedef struct child_ending {
    int code;
    hop_message crash;  /* empty if it exited */
    double seconds;     /* of processor time */
    size_t peak_memory; /* 0 if it is not known */
} child_ending;

/* Kills what is left of it, and waits. What it wrote can still be read. */
child_ending child_stop(child *program);

void child_free(child *program);

#endif
