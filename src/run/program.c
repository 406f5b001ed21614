#include "run/program.h"

#include <errno.h>
#include <stdlib.h>

#include "base/memory.h"
#include "run/folder.h"
#include "run/host.h"
#include "run/obstacles.h"
#include "run/process.h"
#include "run/runner.h"
#include "system/files.h"
#include "system/message.h"
#include "system/progress.h"
#include "system/resources.h"

/* ---- What it is ------------------------------------------------------------------------------ */

static bool cannot_read(workshop *shop, int fault) {
    shop->failed |= fault == ENOMEM;
    if (fault == ENOENT && !language_of_file(shop->path.bytes))
        return refuse_program(shop, "cannot read it: %s; to run a command, put -- before it",
                              strerror(fault));
    return refuse_program(shop, "cannot read it: %s", strerror(fault));
}

static bool enter_folder(workshop *shop) {
    word_list paths = {0}, others = {0};
    int fault = find_programs(shop->order.task, shop->order.path, &paths, &others);
    word_list_free(&others);
    bool found = !fault && paths.count == 1;
    if (found) {
        hop_buffer_cut(&shop->path, 0);
        hop_buffer_add(&shop->path, paths.at[0]);
    } else if (fault) {
        cannot_read(shop, fault);
    } else {
        refuse_program(shop, "this folder holds %zu programs, where one is needed", paths.count);
    }
    word_list_free(&paths);
    return found && !shop->path.failed;
}

static void choose_python(workshop *shop) {
    const char *text = hop_buffer_text(&shop->source);
    bool asks = !strncmp(text, "#!", 2) && has_part((hop_span){text, strcspn(text, "\n")}, "pypy");
    if (asks || (shop->judge->runs_python_as_pypy && is_installed("pypy3")))
        shop->kind = &languages[LANGUAGE_PYPY];
    else if (shop->judge->runs_python_as_pypy)
        warn_of_program(shop, "the judge runs Python with PyPy; pypy3 is not installed, so the "
                              "slower python3 is used");
}

static bool take_executable(workshop *shop) {
    const char *path = shop->path.bytes;
    if (!file_exists(path)) return cannot_read(shop, errno);
    if (!is_regular_file(path) || !is_executable(path))
        return refuse_program(shop, "it is neither a program nor a source file with a known "
                                    "ending; name its --language, or put -- before a command");
    word_list_add(&shop->command, "%s%s", file_name_of(path) == path ? "./" : "", path);
    return true;
}

/* Finds its language. Unless it is a source, which is then read, this makes its command too. */
static bool identify(workshop *shop) {
    const program_order *order = &shop->order;
    shop->kind = order->language;
    if (!order->path) {
        if (!shop->kind) shop->kind = language_of_command(order->command[0]);
        for (char *const *word = order->command; *word; word++)
            word_list_add(&shop->command, "%s", *word);
        return true;
    }
    hop_buffer_add(&shop->path, order->path);
    shop->failed |= shop->path.failed;
    if (shop->failed || (is_folder(order->path) && !enter_folder(shop))) return false;
    if (!shop->kind) shop->kind = language_of_file(shop->path.bytes);
    if (!shop->kind) return take_executable(shop);
    int fault = source_read(shop->path.bytes, &shop->source);
    if (fault) return cannot_read(shop, fault);
    if (!order->language && id_of(shop->kind) == LANGUAGE_PYTHON) choose_python(shop);
    return true;
}

/* ---- How it is run --------------------------------------------------------------------------- */

static void set_limits(workshop *shop) {
    program_order *order = &shop->order;
    local_program *program = shop->program;
    program->seconds =
        order->seconds > 0 ? order->seconds : allowed_seconds(order->task, shop->kind);
    program->memory = order->memory ? order->memory : allowed_memory(order->task, shop->kind);
    if (!order->jobs) order->jobs = usual_jobs(program->memory);
    run_prepare(allowed_stack(shop->judge));
}

static bool make_own_folder(workshop *shop) {
    hop_buffer_printf(&shop->folder, "%s/XXXXXX", shop->order.folder);
    shop->failed |= shop->folder.failed;
    if (shop->failed) return false;
    if (!make_unique_folder(shop->folder.bytes))
        return refuse_program(shop, "cannot make a temporary folder in '%s': %s",
                              shown(shop->order.folder).text, strerror(errno));
    /* A compiler or program that is killed then leaves nothing behind. */
    const char *names = host.temporary_variables;
    for (hop_span name; next_item(&names, &name);)
        word_list_add(&shop->settings, "%.*s=%s", (int)name.size, name.at, shop->folder.bytes);
    return true;
}

static bool build(workshop *shop) {
    /* Tools then speak English, which is read here, and take names outside ASCII. */
    word_list_add(&shop->settings, "LC_ALL=C.UTF-8");
    word_list_add_each(&shop->settings, shop->kind->environment);
    if (!prepare_source(shop) || !build_source(shop)) return false;
    find_data_files(shop);
    shop->program->takes_several_cases = shop->calls_function && shop->judge->shares_process;
    return true;
}

hop_status program_build(const program_order *order, local_program *program) {
    workshop *shop = hop_alloc(NULL, 1, sizeof *shop, NULL);
    *program = (local_program){.shop = shop};
    bool ready = false;
    if (shop) {
        *shop = (workshop){.order = *order, .program = program, .judge = judge_of(order->task)};
        pthread_mutex_init(&shop->lock, NULL);
        ready = identify(shop) && make_own_folder(shop);
        if (ready) set_limits(shop);
        if (ready && shop->kind && order->path) ready = build(shop);
    }
    if (!shop || shop->failed || shop->command.failed || shop->settings.failed) {
        program->refusal = hop_message_of("out of memory");
        return HOP_LIMIT;
    }
    if (ready) program->runner = runner_of(shop, false);
    return ready ? HOP_OK : HOP_INVALID;
}

hop_status program_open(const program_order *order, local_program *program) {
    keep_threads_lean();
    hop_status status = program_build(order, program);
    write_safely(stderr, &program->complaint);
    for (size_t i = 0; i < program->warning_count; i++)
        print_note_at(order->path, 0, "%s", said_message(&program->warnings[i]).text);
    if (status != HOP_OK)
        print_error_at(order->path, 0, "%s", said_message(&program->refusal).text);
    return status;
}

bool program_check(local_program *program, judge_runner *checked) {
    workshop *shop = program->shop;
    if (!shop->name.size || !shop->kind->checks) return false;
    if (!shop->checked_command.count) {
        /* A leak is no fault, and nor is freeing with the wrong one of delete and delete[]. */
        word_list_add(&shop->settings,
                      "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:"
                      "new_delete_type_mismatch=0:quarantine_size_mb=16:color=never");
        word_list_add(&shop->settings, "UBSAN_OPTIONS=color=never");
        if (!build_checked(shop)) return false;
    }
    *checked = runner_of(shop, true);
    return true;
}

void program_close(local_program *program) {
    workshop *shop = program->shop;
    hop_buffer_free(&program->complaint);
    *program = (local_program){0};
    if (!shop) return;
    if (shop->stage) progress_begin(NULL);
    hop_buffer *texts[] = {&shop->folder,   &shop->path,    &shop->home,
                           &shop->source,   &shop->outline, &shop->name,
                           &shop->function, &shop->entry,   &shop->printed};
    for (size_t i = 0; i < sizeof texts / sizeof(hop_buffer *); i++) hop_buffer_free(texts[i]);
    word_list_free(&shop->settings);
    word_list_free(&shop->data_files);
    word_list_free(&shop->command);
    word_list_free(&shop->checked_command);
    pthread_mutex_destroy(&shop->lock);
    hop_free(NULL, shop);
}
