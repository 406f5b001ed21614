/* What a process must do for itself on one system and not on another. */
#ifndef HOP_SYSTEM_HOST_H
#define HOP_SYSTEM_HOST_H

/* main calls this first. Afterwards the standard streams carry bytes unchanged, and a terminal
 * reads them as UTF-8. */
void host_prepare_streams(void);

/* The user's language, as "ko-KR", where the system has one apart from the environment; or NULL. */
const char *host_language(void);

/* Replaces each pattern before any "--", such as *.py, by the files that it matches, where shells
 * leave that to the program. The words last as long as the process. */
void host_expand_wildcards(int *argc, char ***argv);

/* If the window was opened for this process alone, as by a double click, says how the command is
 * used and waits, so that the window does not vanish. */
void host_hold_window(void);

#endif
