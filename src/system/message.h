/* What the command says on standard error. */
#ifndef HOP_SYSTEM_MESSAGE_H
#define HOP_SYSTEM_MESSAGE_H

#include <stdint.h>

#include "hoppath.h"

#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))

/* Users' text made safe for a message: printf("'%s'", shown(name).text). It has room for a path. */
typedef struct shown_text {
    char text[320];
} shown_text;

shown_text shown(const char *text);

/* Each prints one line, after whatever standard output still holds. Formats end in no newline. */
PRINTF_LIKE(1) void print_error(const char *format, ...); /* hoppath: TEXT */
PRINTF_LIKE(1) void print_note(const char *format, ...);  /* hoppath: note: TEXT */

/* "hoppath: FILE, line N: TEXT". `file` is escaped here, and "-" reads "standard input".
 * A NULL file or a line of 0 is left out. */
PRINTF_LIKE(3) void print_error_at(const char *file, int64_t line, const char *format, ...);
PRINTF_LIKE(3) void print_note_at(const char *file, int64_t line, const char *format, ...);

/* print_error_at for a library error, with its suggestion if the message lacks it. */
void print_library_error(const char *file, const hop_error *error);

/* Says so, and returns HOP_LIMIT. */
static inline hop_status print_out_of_memory(void) {
    print_error("out of memory");
    return HOP_LIMIT;
}

#endif
