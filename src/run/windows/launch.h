/* What the files of this folder share. */
#ifndef HOP_RUN_WINDOWS_LAUNCH_H
#define HOP_RUN_WINDOWS_LAUNCH_H

#include <windows.h>

#include "run/host.h"
#include "run/process.h"

/* tools.c: the whole path of the program that a command's first word means. */
bool find_tool(const char *word, char path[PATH_ROOM]);
bool is_batch_file(const char *path);

/* launch.c: starts the program in `job`, with `streams` as its standard three. On failure it fills
 * `result` as child_start does. */
bool launch(const run_order *order, HANDLE job, HANDLE streams[3], PROCESS_INFORMATION *started,
            run_result *result);

/* child.c: kills every program. Threads that start or stop one then wait for ever. */
void stop_every_child(void);

#endif
