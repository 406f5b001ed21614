#include "system/progress.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/text/utf8.h"
#include "system/files.h"
#include "system/say.h"
#include "system/terminal.h"

enum { BAR_WIDTH = 30 };
static const double first_delay = 0.5, redraw_delay = 0.1;

static const char *current_label; /* NULL when there is no terminal to show it on */
static double next_redraw;
static atomic_bool on_screen;

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void progress_relabel(const char *label) {
    progress_erase();
    current_label = label && terminal_takes_escapes(stderr) ? translated(label) : NULL;
}

void progress_begin(const char *label) {
    progress_relabel(label);
    next_redraw = seconds_now() + first_delay;
}

bool progress_report(void *context, int64_t done, int64_t total) {
    (void)context;
    if (!current_label || seconds_now() < next_redraw) return true;
    next_redraw = seconds_now() + redraw_delay;
    said_text line;
    if (total > 0) {
        double share = done < total ? (double)done / (double)total : 1;
        int filled = (int)(share * BAR_WIDTH);
        snprintf(line.text, sizeof line.text, "%s [%.*s%*s] %d%%", current_label, filled,
                 "##############################", BAR_WIDTH - filled, "", (int)(share * 100));
    } else {
        line = said("%s: %" PRId64 " so far", current_label, done);
    }
    on_screen = true;
    hop_span fitting =
        hop_cut_to_width(hop_span_of(line.text), (size_t)terminal_columns(stderr) - 1);
    terminal_tell("\r%.*s\033[K", (int)fitting.size, fitting.at);
    return true;
}

void progress_erase(void) {
    static const char erase[] = "\r\033[K";
    if (atomic_exchange(&on_screen, false) &&
        file_write(STDERR_FILENO, erase, sizeof erase - 1) < 0)
        on_screen = true;
}
