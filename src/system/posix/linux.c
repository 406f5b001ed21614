/* All that needs Linux. plain.c is for other systems. */
#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <malloc.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "system/kernel.h"
#include "system/resources.h"

/* ---- This process's share of the machine ----------------------------------------------------- */

#define UNKNOWN UINT64_MAX

static uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }

static uint64_t left_of(uint64_t limit, uint64_t used) {
    return used == UNKNOWN ? limit : limit - least(limit, used);
}

/* Copies what follows `key` on the first line of folder/name that holds it. */
static bool read_after(const char *folder, const char *name, const char *key, char rest[PATH_MAX]) {
    char line[PATH_MAX];
    if (snprintf(line, sizeof line, "%s/%s", folder, name) >= (int)sizeof line) return false;
    FILE *file = fopen(line, "re");
    if (!file) return false;
    const char *found = NULL;
    while (!found && fgets(line, sizeof line, file)) found = strstr(line, key);
    fclose(file);
    if (!found) return false;
    found += strlen(key);
    snprintf(rest, PATH_MAX, "%.*s", (int)strcspn(found, "\n"), found);
    return true;
}

static uint64_t read_number(const char *folder, const char *name, const char *key) {
    char rest[PATH_MAX], *end = NULL;
    if (!read_after(folder, name, key, rest)) return UNKNOWN;
    long long number = strtoll(rest, &end, 10);
    return end == rest || number < 0 ? UNKNOWN : (uint64_t)number;
}

/* The least that `measure` finds in this process's cgroup and those above it. `key` picks the
 * line of /proc/self/cgroup. */
static uint64_t least_in_cgroups(const char *mount, const char *key,
                                 uint64_t (*measure)(const char *folder)) {
    char group[PATH_MAX], folder[PATH_MAX + 32];
    if (!read_after("/proc/self", "cgroup", key, group)) return UNKNOWN;
    snprintf(folder, sizeof folder, "%s%s/", mount, strcmp(group, "/") == 0 ? "" : group);
    uint64_t result = UNKNOWN;
    for (char *slash; (slash = strrchr(folder + strlen(mount), '/'));) {
        *slash = '\0';
        result = least(result, measure(folder));
    }
    return result;
}

/* Idle cached files count as used, but the kernel drops them on demand. */
static uint64_t memory_left(const char *folder, const char *limit_file, const char *usage_file) {
    uint64_t limit = read_number(folder, limit_file, "");
    if (limit == UNKNOWN) return UNKNOWN;
    uint64_t used = read_number(folder, usage_file, "");
    if (used == UNKNOWN) return limit;
    return left_of(limit, left_of(used, read_number(folder, "memory.stat", "inactive_file ")));
}

static uint64_t memory_left_v2(const char *folder) {
    return memory_left(folder, "memory.max", "memory.current");
}

static uint64_t memory_left_v1(const char *folder) {
    return memory_left(folder, "memory.limit_in_bytes", "memory.usage_in_bytes");
}

static uint64_t cores_in_quota(uint64_t quota, uint64_t period) {
    return quota == UNKNOWN || period == UNKNOWN || period == 0 ? UNKNOWN
                                                                : (quota + period - 1) / period;
}

static uint64_t cores_v2(const char *folder) {
    return cores_in_quota(read_number(folder, "cpu.max", ""), read_number(folder, "cpu.max", " "));
}

static uint64_t cores_v1(const char *folder) {
    return cores_in_quota(read_number(folder, "cpu.cfs_quota_us", ""),
                          read_number(folder, "cpu.cfs_period_us", ""));
}

int usable_cores(void) {
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    uint64_t cores = online > 0 ? (uint64_t)online : 1;
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = (uint64_t)CPU_COUNT(&allowed);
    cores = least(cores, least_in_cgroups("/sys/fs/cgroup", "0::", cores_v2));
    cores = least(cores, least_in_cgroups("/sys/fs/cgroup/cpu", "cpuacct:", cores_v1));
    return cores > 0 ? (int)cores : 1;
}

static uint64_t read_kibibytes(const char *name, const char *key) {
    uint64_t number = read_number("/proc", name, key);
    return number == UNKNOWN ? UNKNOWN : number * 1024;
}

static uint64_t left_by_ulimit(struct rlimit limit, const char *usage_key) {
    if (limit.rlim_cur == RLIM_INFINITY) return UNKNOWN;
    return left_of(limit.rlim_cur, read_kibibytes("self/status", usage_key));
}

size_t available_memory(void) {
    uint64_t bytes = read_kibibytes("meminfo", "MemAvailable:");
    if (bytes == UNKNOWN && sysconf(_SC_PHYS_PAGES) > 0)
        bytes = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    bytes = least(bytes, least_in_cgroups("/sys/fs/cgroup", "0::", memory_left_v2));
    bytes = least(bytes, least_in_cgroups("/sys/fs/cgroup/memory", ":memory:", memory_left_v1));
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0) bytes = least(bytes, left_by_ulimit(limit, "VmSize:"));
    if (getrlimit(RLIMIT_DATA, &limit) == 0) bytes = least(bytes, left_by_ulimit(limit, "VmData:"));
    return (size_t)least(bytes, SIZE_MAX);
}

void keep_threads_lean(void) {
#ifdef __GLIBC__
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
}

/* ---- Other processes ------------------------------------------------------------------------- */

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
