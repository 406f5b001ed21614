/* One run of a program, with all that it starts and within limits. It is no sandbox. */
#ifndef HOP_RUN_PROCESS_H
#define HOP_RUN_PROCESS_H

#include <stdio.h>

#include "judge/hunt/runner.h"

typedef struct run_order {
    char *const *argv;
    char *const *environment;
    const char *folder;       /* to run in; NULL for the current one */
    FILE *input;              /* NULL for none */
    const char *output_file;  /* one that counts as output too, or NULL */
    bool output_is_aside;     /* standard output goes with the errors */
    bool has_fixed_addresses; /* the same in every run, where the system can do that */
    size_t memory;
    size_t runtime_memory; /* allowed beyond that */
    run_limits limits;
} run_order;

enum { USUAL_STACK_BYTES = 256 << 20 };

/* Gives the programs to come the large stack that judges do, and no core dumps or dialogs. */
void run_prepare(size_t stack_bytes);

/* Nothing of the program's process group, or job, outlasts the call. Threads may call it at once.
 */
run_result run_program(const run_order *order);

#endif
