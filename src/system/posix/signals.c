#include "system/signals.h"

#include <signal.h>
#include <stddef.h>
#include <unistd.h>

#include "system/progress.h"

typedef void tidy_fn(void);

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static const char *_Atomic doomed_file;
static tidy_fn *_Atomic extra_tidying;

static void on_interrupt(int number) {
    tidy_fn *tidy = extra_tidying;
    const char *path = doomed_file;
    if (path) unlink(path);
    if (tidy) tidy();
    progress_erase();
    signal(number, SIG_DFL);
    raise(number);
}

/* Unlike SIG_IGN, a handler is not passed on through exec. */
static void on_failed_write(int number) { (void)number; }

static void handle(int number, void (*handler)(int)) {
    struct sigaction action;
    /* What nohup or a background job ignores stays ignored. */
    if (sigaction(number, NULL, &action) != 0 || action.sa_handler == SIG_IGN) return;
    action = (struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void signals_install(void) {
    for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++)
        handle(interrupts[i], on_interrupt);
    handle(SIGPIPE, on_failed_write);
    handle(SIGXFSZ, on_failed_write);
}

void signals_remove_on_interrupt(const char *path) { doomed_file = path; }

void signals_call_on_interrupt(void (*tidy)(void)) { extra_tidying = tidy; }

void signals_hold(bool hold) {
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++)
        sigaddset(&set, interrupts[i]);
    pthread_sigmask(hold ? SIG_BLOCK : SIG_UNBLOCK, &set, NULL);
}
