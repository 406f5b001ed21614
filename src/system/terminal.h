/* What the terminal behind a stream can show. */
#ifndef HOP_SYSTEM_TERMINAL_H
#define HOP_SYSTEM_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

#include "base/hints.h"

/* As the system tells it; all zero for a stream that is no terminal. */
typedef struct terminal_facts {
    bool is_one, escapes;
    int columns; /* 0 if unknown */
} terminal_facts;

terminal_facts terminal_about(FILE *stream);

bool terminal_is(FILE *stream);

/* A terminal, and not a dumb one. */
bool terminal_takes_escapes(FILE *stream);

/* It takes escapes, and NO_COLOR is unset or empty. */
bool terminal_has_colour(FILE *stream);

/* The window's width. Off a terminal it is 80, so that piped output is always the same. */
int terminal_columns(FILE *stream);

/* Up to 4 KB on standard error in one write. On Windows, fprintf would make one for each byte. */
void terminal_tell(const char *format, ...) HOP_PRINTF(1, 2);

#endif
