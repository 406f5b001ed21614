/* Buffered writing to a sink. The first failure is kept, so writers check once, at the end. */
#ifndef HOP_DRAW_OUTPUT_H
#define HOP_DRAW_OUTPUT_H

#include "draw/draw.h"

#if defined(__GNUC__)
#define DRAW_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define DRAW_PRINTF(format_at)
#endif

typedef struct draw_output {
    draw_sink sink;
    draw_status status;
    size_t used;
    char buffer[4096];
} draw_output;

void draw_put(draw_output *out, char byte);
void draw_puts(draw_output *out, const char *text);

/* For short pieces: at most 255 bytes. */
void draw_printf(draw_output *out, const char *format, ...) DRAW_PRINTF(2);

draw_status draw_flush(draw_output *out);

/* Adds to the string in `text`, as far as `room` allows. */
void draw_append(char *text, size_t room, const char *format, ...) DRAW_PRINTF(3);

#endif
