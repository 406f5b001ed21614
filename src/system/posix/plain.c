/* What linux.c does, for macOS and any other POSIX system. */
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "system/kernel.h"
#include "system/resources.h"

enum { MOST_GROUPS = 1024, WATCHER_STACK = 256 << 10 };

const double measure_seconds = 0.1;

static pthread_mutex_t starts = PTHREAD_MUTEX_INITIALIZER;
static _Atomic pid_t *groups; /* shared with the process that adopts them; 0 is a free place */
static pid_t watched_parent;

/* ---- This process's share of the machine ----------------------------------------------------- */

int usable_cores(void) {
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

static uint64_t within_limit(uint64_t bytes, struct rlimit limit) {
    return limit.rlim_cur != RLIM_INFINITY && limit.rlim_cur < bytes ? limit.rlim_cur : bytes;
}

/* How much is in use cannot be asked, so a quarter is taken to be. */
size_t available_memory(void) {
    long pages = sysconf(_SC_PHYS_PAGES);
    uint64_t bytes = pages > 0 ? (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE) : UINT64_MAX;
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0) bytes = within_limit(bytes, limit);
    if (getrlimit(RLIMIT_DATA, &limit) == 0) bytes = within_limit(bytes, limit);
    bytes -= bytes / 4;
    return bytes < SIZE_MAX ? (size_t)bytes : SIZE_MAX;
}

void keep_threads_lean(void) {}

/* ---- Other processes ------------------------------------------------------------------------- */

/* "[days-][hours:]minutes:seconds", where the seconds may have a fraction. */
static double read_time(char *at) {
    double days = 0, seconds = strtod(at, &at);
    if (*at == '-') {
        days = seconds;
        seconds = strtod(at + 1, &at);
    }
    while (*at == ':') seconds = 60 * seconds + strtod(at + 1, &at);
    return 24 * 3600 * days + seconds;
}

/* Without ps, a program is taken to be asleep, and so is timed by the clock. */
group_usage measure_group(pid_t group) {
    group_usage usage = {.asleep = true};
    hold_starts(true);
    /* NOLINTNEXTLINE(cert-env33-c): the command is fixed */
    FILE *list = popen("LC_ALL=C PATH=/bin:/usr/bin:$PATH "
                       "ps -A -o pgid= -o rss= -o state= -o time= 2>/dev/null",
                       "r");
    if (list) fcntl(fileno(list), F_SETFD, FD_CLOEXEC);
    hold_starts(false);
    if (!list) return usage;
    for (char line[128], *at; fgets(line, sizeof line, list);) {
        if (strtol(line, &at, 10) != group) continue;
        usage.memory += (size_t)strtoul(at, &at, 10) << 10;
        at += strspn(at, " ");
        if (*at == 'R' || *at == 'D' || *at == 'U') usage.asleep = false;
        usage.seconds += read_time(at + strcspn(at, " "));
    }
    pclose(list);
    return usage;
}

bool open_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

void hold_starts(bool held) { (held ? pthread_mutex_lock : pthread_mutex_unlock)(&starts); }

void fix_addresses(bool fixed) { (void)fixed; }

static void *watch_parent(void *unused) {
    while (getppid() == watched_parent) nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
    kill(getpid(), SIGTERM);
    return unused;
}

void end_with_parent(pid_t parent) {
    watched_parent = parent;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, WATCHER_STACK);
    pthread_t watcher;
    if (pthread_create(&watcher, &attributes, watch_parent, NULL) == 0) pthread_detach(watcher);
    pthread_attr_destroy(&attributes);
}

void adopt_orphans(void) {
    void *shared = mmap(NULL, MOST_GROUPS * sizeof *groups, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANON, -1, 0);
    if (shared != MAP_FAILED) groups = shared;
}

void note_group(pid_t group, bool lasts) {
    for (size_t i = 0; groups && i < MOST_GROUPS; i++) {
        pid_t expected = lasts ? 0 : group;
        if (atomic_compare_exchange_strong(&groups[i], &expected, lasts ? group : 0)) return;
    }
}

void kill_orphans(void) {
    for (size_t i = 0; groups && i < MOST_GROUPS; i++)
        if (groups[i]) kill(-groups[i], SIGKILL);
}
