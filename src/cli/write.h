/* Writing numbers and squares by the million, which printf is too slow for. */
#ifndef HOP_CLI_WRITE_H
#define HOP_CLI_WRITE_H

#include <stdio.h>

#include "hoppath.h"

/* The most that put_integer or put_json_integer writes. */
enum { INTEGER_SIZE = 22 };

/* Each writes at `end`, with no terminator, and returns the new end. */
char *put_integer(char *end, int64_t value);
char *put_json_integer(char *end, int64_t value); /* a string beyond 2^53 */

void write_json_integer(FILE *stream, int64_t value);

/* [row,col], after a comma unless it is the first. */
void write_json_pair(FILE *stream, bool first, int64_t row, int64_t col);

/* {"distance": N, with no closing brace; a negative N is null. */
void write_json_distance(FILE *stream, int64_t moves);

/* Writes a line of ASCII words, broken between them if it is too wide for the terminal. */
void write_wrapped(FILE *stream, const char *text);

static inline const char *plural(int64_t count) { return count == 1 ? "" : "s"; }

#endif
