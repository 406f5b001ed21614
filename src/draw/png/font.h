/* The letters of a PNG, as the strokes of a round pen, so that no font need be installed. */
#ifndef HOP_DRAW_PNG_FONT_H
#define HOP_DRAW_PNG_FONT_H

#include "draw/picture/grid.h"

/* Takes one straight piece of a stroke. Its ends are equal for a dot. */
typedef void draw_pen(void *context, draw_point from, draw_point to);

/* Traces a printable ASCII character, or a box for any other. `origin` is the left end of its
 * baseline, and `size` the font's width and height. */
void draw_trace_letter(char letter, draw_point origin, draw_point size, draw_pen *pen,
                       void *context);

#endif
