/* Finding programs: on PATH, and then where installers put them. Never in the current folder, which
 * may hold a class's submissions. */
#include <shlwapi.h>
#include <stdlib.h>

#include "base/arithmetic.h"
#include "run/windows/launch.h"
#include "run/words.h"

/* Lists are parted by '|'. One part of a folder may have a '*'. */
typedef struct tool_home {
    const char *tool, *names, *folders;
} tool_home;

#define COMPILERS                                                                                  \
    "%SystemDrive%/msys64/ucrt64/bin|%SystemDrive%/msys64/mingw64/bin|%SystemDrive%/mingw64/bin|"  \
    "%SystemDrive%/w64devkit/bin|%SystemDrive%/TDM-GCC-*/bin|%SystemDrive%/MinGW/bin|"             \
    "%ProgramData%/mingw64/mingw64/bin|%ProgramFiles%/CodeBlocks/MinGW/bin|"                       \
    "%ProgramFiles(x86)%/CodeBlocks/MinGW/bin|%ProgramFiles(x86)%/Dev-Cpp/MinGW*/bin|"             \
    "%ProgramFiles(x86)%/Embarcadero/Dev-Cpp/TDM-GCC-*/bin"
#define PYTHONS                                                                                    \
    "%SystemRoot%|%LOCALAPPDATA%/Programs/Python/Launcher|%LOCALAPPDATA%/Programs/Python/"         \
    "Python3*|"                                                                                    \
    "%ProgramFiles%/Python3*|%SystemDrive%/Python3*|%USERPROFILE%/*conda3|%ProgramData%/*conda3|"  \
    "%LOCALAPPDATA%/Microsoft/WindowsApps/PythonSoftwareFoundation.Python.3*"
#define JDKS                                                                                       \
    "%JAVA_HOME%/bin|%ProgramFiles%/Java/jdk*/bin|%ProgramFiles%/Eclipse Adoptium/jdk*/bin|"       \
    "%ProgramFiles%/Microsoft/jdk*/bin|%ProgramFiles%/Zulu/*/bin|%USERPROFILE%/.jdks/*/bin"

static const tool_home homes[] = {{"cc", "gcc|cc|clang", COMPILERS},
                                  {"gcc", "gcc", COMPILERS},
                                  {"c++", "g++|c++|clang++", COMPILERS},
                                  {"g++", "g++", COMPILERS},
                                  {"python3", "python3|python|py", PYTHONS},
                                  {"python", "python|py", PYTHONS},
                                  {"py", "py|python", PYTHONS},
                                  {"pypy3", "pypy3|pypy", NULL},
                                  {"javac", "javac", JDKS},
                                  {"node", "node", "%ProgramFiles%/nodejs"},
                                  {"rustc", "rustc", "%USERPROFILE%/.cargo/bin"},
                                  {"go", "go", "%ProgramFiles%/Go/bin"},
                                  {"ruby", "ruby", "%SystemDrive%/Ruby*/bin"}};

static bool has_ending(const char *path, const char *endings) {
    const char *ending = strrchr(path, '.');
    return ending && list_has(endings, hop_span_of(ending));
}

bool is_batch_file(const char *path) { return has_ending(path, ".bat|.cmd"); }

bool is_executable(const char *path) {
    return has_ending(path, ".exe|.com") || is_batch_file(path);
}

/* Windows drops dots and spaces from the end of a name, so only the whole path tells its kind. */
static bool is_program(const char *name, char path[PATH_ROOM]) {
    DWORD size = GetFullPathNameA(name, PATH_ROOM, path, NULL);
    return size && size < PATH_ROOM && is_executable(path) &&
           !(GetFileAttributesA(path) & FILE_ATTRIBUTE_DIRECTORY);
}

/* Takes the next item off a list that is parted by ';', less any quotes around it. */
static bool next_entry(const char **list, hop_span *entry) {
    if (!*list || !**list) return false;
    bool is_quoted = **list == '"';
    *entry = (hop_span){*list + is_quoted, strcspn(*list + is_quoted, is_quoted ? "\"" : ";")};
    *list = entry->at + entry->size + strcspn(entry->at + entry->size, ";");
    *list += **list == ';';
    return true;
}

static bool find_with_ending(const char *stem, char path[PATH_ROOM]) {
    if (is_program(stem, path)) return true;
    const char *endings = getenv("PATHEXT");
    if (!endings || !*endings) endings = ".com;.exe;.bat;.cmd";
    for (hop_span ending; next_entry(&endings, &ending);) {
        char name[2 * PATH_ROOM];
        snprintf(name, sizeof name, "%s%.*s", stem, (int)ending.size, ending.at);
        if (is_program(name, path)) return true;
    }
    return false;
}

static bool is_absolute(hop_span folder) {
    return folder.size > 1 && (folder.at[1] == ':' || hop_starts_with(folder, "\\\\"));
}

/* The python.exe that comes with Windows only opens the Store. */
static bool is_store_stub(const char *path) {
    return StrStrIA(path, "\\WindowsApps\\python.exe") ||
           StrStrIA(path, "\\WindowsApps\\python3.exe");
}

static bool find_in(hop_span folder, const char *names, char path[PATH_ROOM]) {
    for (hop_span name; is_absolute(folder) && next_item(&names, &name);) {
        char stem[PATH_ROOM];
        snprintf(stem, sizeof stem, "%.*s/%.*s", (int)folder.size, folder.at, (int)name.size,
                 name.at);
        if (find_with_ending(stem, path) && !is_store_stub(path)) return true;
    }
    return false;
}

/* Of the folders that match, the one with the highest version in its name. */
static bool find_in_matches(char *pattern, const char *names, char path[PATH_ROOM]) {
    char *star = strchr(pattern, '*');
    if (!star) return find_in(hop_span_of(pattern), names, path);
    char *below = star + strcspn(star, "/");
    if (*below) *below++ = '\0';
    int above = (int)(file_name_of(pattern) - pattern);
    wchar_t best[MAX_PATH] = L"", name[MAX_PATH];
    WIN32_FIND_DATAA entry;
    HANDLE search = FindFirstFileA(pattern, &entry);
    if (search == INVALID_HANDLE_VALUE) return false;
    do {
        char folder[PATH_ROOM], found[PATH_ROOM];
        snprintf(folder, sizeof folder, "%.*s%s/%s", above, pattern, entry.cFileName, below);
        if (MultiByteToWideChar(CP_UTF8, 0, entry.cFileName, -1, name, MAX_PATH) &&
            StrCmpLogicalW(name, best) > 0 && find_in(hop_span_of(folder), names, found)) {
            memcpy(best, name, sizeof best);
            memcpy(path, found, PATH_ROOM);
        }
    } while (FindNextFileA(search, &entry));
    FindClose(search);
    return *best;
}

static bool find_named(const char *tool, char path[PATH_ROOM]) {
    tool_home home = {tool, tool, NULL};
    for (size_t i = 0; i < HOP_LENGTH_OF(homes); i++)
        if (hop_span_is(hop_span_of(tool), homes[i].tool)) home = homes[i];
    const char *list = getenv("PATH");
    for (hop_span folder; next_entry(&list, &folder);)
        if (find_in(folder, home.names, path)) return true;
    for (hop_span folder; next_item(&home.folders, &folder);) {
        char written[MAX_PATH], pattern[PATH_ROOM];
        snprintf(written, sizeof written, "%.*s", (int)folder.size, folder.at);
        DWORD size = ExpandEnvironmentStringsA(written, pattern, PATH_ROOM - 1);
        if (size && size < PATH_ROOM && find_in_matches(pattern, home.names, path)) return true;
    }
    return false;
}

bool find_tool(const char *word, char path[PATH_ROOM]) {
    if (strpbrk(word, "/\\:")) return find_with_ending(word, path);
    /* The java on PATH is often an old runtime, which cannot run what the JDK's javac makes. */
    char javac[PATH_ROOM];
    if (!strcmp(word, "java") && find_named("javac", javac) &&
        find_in((hop_span){javac, (size_t)(file_name_of(javac) - javac)}, word, path))
        return true;
    return find_named(word, path);
}

bool is_installed(const char *tool) {
    char path[PATH_ROOM];
    return find_tool(tool, path);
}
