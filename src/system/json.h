/* Writing text as JSON. */
#ifndef HOP_SYSTEM_JSON_H
#define HOP_SYSTEM_JSON_H

#include <stddef.h>
#include <stdio.h>

/* Writes any bytes as a JSON string, with its quotation marks. Control codes become escapes, and
 * a byte that is not part of a UTF-8 character becomes U+FFFD. */
void json_write_bytes(FILE *stream, const char *text, size_t size);

/* The same for terminated text; NULL is written as null. */
void json_write_string(FILE *stream, const char *text);

#endif
