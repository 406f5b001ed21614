/* Files, in the same terms on every system; posix/ and windows/ hold the calls. Paths are UTF-8,
 * bytes are never translated, and programs that this one starts inherit no descriptor. A call that
 * fails sets errno. */
#ifndef HOP_SYSTEM_FILES_H
#define HOP_SYSTEM_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum file_kind { NO_FILE, A_REGULAR_FILE, A_FOLDER, A_PIPE, A_DEVICE } file_kind;

typedef struct file_facts {
    file_kind kind;
    int64_t size;
    uint64_t volume, number; /* together they tell it from every other file; 0 if unknown */
} file_facts;

/* The characters that part a path's folders. */
extern const char folder_separators[];

/* Links are followed. */
file_facts file_about(const char *path);
file_facts descriptor_about(int descriptor);

bool file_is_link(const char *path);

static inline bool file_exists(const char *path) { return file_about(path).kind != NO_FILE; }

static inline bool files_are_one(file_facts a, file_facts b) {
    return a.number && a.number == b.number && a.volume == b.volume;
}

/* One folder, whose parent exists. */
bool file_make_folder(const char *path);

/* Whoever may read it may then run it. */
void file_make_runnable(const char *path);

/* These give a descriptor to close, or -1. A NULL path is standard input. */
int file_open_to_read(const char *path);
int file_open_to_append(const char *path);

/* As read and write, but never failing with EINTR. */
int64_t file_read(int descriptor, char *bytes, size_t room);
int64_t file_write(int descriptor, const char *bytes, size_t size);

/* Whether a read would return without waiting. */
bool file_is_ready(int descriptor);

/* Why a write has just failed: EPIPE if the reader has gone. */
int file_write_fault(int descriptor);

/* Whether the path stands for a file that the shell has opened, perhaps to append. */
bool file_names_a_descriptor(const char *path);

/* Opens a new file that can take the place of `path`, unless that may not be written. `*target` is
 * where the path's links lead and `*draft` is the new file; free both, even after a failure. */
int file_open_draft(const char *path, char **target, char **draft);

/* Waits until the bytes are on the disk. */
bool file_sync(int descriptor);

/* In one step, replacing what is there. */
bool file_rename(const char *from, const char *to);

#endif
