/* All that needs Linux. plain.c is for other systems. */
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "system/kernel.h"

/* Fields of a stat file, numbered as in proc(5). */
enum { PARENT = 4, USER_TIME = 14, CHILDREN_SYSTEM_TIME = 17, THREADS = 20, RESIDENT_PAGES = 24 };

const double measure_seconds = 0.02;

typedef struct process_stat {
    char state;
    long long field[RESIDENT_PAGES + 1];
} process_stat;

/* The next entry that is a number, or 0. */
static pid_t next_id(DIR *folder) {
    for (const struct dirent *entry; (entry = readdir(folder));) {
        pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
        if (id > 0) return id;
    }
    return 0;
}

static bool read_stat(DIR *folder, pid_t id, process_stat *stat) {
    char text[1024];
    snprintf(text, sizeof text, "%d/stat", id);
    int file = openat(dirfd(folder), text, O_RDONLY | O_CLOEXEC);
    if (file < 0) return false;
    ssize_t size = read(file, text, sizeof text - 1);
    close(file);
    text[size > 0 ? size : 0] = '\0';
    char *at = strrchr(text, ')'); /* the name before it may hold anything */
    if (!at || strlen(at) < 3) return false;
    *stat = (process_stat){.state = at[2]};
    at += 3;
    for (int i = PARENT; i <= RESIDENT_PAGES; i++) stat->field[i] = strtoll(at, &at, 10);
    return true;
}

static bool is_awake(const process_stat *stat) { return stat->state == 'R' || stat->state == 'D'; }

static bool has_thread_awake(pid_t id) {
    char path[48];
    snprintf(path, sizeof path, "/proc/%d/task", id);
    DIR *threads = opendir(path);
    if (!threads) return true;
    bool awake = false;
    process_stat stat;
    for (pid_t thread; !awake && (thread = next_id(threads));)
        awake = read_stat(threads, thread, &stat) && is_awake(&stat);
    closedir(threads);
    return awake;
}

group_usage measure_group(pid_t group) {
    DIR *all = opendir("/proc");
    if (!all) return (group_usage){0};
    long long ticks = 0, pages = 0;
    bool seen = false, awake = false;
    process_stat stat;
    for (pid_t id; (id = next_id(all));) {
        if (getpgid(id) != group || !read_stat(all, id, &stat)) continue;
        for (int i = USER_TIME; i <= CHILDREN_SYSTEM_TIME; i++) ticks += stat.field[i];
        pages += stat.field[RESIDENT_PAGES];
        awake = awake || is_awake(&stat) || (stat.field[THREADS] > 1 && has_thread_awake(id));
        seen = true;
    }
    closedir(all);
    return (group_usage){.seconds = (double)ticks / (double)sysconf(_SC_CLK_TCK),
                         .memory = (size_t)pages * (size_t)sysconf(_SC_PAGESIZE),
                         .asleep = seen && !awake};
}

bool open_pipe(int ends[2]) { return pipe2(ends, O_CLOEXEC) == 0; }

void hold_starts(bool held) { (void)held; }

void fix_addresses(bool fixed) {
    static _Thread_local int usual = -1;
    if (fixed) usual = personality(0xffffffff); /* which only asks */
    if (usual != -1) personality((unsigned long)(usual | (fixed ? ADDR_NO_RANDOMIZE : 0)));
}

void end_with_parent(pid_t parent) {
    prctl(PR_SET_PDEATHSIG, (unsigned long)SIGTERM);
    if (getppid() != parent) kill(getpid(), SIGTERM);
}

/* Every orphan below this process becomes its child, so groups need no noting. */
void adopt_orphans(void) { prctl(PR_SET_CHILD_SUBREAPER, 1UL); }

void note_group(pid_t group, bool lasts) { (void)group, (void)lasts; }

static size_t kill_children(void) {
    DIR *all = opendir("/proc");
    if (!all) return 0;
    size_t count = 0;
    pid_t self = getpid();
    process_stat stat;
    for (pid_t id; (id = next_id(all));)
        if (read_stat(all, id, &stat) && stat.field[PARENT] == self) count += !kill(id, SIGKILL);
    closedir(all);
    return count;
}

void kill_orphans(void) {
    while (kill_children()) wait(NULL);
}
