/* Running shell lines as a user would, in a scratch folder, with the built hoppath on PATH. */
#ifndef TEST_CLI_SHELL_H
#define TEST_CLI_SHELL_H

#include <stdbool.h>
#include <sys/types.h>

#include "support/test.h"

/* A group's setup and teardown: they make and remove the scratch folder. */
int shell_enter(void **state);
int shell_leave(void **state);

/* Whether that hoppath is the Windows build under Wine (tests/windows/run). */
bool on_windows(void);

/* Texts are cut at their size. A status of 128 + N means death by signal N. */
typedef struct outcome {
    int status;
    char out[1 << 14], err[1 << 12];
} outcome;

/* The outcome lasts until the next line is run. */
const outcome *run_once(const char *line);

/* The same, but a line that provokes an error or a note is run again in Korean, where no message
 * may hold English, and so is one that prints JSON, which must not change. A line that runs another
 * program is repeated only if it is refused. */
const outcome *run(const char *line);

/* The line exits with `status`, prints exactly `out`, and says nothing on standard error. */
void expect(const char *line, int status, const char *out);

/* The line exits with `status`, prints nothing, and says one line that holds `words`. */
void expect_refusal(const char *line, int status, const char *words);

void assert_holds(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);

/* A line that is still running. Its output and errors gather in `seen`, without CRs. */
typedef struct dialogue {
    pid_t process;
    int input, output;
    size_t size;
    char seen[1 << 16];
} dialogue;

/* On a terminal `columns` wide, or on pipes if that is 0. One dialogue runs at a time. */
dialogue *dialogue_begin(const char *line, int columns);

void dialogue_type(dialogue *talk, const char *text);

/* Fails if the text has not appeared when the output ends, or after a minute. */
void dialogue_await(dialogue *talk, const char *text);

/* Ends piped input, reads the remaining output, and gives the status as in `outcome`. */
int dialogue_end(dialogue *talk);

#endif
