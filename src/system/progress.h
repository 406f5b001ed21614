/* A progress bar on standard error, for one thread. It shows only on a terminal, and only once
 * the work has taken long enough for someone to wonder. */
#ifndef HOP_SYSTEM_PROGRESS_H
#define HOP_SYSTEM_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

/* Starts the clock for new work. The label is borrowed; NULL turns the bar off. */
void progress_begin(const char *label);

/* A hop_progress_fn that ignores its context and never cancels. `total` is 0 if unknown. */
bool progress_report(void *context, int64_t done, int64_t total);

/* Takes the bar off the screen until the next report. Safe in a signal handler. */
void progress_erase(void);

/* Seconds on a clock that never goes back. */
double seconds_now(void);

#endif
