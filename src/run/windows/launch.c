/* From a list of words to CreateProcess, which takes one line that the program parts again. */
#include "run/windows/launch.h"

#include <errno.h>
#include <stdlib.h>

#include "base/memory.h"
#include "run/words.h"
#include "system/message.h"

#ifndef PROC_THREAD_ATTRIBUTE_JOB_LIST
#define PROC_THREAD_ATTRIBUTE_JOB_LIST 0x2000D
#endif

/* ---- The command line ------------------------------------------------------------------------ */

/* As the C runtime reads it: backslashes are doubled only before a quote. A word with anything but
 * plain characters is quoted, which also keeps cmd.exe from acting on & | < > ^ ( ). */
static void add_word(hop_buffer *line, const char *word) {
    bool is_plain = *word;
    for (const char *at = word; *at; at++)
        is_plain &= hop_is_letter(*at) || hop_is_digit(*at) || hop_is_one_of(*at, "-+_.:/\\");
    if (is_plain) {
        hop_buffer_add(line, word);
        return;
    }
    hop_buffer_add_char(line, '"');
    for (const char *at = word;; at++) {
        size_t slashes = strspn(at, "\\");
        at += slashes;
        if (!*at || *at == '"') slashes = 2 * slashes + (*at == '"');
        while (slashes--) hop_buffer_add_char(line, '\\');
        if (!*at) break;
        hop_buffer_add_char(line, *at);
    }
    hop_buffer_add_char(line, '"');
}

/* A batch file is run by cmd.exe, which then replaces `path`. No quoting hides these characters
 * from it, so a word that has one is refused. */
static bool write_line(char *const *argv, char path[PATH_ROOM], hop_buffer *line,
                       run_result *result) {
    bool is_batch = is_batch_file(path);
    if (is_batch) hop_buffer_add(line, "cmd.exe /d /v:off /s /c \"");
    for (size_t i = 0; argv[i]; i++) {
        const char *word = i ? argv[i] : path;
        if (is_batch && strpbrk(word, "\"%\r\n")) {
            result->code = EINVAL;
            result->cause = hop_message_of("a batch file cannot be given '%s': it holds a quote, a "
                                           "percent sign or a line break",
                                           shown(word).text);
            return false;
        }
        if (i) hop_buffer_add_char(line, ' ');
        add_word(line, word);
    }
    if (!is_batch) return true;
    hop_buffer_add_char(line, '"');
    UINT size = GetSystemDirectoryA(path, MAX_PATH);
    snprintf(path + size, PATH_ROOM - size, "\\cmd.exe");
    return true;
}

/* ---- The environment ------------------------------------------------------------------------- */

static bool has_same_name(const char *entry, const char *other) {
    return !_strnicmp(entry, other, strcspn(entry + 1, "=") + 2);
}

/* Names ignore case, and the first of each counts. The program's folder joins PATH, where a
 * compiler's parts look for their DLLs. */
static hop_buffer environment_block(char *const *entries, const char *path) {
    hop_buffer block = {0};
    const char *inherited = getenv("PATH");
    hop_buffer_printf(&block, "PATH=%.*s;%s", (int)(file_name_of(path) - path), path,
                      inherited ? inherited : "");
    hop_buffer_add_char(&block, '\0');
    for (size_t i = 0; entries[i]; i++) {
        bool is_new = *entries[i] && !has_same_name("PATH=", entries[i]);
        for (size_t j = 0; is_new && j < i; j++) is_new = !has_same_name(entries[i], entries[j]);
        if (is_new) hop_buffer_add_bytes(&block, entries[i], strlen(entries[i]) + 1);
    }
    return block;
}

/* ---- Starting -------------------------------------------------------------------------------- */

/* With a zero after it; NULL if memory ran out. */
static wchar_t *widen(hop_span text) {
    wchar_t *wide = hop_alloc(NULL, text.size + 1, sizeof *wide, NULL);
    if (wide) MultiByteToWideChar(CP_UTF8, 0, text.at, (int)text.size, wide, (int)text.size);
    return wide;
}

static int errno_of(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return ENOENT;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_COMMITMENT_LIMIT: return ENOMEM;
    case ERROR_FILENAME_EXCED_RANGE: return E2BIG;
    case ERROR_BAD_FORMAT:
    case ERROR_BAD_EXE_FORMAT:
    case ERROR_EXE_MACHINE_TYPE_MISMATCH: return ENOEXEC;
    default: return EACCES;
    }
}

enum { APPLICATION, LINE, ENVIRONMENT, FOLDER, TEXTS };

/* The program is in its job from the first, and inherits nothing but its streams. In a process
 * group of its own it is deaf to Ctrl-C, which would pass for a crash. */
static int create(wchar_t *const texts[TEXTS], HANDLE job, HANDLE streams[3],
                  PROCESS_INFORMATION *started) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 2, 0, &size);
    STARTUPINFOEXW start = {.StartupInfo = {.cb = sizeof start,
                                            .dwFlags = STARTF_USESTDHANDLES,
                                            .hStdInput = streams[0],
                                            .hStdOutput = streams[1],
                                            .hStdError = streams[2]},
                            .lpAttributeList = hop_alloc(NULL, size, 1, NULL)};
    LPPROC_THREAD_ATTRIBUTE_LIST list = start.lpAttributeList;
    int fault = ENOMEM;
    if (list && InitializeProcThreadAttributeList(list, 2, 0, &size)) {
        size_t count = streams[1] == streams[2] ? 2 : 3;
        bool made = UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams,
                                              count * sizeof *streams, NULL, NULL) &&
                    UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, &job,
                                              sizeof job, NULL, NULL) &&
                    CreateProcessW(texts[APPLICATION], texts[LINE], NULL, NULL, TRUE,
                                   EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT |
                                       CREATE_NEW_PROCESS_GROUP,
                                   texts[ENVIRONMENT], *texts[FOLDER] ? texts[FOLDER] : NULL,
                                   &start.StartupInfo, started);
        fault = made ? 0 : errno_of(GetLastError());
        DeleteProcThreadAttributeList(list);
    }
    hop_free(NULL, list);
    return fault;
}

bool launch(const run_order *order, HANDLE job, HANDLE streams[3], PROCESS_INFORMATION *started,
            run_result *result) {
    char path[PATH_ROOM];
    result->code = ENOENT;
    if (!find_tool(order->argv[0], path)) return false;
    hop_buffer line = {0}, block = environment_block(order->environment, path);
    if (write_line(order->argv, path, &line, result)) {
        wchar_t *texts[TEXTS] = {[APPLICATION] = widen(hop_span_of(path)),
                                 [LINE] = widen(hop_buffer_span(&line)),
                                 [ENVIRONMENT] = widen(hop_buffer_span(&block)),
                                 [FOLDER] = widen(hop_span_of(order->folder ? order->folder : ""))};
        bool is_whole = !line.failed && !block.failed;
        for (int i = 0; i < TEXTS; i++) is_whole &= texts[i] != NULL;
        result->code = is_whole ? create(texts, job, streams, started) : ENOMEM;
        for (int i = 0; i < TEXTS; i++) hop_free(NULL, texts[i]);
    }
    hop_buffer_free(&line);
    hop_buffer_free(&block);
    return !result->code;
}
