/* The command's manifest makes UTF-8 the code page of the calls that take narrow text. */
#include "run/host.h"

#include <errno.h>
#include <limits.h>
#include <stdatomic.h>
#include <windows.h>

#include "base/memory.h"
#include "system/files.h"

enum { KOREAN_CODE_PAGE = 949, NAME_TRIES = 1000 };

const host_traits host = {
    .list_separator = ";",
    .program_ending = ".exe",
    .temporary_variables = "TMPDIR|TMP|TEMP",
    /* Static, so that no DLL of the compiler's is needed; and with a printf that knows %lld. */
    .native_flags = "-static -Wl,--stack,{stack_bytes} -D__USE_MINGW_ANSI_STDIO=1",
    .compiler_website = "https://www.msys2.org",
    .ends_lines_with_crlf = true,
    .tools_want_ascii_names = true};

bool find_whole_path(const char *path, char whole[PATH_ROOM]) {
    DWORD size = GetFullPathNameA(path, PATH_ROOM, whole, NULL);
    if (!size || size >= PATH_ROOM) return false;
    for (char *slash = whole; (slash = strchr(slash, '\\'));) *slash = '/';
    return true;
}

FILE *open_file(const char *path, bool to_write) { return fopen(path, to_write ? "wb" : "rb"); }

bool make_unique_folder(char *path) {
    static atomic_uint made;
    char *mark = path + strlen(path) - strlen("XXXXXX");
    for (int i = 0; i < NAME_TRIES; i++) {
        unsigned number = (unsigned)GetCurrentProcessId() * 1021 + made++;
        snprintf(mark, sizeof "XXXXXX", "%06x", number & 0xffffff);
        if (file_make_folder(path)) return true;
        if (errno != EEXIST) break;
    }
    return false;
}

bool link_to_stdin(const char *path) {
    (void)path;
    return false;
}

/* Returns how many units it wrote, or 0. */
static int to_utf16(text_encoding encoding, hop_span bytes, wchar_t *units) {
    int size = (int)bytes.size, high = encoding == ENCODING_UTF16LE;
    if (encoding == ENCODING_CP949)
        return MultiByteToWideChar(KOREAN_CODE_PAGE, MB_ERR_INVALID_CHARS, bytes.at, size, units,
                                   size);
    const unsigned char *at = (const unsigned char *)bytes.at;
    for (int i = 0; i + 1 < size; i += 2)
        units[i / 2] = (wchar_t)(at[i + high] << 8 | at[i + !high]);
    return size % 2 ? 0 : size / 2;
}

bool convert_to_utf8(text_encoding encoding, hop_span bytes, hop_buffer *text) {
    if (!bytes.size || bytes.size > INT_MAX / 3) return !bytes.size;
    wchar_t *units = hop_alloc(NULL, bytes.size, sizeof *units, NULL);
    char *converted = hop_alloc(NULL, bytes.size, 3, NULL);
    text->failed = !units || !converted;
    int count = text->failed ? 0 : to_utf16(encoding, bytes, units);
    int size = count ? WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, count, converted,
                                           3 * count, NULL, NULL)
                     : 0;
    if (size) hop_buffer_add_bytes(text, converted, (size_t)size);
    hop_free(NULL, units);
    hop_free(NULL, converted);
    return size > 0;
}
