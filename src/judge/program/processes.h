/* What Linux's /proc tells about the processes that a hunt has started. */
#ifndef HOP_JUDGE_PROGRAM_PROCESSES_H
#define HOP_JUDGE_PROGRAM_PROCESSES_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

typedef struct group_usage {
    double seconds; /* of processor time, with that of members that have ended */
    size_t memory;  /* resident */
    bool asleep;    /* no thread is running, or waiting for a processor or a disk */
} group_usage;

group_usage measure_group(pid_t group);

/* Kills every child of this process, and returns how many there were. */
size_t kill_children(void);

#endif
