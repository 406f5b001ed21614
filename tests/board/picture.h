/* Boards as one line of text, so that a test shows what it expects. */
#ifndef TEST_BOARD_PICTURE_H
#define TEST_BOARD_PICTURE_H

#include "hoppath.h"

/* `expected` has rows joined by '/', of . # ~ S G, and p for a piece. */
void assert_picture(const hop_board *board, const char *expected);

/* A file that is read. */
typedef struct reading {
    const char *text, *picture;
    const char *note; /* a part of it; NULL if there must be none */
    const char *free_cells;
} reading;

void assert_readings(const reading *cases, size_t count);

/* A file that is refused. */
typedef struct refusal {
    const char *text;
    hop_error_code code;
    int64_t line;
    const char *message; /* a part of it */
} refusal;

void assert_refusals(const refusal *cases, size_t count);

void assert_holds(const char *text, const char *part);

#endif
