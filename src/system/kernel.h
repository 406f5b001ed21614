/* What watching other processes needs beyond POSIX. posix/linux.c asks the kernel. posix/plain.c,
 * for macOS and the rest, does what it can with POSIX and ps. Windows has job objects instead. */
#ifndef HOP_SYSTEM_KERNEL_H
#define HOP_SYSTEM_KERNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

typedef struct group_usage {
    double seconds; /* of processor time */
    size_t memory;  /* resident */
    bool asleep;    /* no thread is running, or waiting for a processor or a disk */
} group_usage;

group_usage measure_group(pid_t group);

/* How often that is worth its cost. */
extern const double measure_seconds;

/* A pipe that no program inherits, provided that starts are held from before it is opened until
 * the program that it is for has started. */
bool open_pipe(int ends[2]);
void hold_starts(bool held);

/* While `fixed`, programs that this thread starts get the same addresses every time. */
void fix_addresses(bool fixed);

/* This process gets SIGTERM when `parent` ends, or at once if it has. Block signals first. */
void end_with_parent(pid_t parent);

/* From now on this process answers for what its descendants start. They note each process group
 * while it lasts. */
void adopt_orphans(void);
void note_group(pid_t group, bool lasts);

/* Kills all that it answers for. Only on Linux does that take in a process that left its group. */
void kill_orphans(void);

#endif
