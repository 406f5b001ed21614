/* Three processes take part. The caller only waits. Its child, the keeper, answers for every
 * process below it, and does the tidying, which a signal handler could not do safely. The keeper's
 * child does the work. */
#include "run/keeper.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "run/process.h"
#include "system/kernel.h"
#include "system/message.h"
#include "system/signals.h"

enum { SIGNALLED = 128, OPEN_FOLDERS = 16 };

static _Atomic pid_t keeper;

static int exit_status(int status) {
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
}

static int cannot_start(void) {
    print_error("cannot start a process: %s", strerror(errno));
    return HOP_INVALID;
}

static bool make_temporary_folder(char folder[PATH_MAX]) {
    const char *place = getenv("TMPDIR");
    if (!place || !*place) place = "/tmp";
    char whole[PATH_MAX];
    errno = ENAMETOOLONG;
    if (realpath(place, whole) &&
        snprintf(folder, PATH_MAX, "%s/hoppath-XXXXXX", whole) < PATH_MAX && mkdtemp(folder))
        return true;
    print_error("cannot make a temporary folder in '%s': %s", shown(place).text, strerror(errno));
    return false;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)about, (void)kind, (void)place;
    remove(path);
    return 0;
}

/* Ends the walk with 1 at a folder that can be entered only now. */
static int unlock_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)place;
    if ((kind != FTW_D && kind != FTW_DNR) || (about->st_mode & S_IRWXU) == S_IRWXU) return 0;
    struct stat after;
    return chmod(path, S_IRWXU) == 0 && kind == FTW_DNR && stat(path, &after) == 0 &&
           after.st_mode != about->st_mode;
}

/* A program may have left folders that their owner cannot read or write. */
static void remove_folder(const char *folder) {
    while (nftw(folder, unlock_entry, OPEN_FOLDERS, FTW_PHYS | FTW_MOUNT) == 1) continue;
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

static void on_child_end(int number) { (void)number; }

/* Passes SIGTERM on, and buries orphans as they end. */
static int wait_for_worker(pid_t worker) {
    /* macOS drops a signal that has no handler and is ignored by default, even a blocked one. */
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = on_child_end}, NULL);
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGTERM);
    sigaddset(&awaited, SIGCHLD);
    for (;;) {
        int status = 0, number = 0;
        for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
            if (ended == worker) return exit_status(status);
        if (sigwait(&awaited, &number) == 0 && number == SIGTERM) {
            kill(worker, SIGTERM);
            kill(worker, SIGCONT);
        }
    }
}

static int keep(kept_work *work, const void *context, pid_t caller) {
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    signal(SIGTERM, SIG_DFL);
    signals_install();
    adopt_orphans();
    char folder[PATH_MAX];
    if (!make_temporary_folder(folder)) return HOP_INVALID;

    pid_t self = getpid(), worker = fork();
    if (worker == 0) {
        run_prepare(USUAL_STACK_BYTES); /* macOS lets no other thread do it */
        end_with_parent(self);
        pthread_sigmask(SIG_SETMASK, &before, NULL);
        signals_hold(false);
        exit(work(context, folder));
    }
    setpgid(0, 0); /* so as to outlive a kill of the caller's whole group */
    end_with_parent(caller);
    int status = worker < 0 ? cannot_start() : wait_for_worker(worker);
    kill_orphans();
    remove_folder(folder);
    return status;
}

static void stop_keeper(void) {
    kill(keeper, SIGTERM);
    waitpid(keeper, NULL, 0);
}

int run_kept(kept_work *work, const void *context) {
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, no exit status could be had */
    fflush(NULL);
    signals_hold(true);
    pid_t caller = getpid();
    keeper = fork();
    if (keeper == 0) _exit(keep(work, context, caller));
    if (keeper > 0) signals_call_on_interrupt(stop_keeper);
    signals_hold(false);
    if (keeper < 0) return cannot_start();
    int status = 0;
    while (waitpid(keeper, &status, 0) < 0 && errno == EINTR) continue;
    signals_call_on_interrupt(NULL);
    return exit_status(status);
}
