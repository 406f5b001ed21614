#include "base/text/utf8.h"

size_t hop_utf8_read(hop_span text, uint32_t *code) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)text.at[0];
    *code = lead;
    if (lead < 0x80) return 1;
    size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || length > text.size) return 0;
    uint32_t value = lead & 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if (!hop_utf8_continues(text.at[i])) return 0;
        value = value << 6 | ((unsigned char)text.at[i] & 0x3fU);
    }
    bool surrogate = value >= 0xd800 && value <= 0xdfff;
    if (value < least[length] || value > 0x10ffff || surrogate) return 0;
    *code = value;
    return length;
}

size_t hop_utf8_write(uint32_t code, char out[HOP_UTF8_LONGEST]) {
    static const uint32_t lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, code >>= 6) out[i] = (char)(0x80 | (code & 0x3f));
    out[0] = (char)(lead[length] | code);
    return length;
}

hop_span hop_first_character(hop_span text) {
    uint32_t code = 0;
    size_t length = text.size > 0 ? hop_utf8_read(text, &code) : 0;
    return (hop_span){text.at, length == 0 && text.size > 0 ? 1 : length};
}

bool hop_is_utf8(hop_span text) {
    for (uint32_t code = 0; text.size > 0;) {
        size_t length = hop_utf8_read(text, &code);
        if (length == 0) return false;
        text = hop_span_after(text, length);
    }
    return true;
}

int64_t hop_column(const char *start, const char *at) {
    int64_t column = 1;
    for (; start < at; start++) column += !hop_utf8_continues(*start);
    return column;
}

static size_t width_of(uint32_t code) {
    static const struct {
        uint32_t first, last, width;
    } ranges[] = {
        {0x300, 0x36f, 0},     {0x1100, 0x115f, 2}, {0x1160, 0x11ff, 0}, {0x1ab0, 0x1aff, 0},
        {0x1dc0, 0x1dff, 0},   {0x200b, 0x200f, 0}, {0x20d0, 0x20ff, 0}, {0x2e80, 0x3029, 2},
        {0x302a, 0x302f, 0},   {0x3030, 0x303e, 2}, {0x3041, 0x3098, 2}, {0x3099, 0x309a, 0},
        {0x309b, 0xa4cf, 2},   {0xa960, 0xa97f, 2}, {0xac00, 0xd7a3, 2}, {0xd7b0, 0xd7ff, 0},
        {0xf900, 0xfaff, 2},   {0xfe00, 0xfe0f, 0}, {0xfe10, 0xfe19, 2}, {0xfe20, 0xfe2f, 0},
        {0xfe30, 0xfe6f, 2},   {0xff01, 0xff60, 2}, {0xffe0, 0xffe6, 2}, {0x1f300, 0x1faff, 2},
        {0x20000, 0x3fffd, 2},
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges && code >= ranges[i].first; i++)
        if (code <= ranges[i].last) return ranges[i].width;
    return 1;
}

/* Returns the bytes that fit in *width, and takes their columns from it. */
static size_t take_columns(hop_span text, size_t *width) {
    size_t at = 0;
    while (at < text.size) {
        uint32_t code = 0;
        size_t length = hop_utf8_read(hop_span_after(text, at), &code), columns = width_of(code);
        if (columns > *width) break;
        *width -= columns;
        at += length ? length : 1;
    }
    return at;
}

size_t hop_display_width(hop_span text) {
    size_t left = SIZE_MAX;
    take_columns(text, &left);
    return SIZE_MAX - left;
}

int hop_padding(const char *text, size_t width) {
    size_t used = hop_display_width(hop_span_of(text));
    return used < width ? (int)(width - used) : 0;
}

hop_span hop_cut_to_width(hop_span text, size_t width) {
    return (hop_span){text.at, take_columns(text, &width)};
}
