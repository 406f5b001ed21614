#include "run/host.h"

#include <errno.h>
#include <iconv.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

_Static_assert(PATH_MAX <= PATH_ROOM, "realpath needs room for any path");

const host_traits host = {
    .list_separator = ":",
    .program_ending = "",
    .temporary_variables = "TMPDIR",
#ifdef __APPLE__
    /* No limit can be raised past a stack of 64 MB, but the linker gives up to 512. */
    .native_flags = "-Wl,-stack_size,0x20000000",
    .compiler_website = "https://developer.apple.com/xcode/resources/",
#else
    .native_flags = "-pthread",
    .compiler_website = "https://gcc.gnu.org",
#endif
    .may_be_debian = true,
    .has_stdin_device = true};

bool is_installed(const char *tool) {
    for (const char *at = getenv("PATH"); at && *at; at += *at == ':') {
        char path[PATH_ROOM];
        size_t size = strcspn(at, ":");
        snprintf(path, sizeof path, "%.*s/%s", (int)size, at, tool);
        if (is_executable(path)) return true;
        at += size;
    }
    return false;
}

bool is_executable(const char *path) { return access(path, X_OK) == 0; }

bool find_whole_path(const char *path, char whole[PATH_ROOM]) { return realpath(path, whole); }

FILE *open_file(const char *path, bool to_write) { return fopen(path, to_write ? "we" : "re"); }

bool make_unique_folder(char *path) { return mkdtemp(path); }

bool link_to_stdin(const char *path) { return symlink("/dev/stdin", path) == 0; }

bool convert_to_utf8(text_encoding encoding, hop_span bytes, hop_buffer *text) {
    static const char *const names[] = {[ENCODING_CP949] = "CP949",
                                        [ENCODING_UTF16LE] = "UTF-16LE",
                                        [ENCODING_UTF16BE] = "UTF-16BE"};
    iconv_t converter = iconv_open("UTF-8", names[encoding]);
    if ((intptr_t)converter == -1) return false;
    hop_buffer copy = {0}; /* iconv takes no constant text */
    hop_buffer_add_bytes(&copy, bytes.at, bytes.size);
    text->failed = copy.failed;
    char *rest = copy.bytes;
    size_t left = copy.size;
    for (bool stuck = false; left && !stuck;) {
        char chunk[4096], *end = chunk;
        size_t room = sizeof chunk;
        stuck = iconv(converter, &rest, &left, &end, &room) == (size_t)-1 && errno != E2BIG;
        hop_buffer_add_bytes(text, chunk, sizeof chunk - room);
    }
    hop_buffer_free(&copy);
    iconv_close(converter);
    if (left) hop_buffer_cut(text, 0);
    return !left;
}
