/* A program for Windows that misbehaves as its first argument says; without one it is wrong. */
#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { MEAL = 100 << 20 };

int _dowildcard = 0; /* the runtime then leaves a * alone */

static void write_words(char **words) {
    FILE *file = fopen("words", "wb");
    while (*words) fprintf(file, "[%s]", *words++);
    fclose(file);
}

static void linger(void) {
    FILE *file = fopen("beats", "ab");
    for (int i = 0; i < 3000; i++) {
        fputc('.', file);
        fflush(file);
        Sleep(20);
    }
}

/* Returns once the other is at work. */
static void leave_one_lingering(void) {
    _spawnl(_P_NOWAIT, "unruly.exe", "unruly", "linger", NULL);
    while (GetFileAttributesA("beats") == INVALID_FILE_ATTRIBUTES) Sleep(20);
}

/* Runs the rest of its command line. Wine takes no TMP from the shell. */
static int run_with_korean_tmp(void) {
    STARTUPINFOW start = {.cb = sizeof start};
    PROCESS_INFORMATION started;
    DWORD status = 99;
    SetEnvironmentVariableW(L"TMP", L"임시 폴더");
    wchar_t *rest = wcsstr(GetCommandLineW(), L" korean ") + wcslen(L" korean ");
    if (CreateProcessW(NULL, rest, NULL, NULL, TRUE, 0, NULL, NULL, &start, &started)) {
        WaitForSingleObject(started.hProcess, INFINITE);
        GetExitCodeProcess(started.hProcess, &status);
    }
    return (int)status;
}

int main(int argc, char **argv) {
    const char *deed = argc > 1 ? argv[1] : "";
    static char *volatile memory;
    volatile int zero = 0;
    if (!strcmp(deed, "korean")) return run_with_korean_tmp();
    if (!strcmp(deed, "fail")) return -1;
    if (!strcmp(deed, "crash")) return *memory;
    if (!strcmp(deed, "divide")) return argc / zero;
    if (!strcmp(deed, "start")) return (int)_spawnl(_P_WAIT, "unruly.exe", "unruly", argv[2], NULL);
    if (!strcmp(deed, "words")) write_words(argv + 2);
    if (!strcmp(deed, "linger")) linger();
    if (!strcmp(deed, "leave")) leave_one_lingering();
    if (!strcmp(deed, "eat")) memset(memory = malloc(MEAL), 1, MEAL);
    if (!strcmp(deed, "eat") || !strcmp(deed, "sleep")) Sleep(60000);
    while (!strcmp(deed, "spin")) zero = 0;
    while (!strcmp(deed, "print")) printf("%4000d\n", 1);
    puts("1");
    return 0;
}
