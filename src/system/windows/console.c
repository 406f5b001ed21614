/* The C runtime writes a byte at a time, which the console would read in its own code page, and
 * changing that page would outlast a killed process. So the streams go into a pipe, and a thread
 * passes whole characters on as UTF-16. One pipe for both streams keeps them in order. */
#include "system/windows/console.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <string.h>

#include "base/text/utf8.h"
#include "system/terminal.h"

enum { CHUNK = 4096, CONTROL_D = 4, CONTROL_Z = 26 };

static HANDLE screen;
static _Atomic(HANDLE) relay;
static DWORD mode_found;
static bool is_relayed[3], takes_escapes;
static int relay_input;

bool is_console(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode);
}

/* All but a last character that is still arriving. */
static int whole_characters(const char *bytes, int size) {
    for (int back = 1; back < HOP_UTF8_LONGEST && back <= size; back++) {
        if (hop_utf8_continues(bytes[size - back])) continue;
        unsigned char lead = (unsigned char)bytes[size - back];
        int length = 1 + (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
        return back < length ? size - back : size;
    }
    return size;
}

static DWORD WINAPI relay_to_screen(void *unused) {
    (void)unused;
    char bytes[CHUNK];
    wchar_t wide[CHUNK];
    for (int size = 0, got;
         (got = _read(relay_input, bytes + size, (unsigned)(CHUNK - size))) > 0;) {
        size += got;
        int whole = whole_characters(bytes, size);
        DWORD units = (DWORD)MultiByteToWideChar(CP_UTF8, 0, bytes, whole, wide, CHUNK);
        if (units) WriteConsoleW(screen, wide, units, &units, NULL);
        size -= whole;
        memmove(bytes, bytes + whole, (size_t)size);
    }
    return 0;
}

void console_begin(void) {
    bool shown[] = {false, is_console(handle_of(1)), is_console(handle_of(2))};
    int ends[2];
    HANDLE self = GetCurrentProcess();
    if ((!shown[1] && !shown[2]) || _pipe(ends, CHUNK, _O_BINARY | _O_NOINHERIT) != 0) return;
    DuplicateHandle(self, handle_of(shown[1] ? 1 : 2), self, &screen, 0, FALSE,
                    DUPLICATE_SAME_ACCESS);
    relay_input = ends[0];
    relay = CreateThread(NULL, 0, relay_to_screen, NULL, 0, NULL);
    for (int descriptor = 1; relay && descriptor <= 2; descriptor++) {
        is_relayed[descriptor] = shown[descriptor] && _dup2(ends[1], descriptor) == 0;
        /* A program that held the pipe would keep console_end waiting. */
        SetHandleInformation(handle_of(descriptor), HANDLE_FLAG_INHERIT, 0);
    }
    _close(ends[1]);
    takes_escapes = relay && GetConsoleMode(screen, &mode_found) &&
                    SetConsoleMode(screen, mode_found | ENABLE_PROCESSED_OUTPUT |
                                               ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    if (is_relayed[1]) setvbuf(stdout, NULL, _IONBF, 0);
}

void console_end(void) {
    HANDLE thread = atomic_exchange(&relay, NULL);
    if (!thread) return;
    /* After Ctrl-C the main thread is still writing, so the descriptors stay open. */
    int nowhere = _open("NUL", _O_WRONLY);
    for (int descriptor = 1; descriptor <= 2; descriptor++)
        if (is_relayed[descriptor] && _dup2(nowhere, descriptor) != 0) _close(descriptor);
    WaitForSingleObject(thread, INFINITE);
    if (takes_escapes) SetConsoleMode(screen, mode_found);
}

terminal_facts terminal_about(FILE *stream) {
    int descriptor = _fileno(stream);
    if (descriptor < 0) return (terminal_facts){0};
    if (descriptor > 2 || !is_relayed[descriptor])
        return (terminal_facts){.is_one = is_console(handle_of(descriptor))};
    CONSOLE_SCREEN_BUFFER_INFO about;
    bool sized = GetConsoleScreenBufferInfo(screen, &about);
    return (terminal_facts){.is_one = true,
                            .escapes = takes_escapes,
                            .columns = sized ? about.srWindow.Right - about.srWindow.Left + 1 : 0};
}

int64_t console_read(HANDLE keyboard, char *bytes, size_t room) {
    static char line[3 * CHUNK];
    static size_t size, taken;
    if (taken == size) {
        wchar_t wide[CHUNK];
        DWORD units = 0;
        CONSOLE_READCONSOLE_CONTROL control = {sizeof control, .dwCtrlWakeupMask = 1 << CONTROL_D};
        SetLastError(0);
        bool read = ReadConsoleW(keyboard, wide, CHUNK, &units, &control);
        /* Ctrl-C is no end of the input: its handler is about to end the process. */
        if (!units && GetLastError() == ERROR_OPERATION_ABORTED) Sleep(INFINITE);
        if (!read) {
            errno = EIO;
            return -1;
        }
        if (!units || wide[0] == CONTROL_D || wide[0] == CONTROL_Z) return 0;
        units -= wide[units - 1] == CONTROL_D;
        size = (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, (int)units, line, sizeof line, NULL,
                                           NULL);
        taken = 0;
    }
    size_t given = size - taken < room ? size - taken : room;
    memcpy(bytes, line + taken, given);
    taken += given;
    return (int64_t)given;
}
