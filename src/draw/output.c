#include "draw/output.h"

#include <stdarg.h>
#include <string.h>

static bool write_file(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size;
}

draw_sink draw_to_file(FILE *file) { return (draw_sink){write_file, file}; }

draw_status draw_flush(draw_output *out) {
    if (out->status == DRAW_OK && out->used > 0 &&
        !out->sink.write(out->sink.context, out->buffer, out->used))
        out->status = DRAW_WRITE_FAILED;
    out->used = 0;
    return out->status;
}

void draw_put(draw_output *out, char byte) {
    if (out->used == sizeof out->buffer) draw_flush(out);
    out->buffer[out->used++] = byte;
}

void draw_puts(draw_output *out, const char *text) {
    while (*text) draw_put(out, *text++);
}

void draw_printf(draw_output *out, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    draw_puts(out, text);
}

void draw_append(char *text, size_t room, const char *format, ...) {
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, room - used, format, arguments);
    va_end(arguments);
}
