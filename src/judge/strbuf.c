#include "judge/strbuf.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "judge/memory.h"

/* Makes the text `size` bytes longer, and returns where they go. */
static char *extend(strbuf *text, size_t size) {
    if (!text->bytes || text->size + size >= text->room)
        text->bytes = must_grow(text->bytes, &text->room, text->size + size + 1, 1);
    char *place = text->bytes + text->size;
    text->size += size;
    place[size] = '\0';
    return place;
}

void strbuf_add_bytes(strbuf *text, const char *bytes, size_t size) {
    if (size) memcpy(extend(text, size), bytes, size);
}

void strbuf_add(strbuf *text, const char *more) { strbuf_add_bytes(text, more, strlen(more)); }

void strbuf_add_char(strbuf *text, char letter) { *extend(text, 1) = letter; }

/* printf would take most of the time of a table of a million numbers. */
void strbuf_add_number(strbuf *text, int64_t number) {
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    if (number < 0) strbuf_add_char(text, '-');
    size_t digits = 1;
    for (uint64_t higher = rest / 10; higher; higher /= 10) digits++;
    for (char *place = extend(text, digits); digits--; rest /= 10)
        place[digits] = (char)('0' + rest % 10);
}

void strbuf_printf(strbuf *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (size < 0) out_of_memory();
    va_start(arguments, format);
    vsnprintf(extend(text, (size_t)size), (size_t)size + 1, format, arguments);
    va_end(arguments);
}

const char *strbuf_text(const strbuf *text) { return text->bytes ? text->bytes : ""; }

void strbuf_cut(strbuf *text, size_t size) {
    if (size >= text->size) return;
    text->size = size;
    text->bytes[size] = '\0';
}

void strbuf_free(strbuf *text) {
    free(text->bytes);
    *text = (strbuf){0};
}
