/* Where systems differ in their files and tools. posix/ and windows/ each define all of this, and
 * all of child.h and keeper.h; the rest of this folder is the same everywhere. */
#ifndef HOP_RUN_HOST_H
#define HOP_RUN_HOST_H

#include <stdio.h>

#include "base/buffer.h"

enum { PATH_ROOM = 4096 + 64 };

typedef struct host_traits {
    const char *list_separator; /* parts the paths of a list */
    const char *program_ending;
    const char *temporary_variables; /* parted by '|' */
    const char *native_flags;        /* for C and C++, as in a recipe (languages.h) */
    const char *compiler_website;    /* where to get those two */
    bool may_be_debian;
    bool has_stdin_device; /* /dev/stdin */
    bool ends_lines_with_crlf;
    bool tools_want_ascii_names;
} host_traits;

extern const host_traits host;

/* Whether `tool` is where child_start would look for it. */
bool is_installed(const char *tool);

bool is_executable(const char *path);

/* From the root, with '/' between its folders. */
bool find_whole_path(const char *path, char whole[PATH_ROOM]);

/* As fopen, in binary, and for this process alone. */
FILE *open_file(const char *path, bool to_write);

/* Replaces the XXXXXX that ends `path`, or returns false with errno set. */
bool make_unique_folder(char *path);

/* Makes `path` another name for /dev/stdin, where there is one. */
bool link_to_stdin(const char *path);

typedef enum text_encoding { ENCODING_CP949, ENCODING_UTF16LE, ENCODING_UTF16BE } text_encoding;

/* Fills the empty `text`, unless some of `bytes` is not in that encoding. */
bool convert_to_utf8(text_encoding encoding, hop_span bytes, hop_buffer *text);

#endif
