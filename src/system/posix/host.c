#include "system/host.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "system/terminal.h"

/* The number of a closed stream must not go to a file, where messages would land in the result. It
 * is opened the wrong way round, so that using it still fails. */
void host_prepare_streams(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

const char *host_language(void) { return NULL; }

// NOLINTNEXTLINE(readability-non-const-parameter): Windows changes them
void host_expand_wildcards(int *argc, char ***argv) { (void)argc, (void)argv; }

void host_hold_window(void) {}

terminal_facts terminal_about(FILE *stream) {
    if (isatty(fileno(stream)) != 1) return (terminal_facts){0};
    struct winsize size = {0};
    bool sized = ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_row > 0;
    return (terminal_facts){.is_one = true, .escapes = true, .columns = sized ? size.ws_col : 0};
}
