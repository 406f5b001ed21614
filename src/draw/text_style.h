/* How a square looks on a terminal. The characters alone tell every mark apart. */
#ifndef HOP_DRAW_TEXT_STYLE_H
#define HOP_DRAW_TEXT_STYLE_H

#include "draw/plan.h"

typedef struct draw_glyph {
    char text[12];
    const char *suffix; /* one character in place of the space that follows, or NULL */
} draw_glyph;

/* Indexes into the terminal's 256 colours. Both are always set, so the theme does not matter. */
typedef struct draw_tint {
    int ink, paper;
    bool bold;
} draw_tint;

/* A mark that is a number is "N" if the cell has none. */
draw_glyph draw_glyph_of(draw_cell cell);

draw_tint draw_tint_of(const draw_plan *plan, draw_cell cell, bool on_dark_square);

#endif
