/* A Windows console, made to behave as a UTF-8 terminal whatever its code page. */
#ifndef HOP_SYSTEM_WINDOWS_CONSOLE_H
#define HOP_SYSTEM_WINDOWS_CONSOLE_H

#include <io.h>
#include <stdbool.h>
#include <stdint.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static inline HANDLE handle_of(int descriptor) {
    return (HANDLE)_get_osfhandle(descriptor); // NOLINT(performance-no-int-to-ptr)
}

/* Unlike isatty, this is false of NUL. */
bool is_console(HANDLE handle);

/* Takes over those of standard output and standard error that go to the console. */
void console_begin(void);

/* Waits until all that was written is shown, and leaves the console as it was found. */
void console_end(void);

/* What is typed, as UTF-8. Ctrl-D, or Ctrl-Z and Enter, at the start of a line gives 0. */
int64_t console_read(HANDLE keyboard, char *bytes, size_t room);

#endif
