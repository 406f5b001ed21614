/* The room that text takes. The widths are those of Helvetica, Arial and Liberation Sans, which an
 * SVG asks for, and the PNG back end's own letters are drawn to them. */
#ifndef HOP_DRAW_PICTURE_LETTERING_H
#define HOP_DRAW_PICTURE_LETTERING_H

#include <stdbool.h>
#include <stddef.h>

#define DRAW_DIGIT_HEIGHT 0.72

typedef enum draw_anchor { ANCHOR_MIDDLE, ANCHOR_START, ANCHOR_END } draw_anchor;

typedef struct draw_font {
    double size;
    draw_anchor anchor;
    bool bold;
} draw_font;

/* For a byte of UTF-8: a character's whole width goes to its first byte. */
double draw_letter_width(char byte, draw_font font);

double draw_text_width(const char *text, draw_font font);

/* How many bytes make the first line of `text`: whole words if possible, and never nothing. */
size_t draw_line_length(const char *text, draw_font font, double width);

#endif
