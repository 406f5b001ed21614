/* Reading a whole file. */
#ifndef HOP_SYSTEM_INPUT_H
#define HOP_SYSTEM_INPUT_H

#include <stddef.h>

#include "hoppath.h"

typedef struct input_file {
    char *bytes; /* followed by a zero byte */
    size_t size;
} input_file;

/* Reads `path`, or standard input for "-". On failure it prints why, and returns HOP_INVALID for a
 * file that cannot be read or HOP_LIMIT for one above `limit` bytes or too large for memory. */
hop_status input_read(const char *path, size_t limit, input_file *file);

void input_free(input_file *file);

#endif
