#include "system/resources.h"

#include <limits.h>
#include <sched.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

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
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = (uint64_t)CPU_COUNT(&allowed);
#endif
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
