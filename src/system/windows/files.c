/* The narrow calls take UTF-8, as the command's manifest asks. */
#include "system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "system/windows/console.h"

enum {
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    MOST_AT_ONCE = 1 << 24,
    LONGEST_PATH = 3 * 32768,
    MOST_DRAFT_NAMES = 100
};

const char folder_separators[] = "/\\";

static int errno_of(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_NOT_READY: return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EACCES;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME: return EINVAL;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_NOT_ENOUGH_MEMORY: return ENOMEM;
    case ERROR_INVALID_HANDLE: return EBADF;
    default: return EIO;
    }
}

static bool succeeded(bool result) {
    if (!result) errno = errno_of(GetLastError());
    return result;
}

static file_facts handle_about(HANDLE file) {
    DWORD type = GetFileType(file);
    if (type == FILE_TYPE_PIPE) return (file_facts){.kind = A_PIPE};
    if (type == FILE_TYPE_CHAR) return (file_facts){.kind = A_DEVICE};
    if (!succeeded(type == FILE_TYPE_DISK)) return (file_facts){0};
    /* Some network drives tell nothing, nor does Wine of a file that a Unix shell opened. */
    BY_HANDLE_FILE_INFORMATION about;
    if (!GetFileInformationByHandle(file, &about)) return (file_facts){.kind = A_REGULAR_FILE};
    return (file_facts){.kind = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? A_FOLDER
                                                                                  : A_REGULAR_FILE,
                        .size = (int64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow,
                        .volume = about.dwVolumeSerialNumber,
                        .number = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow};
}

/* NUL, CON and named pipes are known by name: opening a pipe to look would use up its reader. */
static file_kind kind_by_name(const char *path) {
    char full[MAX_PATH];
    DWORD size = GetFullPathNameA(path, sizeof full, full, NULL);
    if (!size || size >= sizeof full || strncmp(full, "\\\\.\\", 4) != 0) return NO_FILE;
    if (_strnicmp(full + 4, "pipe\\", 5) == 0) return A_PIPE;
    return strchr(full + 4, '\\') ? NO_FILE : A_DEVICE;
}

file_facts file_about(const char *path) {
    file_facts about = {.kind = kind_by_name(path)};
    if (about.kind != NO_FILE) return about;
    HANDLE file =
        CreateFileA(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (!succeeded(file != INVALID_HANDLE_VALUE)) return about;
    about = handle_about(file);
    CloseHandle(file);
    return about;
}

file_facts descriptor_about(int descriptor) { return handle_about(handle_of(descriptor)); }

/* OneDrive's files are reparse points too, but stand for no other name. */
bool file_is_link(const char *path) {
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA(path, &found);
    if (search == INVALID_HANDLE_VALUE) return false;
    FindClose(search);
    return found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

bool file_make_folder(const char *path) { return succeeded(CreateDirectoryA(path, NULL)); }

void file_make_runnable(const char *path) { (void)path; }

static int descriptor_of(HANDLE file) {
    int descriptor = _open_osfhandle((intptr_t)file, _O_BINARY | _O_NOINHERIT);
    if (descriptor < 0) CloseHandle(file);
    return descriptor;
}

/* Sharing lets a file be read while a spreadsheet has it open, and a draft be removed at Ctrl-C. */
static int open_shared(const char *path, DWORD access, DWORD creation) {
    HANDLE file = CreateFileA(path, access, SHARE_ALL, NULL, creation, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file != INVALID_HANDLE_VALUE) return descriptor_of(file);
    int fault = errno_of(GetLastError());
    errno = file_about(path).kind == A_FOLDER ? EISDIR : fault;
    return -1;
}

int file_open_to_read(const char *path) {
    if (path) return open_shared(path, GENERIC_READ, OPEN_EXISTING);
    HANDLE self = GetCurrentProcess(), copy = NULL;
    if (_get_osfhandle(0) < 0) {
        errno = EBADF;
        return -1;
    }
    return succeeded(
               DuplicateHandle(self, handle_of(0), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS))
               ? descriptor_of(copy)
               : -1;
}

/* No path names a regular file that is written in place, so there is no end to seek. */
int file_open_to_append(const char *path) {
    return open_shared(path, GENERIC_WRITE, OPEN_EXISTING);
}

bool file_names_a_descriptor(const char *path) {
    (void)path;
    return false;
}

static unsigned at_once(size_t size) { return size < MOST_AT_ONCE ? (unsigned)size : MOST_AT_ONCE; }

int64_t file_read(int descriptor, char *bytes, size_t room) {
    HANDLE file = handle_of(descriptor);
    if (is_console(file)) return console_read(file, bytes, room);
    DWORD got = 0;
    bool is_read = false;
    /* A pipe passes on its writer's empty writes, which are no end while it is open. */
    do is_read = ReadFile(file, bytes, at_once(room), &got, NULL);
    while (is_read && !got && PeekNamedPipe(file, NULL, 0, NULL, NULL, NULL));
    if (!is_read && GetLastError() == ERROR_BROKEN_PIPE) return 0;
    return succeeded(is_read) ? (int64_t)got : -1;
}

int64_t file_write(int descriptor, const char *bytes, size_t size) {
    return _write(descriptor, bytes, at_once(size));
}

bool file_is_ready(int descriptor) {
    HANDLE file = handle_of(descriptor);
    DWORD waiting = 0;
    if (GetFileType(file) != FILE_TYPE_PIPE) return !is_console(file);
    return PeekNamedPipe(file, NULL, 0, NULL, &waiting, NULL) && waiting > 0;
}

/* The C runtime has no errno for a pipe that is being closed. */
int file_write_fault(int descriptor) {
    int fault = errno ? errno : EIO;
    return GetFileType(handle_of(descriptor)) == FILE_TYPE_PIPE ? EPIPE : fault;
}

/* Opening it shows at once if it is read-only, or locked by another program. */
static char *writable_target(const char *path) {
    if (!file_exists(path)) return strdup(path);
    int earlier = open_shared(path, GENERIC_WRITE, OPEN_EXISTING);
    if (earlier < 0) return NULL;
    char *target = file_is_link(path) ? calloc(LONGEST_PATH, 1) : strdup(path);
    if (target && !*target) GetFinalPathNameByHandleA(handle_of(earlier), target, LONGEST_PATH, 0);
    _close(earlier);
    return target;
}

int file_open_draft(const char *path, char **target, char **draft) {
    *target = writable_target(path);
    if (!*target) return -1;
    int folder = (int)strlen(*target);
    while (folder > 0 && !strchr("/\\:", (*target)[folder - 1])) folder--;
    size_t room = (size_t)folder + 40;
    *draft = malloc(room);
    for (int attempt = 0; *draft && attempt < MOST_DRAFT_NAMES; attempt++) {
        snprintf(*draft, room, "%.*s.hoppath-%lu-%d", folder, *target, GetCurrentProcessId(),
                 attempt);
        int descriptor = open_shared(*draft, GENERIC_WRITE, CREATE_NEW);
        if (descriptor >= 0 || errno != EEXIST) return descriptor;
    }
    return -1;
}

bool file_sync(int descriptor) { return succeeded(FlushFileBuffers(handle_of(descriptor))); }

/* A virus scanner may hold a file for a moment after it is closed. */
bool file_rename(const char *from, const char *to) {
    for (DWORD pause = 10;; pause *= 2) {
        if (succeeded(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING))) return true;
        if (errno != EACCES || pause > 500) return false;
        Sleep(pause);
    }
}
