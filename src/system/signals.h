/* Leaving nothing behind when the command is interrupted. */
#ifndef HOP_SYSTEM_SIGNALS_H
#define HOP_SYSTEM_SIGNALS_H

#include <stdbool.h>

/* main calls this once. Ctrl-C, SIGTERM, SIGHUP and SIGQUIT then tidy up and end the process by
 * the same signal, so that a shell's loop stops too. A closed pipe or a file past `ulimit -f`
 * makes the write fail instead of killing. Programs that this one starts inherit none of it.
 * On Windows the same holds for Ctrl-C, Ctrl-Break and closing the window. */
void signals_install(void);

/* The file to remove on such a signal, or NULL. The text is borrowed. */
void signals_remove_on_interrupt(const char *path);

/* Something more to do first, or NULL. It runs in a signal handler, or on Windows in a thread of
 * its own. */
void signals_call_on_interrupt(void (*tidy)(void));

/* Puts off those signals, or lets them in again, around a step that must not be cut in two. */
void signals_hold(bool hold);

#endif
