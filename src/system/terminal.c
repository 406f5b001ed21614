#include "system/terminal.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "system/files.h"

bool terminal_is(FILE *stream) { return terminal_about(stream).is_one; }

bool terminal_takes_escapes(FILE *stream) {
    const char *kind = getenv("TERM");
    return terminal_about(stream).escapes && !(kind && strcmp(kind, "dumb") == 0);
}

bool terminal_has_colour(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR");
    return terminal_takes_escapes(stream) && !(no_colour && no_colour[0]);
}

int terminal_columns(FILE *stream) {
    int columns = terminal_about(stream).columns;
    return columns > 0 ? columns : 80;
}

void terminal_tell(const char *format, ...) {
    char text[4096];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    file_write(STDERR_FILENO, text, strlen(text));
}
