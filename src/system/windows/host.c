#include "system/host.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "system/files.h"
#include "system/say.h"
#include "system/terminal.h"
#include "system/windows/console.h"

void host_prepare_streams(void) {
    _fmode = _O_BINARY;
    for (int descriptor = 0; descriptor <= 2; descriptor++) _setmode(descriptor, _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0);
    console_begin();
    atexit(console_end);
}

const char *host_language(void) {
    static char code[16];
    LCID locale = MAKELCID(GetUserDefaultUILanguage(), SORT_DEFAULT);
    return GetLocaleInfoA(locale, LOCALE_SISO639LANGNAME, code, sizeof code) ? code : NULL;
}

void host_hold_window(void) {
    DWORD processes[2];
    if (GetConsoleProcessList(processes, 2) != 1 || !terminal_is(stdin) || !terminal_is(stderr))
        return;
    say(stderr, "\nhoppath is a command: open a terminal in its folder and type .\\hoppath there.\n"
                "Press Enter to close this window.\n");
    char typed = 0;
    file_read(0, &typed, 1);
}

/* ---- Wildcards ------------------------------------------------------------------------------- */

typedef struct words {
    char **at;
    size_t count;
    bool failed;
} words;

static void add_word(words *list, const char *text) {
    char *word = strdup(text);
    char **grown = word ? hop_grow(NULL, list->at, list->count + 2, sizeof *grown, NULL) : NULL;
    if (!grown) {
        list->failed = true;
        free(word);
        return;
    }
    list->at = grown;
    grown[list->count++] = word;
    grown[list->count] = NULL;
}

/* The first `known` bytes of the pattern hold no wildcard. As in a Unix shell, a wildcard passes
 * over names that start with a dot. */
// NOLINTNEXTLINE(misc-no-recursion): once for each of the pattern's folders
static void add_matches(words *list, const char *pattern, size_t known) {
    size_t start = known + strcspn(pattern + known, "*?");
    if (!pattern[start]) {
        if (file_exists(pattern)) add_word(list, pattern);
        return;
    }
    size_t end = start + strcspn(pattern + start, folder_separators);
    while (start > 0 && !strchr("/\\:", pattern[start - 1])) start--;
    hop_buffer path = {0};
    hop_buffer_add_bytes(&path, pattern, end);
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA(hop_buffer_text(&path), &found);
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileA(search, &found)) {
        if (found.cFileName[0] == '.') continue;
        hop_buffer_cut(&path, start);
        hop_buffer_printf(&path, "%s%s", found.cFileName, pattern + end);
        if (!path.failed) add_matches(list, path.bytes, start + strlen(found.cFileName));
    }
    if (search != INVALID_HANDLE_VALUE) FindClose(search);
    list->failed |= path.failed;
    hop_buffer_free(&path);
}

static int compare_words(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void host_expand_wildcards(int *argc, char ***argv) {
    static words list;
    bool literal = false;
    for (char **word = *argv; word < *argv + *argc; word++) {
        size_t first = list.count;
        literal |= strcmp(*word, "--") == 0;
        if (!literal && strpbrk(*word, "*?")) add_matches(&list, *word, 0);
        if (list.count == first)
            add_word(&list, *word);
        else
            qsort((void *)(list.at + first), list.count - first, sizeof *list.at, compare_words);
    }
    if (list.failed) return;
    *argc = (int)list.count;
    *argv = list.at;
}
