#include "system/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool terminal_is(FILE *stream) { return isatty(fileno(stream)) == 1; }

bool terminal_takes_escapes(FILE *stream) {
    const char *kind = getenv("TERM");
    return terminal_is(stream) && !(kind && strcmp(kind, "dumb") == 0);
}

bool terminal_has_colour(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR");
    return terminal_takes_escapes(stream) && !(no_colour && no_colour[0]);
}

static struct winsize window(FILE *stream) {
    struct winsize size = {0};
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        size = (struct winsize){.ws_row = 24, .ws_col = 80};
    return size;
}

int terminal_columns(FILE *stream) { return window(stream).ws_col; }

int terminal_rows(FILE *stream) { return window(stream).ws_row; }
