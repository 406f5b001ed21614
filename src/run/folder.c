#include "run/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "run/languages.h"
#include "system/files.h"

enum { MOST_DEPTH = 32 };

bool is_regular_file(const char *path) { return file_about(path).kind == A_REGULAR_FILE; }

bool is_folder(const char *path) { return file_about(path).kind == A_FOLDER; }

static bool is_java(const char *path) {
    return language_of_file(path) == &languages[LANGUAGE_JAVA] && is_regular_file(path);
}

/* `phrase` is looked for in the file's outline. */
static bool file_has(const char *path, const char *phrase) {
    hop_buffer source = {0};
    if (source_read(path, &source)) return false;
    hop_buffer outline = source_outline(hop_buffer_span(&source), COMMENTS_SLASH);
    bool has = outline_has(&outline, phrase);
    hop_buffer_free(&outline);
    hop_buffer_free(&source);
    return has;
}

static bool is_helper(const problem *task, const word_list *paths, size_t index) {
    const char *path = paths->at[index], *name = file_name_of(path);
    char phrase[256] = "main (";
    if (task->function.size)
        snprintf(phrase, sizeof phrase, "main (|%.*s (", (int)task->function.size,
                 task->function.at);
    if (!is_java(path) || file_has(path, phrase)) return false;
    snprintf(phrase, sizeof phrase, "%.*s", (int)strcspn(name, ".|"), name);
    if (!strcmp(phrase, "Main") || !strcmp(phrase, "Solution")) return false;
    for (size_t i = 0; i < paths->count; i++)
        if (i != index && is_java(paths->at[i]) && file_has(paths->at[i], phrase)) return true;
    return false;
}

/* Archives made on a Mac hold a copy of each name in __MACOSX. */
static bool is_hidden(const char *name) {
    return *name == '.' || !strcmp(name, "__MACOSX") || !strcmp(name, "node_modules");
}

/* NOLINTNEXTLINE(misc-no-recursion): at most MOST_DEPTH deep */
static int gather(const char *path, int depth, word_list *paths, word_list *others) {
    DIR *folder = opendir(path);
    if (!folder) return errno;
    const char *slash = *file_name_of(path) ? "/" : "";
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (is_hidden(entry->d_name)) continue;
        hop_buffer below = {0};
        hop_buffer_printf(&below, "%s%s%s", path, slash, entry->d_name);
        const char *name = hop_buffer_text(&below);
        paths->failed |= below.failed;
        bool is_plain = !below.failed && !file_is_link(name);
        bool is_listed = is_plain && is_folder(name)
                             ? depth == MOST_DEPTH || gather(name, depth + 1, paths, others)
                             : !below.failed && language_of_file(entry->d_name);
        if (is_listed) word_list_add(paths, "%s", name);
        if (!is_listed && is_plain && is_regular_file(name)) word_list_add(others, "%s", name);
        hop_buffer_free(&below);
    }
    closedir(folder);
    return 0;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

int find_programs(const problem *task, const char *folder, word_list *paths, word_list *others) {
    word_list all = {0};
    int fault = gather(folder, 0, &all, others);
    if (all.count) qsort((void *)all.at, all.count, sizeof *all.at, compare_paths);
    for (size_t i = 0; i < all.count; i++)
        if (!is_helper(task, &all, i)) word_list_add(paths, "%s", all.at[i]);
    if (all.failed || paths->failed) fault = ENOMEM;
    word_list_free(&all);
    return fault;
}
