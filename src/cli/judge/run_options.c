#include "cli/judge/run_options.h"

#include "cli/judge/files.h"
#include "run/languages.h"
#include "system/files.h"
#include "system/options.h"
#include "system/output.h"

enum { MOST_JOBS = 1024 };

static bool read_memory(const char *text, size_t *memory) {
    if (!option_bytes("memory-limit", text, memory)) return false;
    if (*memory >> 20) return true;
    print_error("--memory-limit needs a unit, as in 256M; '%s' is less than 1M", shown(text).text);
    return false;
}

static bool read_language(const char *text, program_order *order) {
    order->language = language_named(text);
    if (order->language) return true;
    char room[256];
    hop_buffer known = hop_buffer_over(room, sizeof room);
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        hop_buffer_printf(&known, "%s%.*s", i ? ", " : "", (int)strcspn(languages[i].keys, "|"),
                          languages[i].keys);
    print_error("unknown language '%s'; these are known: %s", shown(text).text, room);
    return false;
}

bool read_run_options(const request *asked, program_order *order) {
    const char *time = asked->options[JUDGE_TIME_LIMIT], *jobs = asked->options[JUDGE_JOBS];
    const char *memory = asked->options[JUDGE_MEMORY_LIMIT];
    const char *kind = asked->options[JUDGE_LANGUAGE];
    int64_t count = 0;
    if ((kind && !read_language(kind, order)) ||
        (time && !option_seconds("time-limit", time, &order->seconds)) ||
        (memory && !read_memory(memory, &order->memory)) ||
        (jobs && !option_integer("jobs", jobs, 1, MOST_JOBS, &count)))
        return false;
    order->task = asked->task;
    order->jobs = (size_t)count;
    return true;
}

bool can_save_beside(const request *asked, char *const *programs, size_t count) {
    const char *path = asked->options[JUDGE_OUTPUT];
    if (!path || file_about(path).kind == A_PIPE) return true;
    for (size_t i = 0; i < count && strcmp(path, "-") != 0; i++) {
        if (!is_same_file(path, programs[i])) continue;
        print_error("-o would write over the program '%s'", shown(path).text);
        return false;
    }
    output_file output;
    if (!output_open(&output, path)) return false;
    output_discard(&output);
    return true;
}
