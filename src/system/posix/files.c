#include "system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

const char folder_separators[] = "/";

static file_facts facts_of(const struct stat *about) {
    file_kind kind = S_ISREG(about->st_mode)    ? A_REGULAR_FILE
                     : S_ISDIR(about->st_mode)  ? A_FOLDER
                     : S_ISFIFO(about->st_mode) ? A_PIPE
                                                : A_DEVICE;
    return (file_facts){kind, about->st_size, (uint64_t)about->st_dev, about->st_ino};
}

file_facts file_about(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 ? facts_of(&about) : (file_facts){0};
}

file_facts descriptor_about(int descriptor) {
    struct stat about;
    return fstat(descriptor, &about) == 0 ? facts_of(&about) : (file_facts){0};
}

bool file_is_link(const char *path) {
    struct stat about;
    return lstat(path, &about) == 0 && S_ISLNK(about.st_mode);
}

bool file_make_folder(const char *path) { return mkdir(path, 0777) == 0; }

void file_make_runnable(const char *path) {
    struct stat about;
    if (stat(path, &about) == 0) chmod(path, about.st_mode | (about.st_mode & 0444) >> 2);
}

int file_open_to_read(const char *path) {
    return path ? open(path, O_RDONLY | O_CLOEXEC) : fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
}

int file_open_to_append(const char *path) {
    return open(path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY);
}

/* macOS refuses a count past INT_MAX. */
static size_t at_once(size_t size) { return size < INT_MAX ? size : INT_MAX; }

int64_t file_read(int descriptor, char *bytes, size_t room) {
    for (;;) {
        ssize_t got = read(descriptor, bytes, at_once(room));
        if (got >= 0 || errno != EINTR) return got;
    }
}

int64_t file_write(int descriptor, const char *bytes, size_t size) {
    for (;;) {
        ssize_t written = write(descriptor, bytes, at_once(size));
        if (written >= 0 || errno != EINTR) return written;
    }
}

bool file_is_ready(int descriptor) {
    struct pollfd watched = {.fd = descriptor, .events = POLLIN};
    return poll(&watched, 1, 0) > 0;
}

int file_write_fault(int descriptor) {
    (void)descriptor;
    return errno ? errno : EIO;
}

bool file_names_a_descriptor(const char *path) {
    static const char *const starts[] = {"/dev/fd/", "/dev/std", "/proc/self/fd/"};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
        if (strncmp(path, starts[i], strlen(starts[i])) == 0) return true;
    return false;
}

/* `name`, in the folder that holds `path`. */
static char *beside(const char *path, const char *name) {
    const char *slash = name[0] == '/' ? NULL : strrchr(path, '/');
    char *joined = NULL;
    int folder = slash ? (int)(slash - path + 1) : 0;
    return asprintf(&joined, "%.*s%s", folder, path, name) < 0 ? NULL : joined;
}

/* Unlike realpath, this also finds where a dangling link points. */
static char *follow_links(const char *path) {
    char *at = strdup(path);
    for (int links = 0; at && links < MOST_LINKS; links++) {
        char link[PATH_MAX];
        ssize_t size = readlink(at, link, sizeof link - 1);
        if (size < 0) break;
        link[size] = '\0';
        char *next = beside(at, link);
        free(at);
        at = next;
    }
    return at;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

int file_open_draft(const char *path, char **target, char **draft) {
    struct stat earlier;
    bool exists = stat(path, &earlier) == 0;
    if (exists && access(path, W_OK) != 0) return -1;
    *target = follow_links(path);
    *draft = *target ? beside(*target, ".hoppath-XXXXXX") : NULL;
    int descriptor = *draft ? mkostemp(*draft, O_CLOEXEC) : -1;
    if (descriptor < 0) return -1;
    /* Only root may keep another's ownership; the mode is what matters to everyone else. */
    if (exists && fchown(descriptor, earlier.st_uid, earlier.st_gid) != 0) errno = 0;
    fchmod(descriptor, exists ? earlier.st_mode & 0777 : new_file_mode());
    return descriptor;
}

bool file_sync(int descriptor) { return fsync(descriptor) == 0 || errno == EINVAL; }

bool file_rename(const char *from, const char *to) { return rename(from, to) == 0; }
