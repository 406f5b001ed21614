#include "system/resources.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

int usable_cores(void) {
    DWORD_PTR allowed = 0, all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    return allowed ? __builtin_popcountll(allowed) : 1;
}

/* Windows promises no memory that it cannot back, so the page file sets a limit too. */
size_t available_memory(void) {
    MEMORYSTATUSEX memory = {.dwLength = sizeof memory};
    if (!GlobalMemoryStatusEx(&memory)) return (size_t)-1;
    return memory.ullAvailPhys < memory.ullAvailPageFile ? memory.ullAvailPhys
                                                         : memory.ullAvailPageFile;
}

void keep_threads_lean(void) {}
