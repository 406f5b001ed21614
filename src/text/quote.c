#include "text/quote.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* The length of the UTF-8 character at `text`, or 0 if there is none. */
static size_t read_character(const unsigned char *text, size_t size, uint32_t *code) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = text[0];
    if (text[0] < 0x80) return 1;
    size_t length = text[0] >= 0xf0 ? 4 : text[0] >= 0xe0 ? 3 : 2;
    if (text[0] < 0xc0 || text[0] > 0xf4 || length > size) return 0;
    *code &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xc0) != 0x80) return 0;
        *code = *code << 6 | (text[i] & 0x3fU);
    }
    bool surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return *code < least[length] || *code > 0x10ffff || surrogate ? 0 : length;
}

static bool is_invisible(uint32_t code) {
    return (code >= 0x80 && code <= 0xa0) || code == 0xad || code == 0x61c ||
           (code >= 0x200b && code <= 0x200f) || (code >= 0x2028 && code <= 0x202f) ||
           (code >= 0x2060 && code <= 0x206f) || code == 0xfeff || code == 0xfffe || code == 0xffff;
}

void hop_escape(char *out, size_t room, const char *text, size_t size) {
    size_t used = 0, cut = 0;
    for (size_t at = 0; at < size;) {
        char shown[12] = {0};
        uint32_t code = 0;
        size_t length = read_character((const unsigned char *)text + at, size - at, &code);
        if (length == 0 || code < 0x20 || code == 0x7f)
            (void)snprintf(shown, sizeof shown, "\\x%02x", (unsigned char)text[at]);
        else if (is_invisible(code))
            (void)snprintf(shown, sizeof shown, "\\u%04x", (unsigned)code);
        else
            memcpy(shown, text + at, length);
        size_t shown_size = strlen(shown);
        if (used + shown_size >= room) {
            memcpy(out + cut, "...", sizeof "...");
            return;
        }
        memcpy(out + used, shown, shown_size + 1);
        used += shown_size;
        if (used + sizeof "..." <= room) cut = used;
        at += length ? length : 1;
    }
    out[used] = '\0';
}

hop_quoted hop_quote(const char *text, size_t size) {
    hop_quoted quoted;
    hop_escape(quoted.text, sizeof quoted.text, text, size);
    return quoted;
}
