/* The work is done in this process. Its programs die with it however it ends (child.c), but the
 * folder stays if it is killed outright. */
#include "run/keeper.h"

#include <errno.h>

#include "run/windows/launch.h"
#include "system/message.h"
#include "system/signals.h"

enum { REMOVAL_TRIES = 20, REMOVAL_PAUSE_MILLISECONDS = 50 };

static char folder[PATH_ROOM];

/* It never follows a link. `path` is as it was afterwards.
 * NOLINTNEXTLINE(misc-no-recursion): each level adds to a path of at most PATH_ROOM */
static bool remove_tree(char path[PATH_ROOM], DWORD attributes) {
    bool is_folder = attributes & FILE_ATTRIBUTE_DIRECTORY;
    bool is_plain = !(attributes & FILE_ATTRIBUTE_REPARSE_POINT);
    size_t size = strlen(path);
    if (is_folder && is_plain && size + 1 + MAX_PATH < PATH_ROOM) {
        WIN32_FIND_DATAA entry;
        memcpy(path + size, "/*", sizeof "/*");
        HANDLE search = FindFirstFileA(path, &entry);
        for (bool more = search != INVALID_HANDLE_VALUE; more;
             more = FindNextFileA(search, &entry)) {
            if (!strcmp(entry.cFileName, ".") || !strcmp(entry.cFileName, "..")) continue;
            memcpy(path + size + 1, entry.cFileName, strlen(entry.cFileName) + 1);
            remove_tree(path, entry.dwFileAttributes);
        }
        if (search != INVALID_HANDLE_VALUE) FindClose(search);
        path[size] = '\0';
    }
    if (is_plain && (attributes & FILE_ATTRIBUTE_READONLY))
        SetFileAttributesA(path, FILE_ATTRIBUTE_NORMAL);
    return is_folder ? RemoveDirectoryA(path) : DeleteFileA(path);
}

/* A virus scanner may hold a new program for a moment. */
static void remove_folder(void) {
    char path[PATH_ROOM];
    memcpy(path, folder, sizeof path);
    for (int i = 0; i < REMOVAL_TRIES && !remove_tree(path, FILE_ATTRIBUTE_DIRECTORY); i++)
        Sleep(REMOVAL_PAUSE_MILLISECONDS);
}

static void tidy_up(void) {
    stop_every_child();
    remove_folder();
}

/* Under its short name, which is in ASCII: the usual place is named for the user, and many
 * compilers cannot open a path outside the system's code page. */
static bool make_temporary_folder(void) {
    char place[PATH_ROOM] = "", brief[PATH_ROOM];
    GetTempPathA(sizeof place, place);
    DWORD size = GetShortPathNameA(place, brief, sizeof brief);
    char name[2 * PATH_ROOM];
    snprintf(name, sizeof name, "%s/hoppath-XXXXXX", size && size < sizeof brief ? brief : place);
    errno = ENAMETOOLONG;
    if (find_whole_path(name, folder) && make_unique_folder(folder)) return true;
    print_error("cannot make a temporary folder in '%s': %s", shown(place).text, strerror(errno));
    return false;
}

int run_kept(kept_work *work, const void *context) {
    if (!make_temporary_folder()) return HOP_INVALID;
    signals_call_on_interrupt(tidy_up);
    int status = work(context, folder);
    remove_folder();
    signals_call_on_interrupt(NULL);
    return status;
}
