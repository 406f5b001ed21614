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

int terminal_columns(FILE *stream) {
    struct winsize size = {0};
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return 80;
    return size.ws_col;
}
