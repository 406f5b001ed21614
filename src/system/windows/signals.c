/* Windows runs the handler in a new thread while the others go on. It takes a lock and keeps it, so
 * that they stop before they can free or replace what it tidies. */
#include "system/signals.h"

#include "system/progress.h"
#include "system/windows/console.h"

static CRITICAL_SECTION lock;
static const char *doomed_file;
static void (*extra_tidying)(void);

static BOOL WINAPI on_interrupt(DWORD event) {
    (void)event;
    EnterCriticalSection(&lock);
    if (doomed_file) DeleteFileA(doomed_file);
    if (extra_tidying) extra_tidying();
    progress_erase();
    console_end();
    ExitProcess(STATUS_CONTROL_C_EXIT);
}

void signals_install(void) {
    InitializeCriticalSection(&lock);
    SetConsoleCtrlHandler(on_interrupt, TRUE);
}

void signals_hold(bool hold) {
    if (hold)
        EnterCriticalSection(&lock);
    else
        LeaveCriticalSection(&lock);
}

void signals_remove_on_interrupt(const char *path) {
    signals_hold(true);
    doomed_file = path;
    signals_hold(false);
}

void signals_call_on_interrupt(void (*tidy)(void)) {
    signals_hold(true);
    extra_tidying = tidy;
    signals_hold(false);
}
