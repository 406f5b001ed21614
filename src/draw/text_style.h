/* How a square looks on a terminal. The characters alone tell every mark apart. */
#ifndef HOP_DRAW_TEXT_STYLE_H
#define HOP_DRAW_TEXT_STYLE_H

#include "base/text/utf8.h"
#include "draw/plan.h"

typedef struct draw_glyph {
    char text[HOP_UTF8_LONGEST + HOP_INTEGER_SIZE + 1];
    const char *suffix; /* one character in place of the space that follows, or NULL */
} draw_glyph;

/* Indexes into the terminal's 256 colours. Both are always set, so the theme does not matter. */
typedef struct draw_tint {
    int ink, paper;
    bool bold;
} draw_tint;

/* A mark that is a number is "N" if the cell has none. */
draw_glyph draw_glyph_of(draw_cell cell);

/* Under rules, a number comes after the letter of the site that it covers, as in a5. A site's own
 * number shows only in a panel of the board alone. */
draw_glyph draw_glyph_on(draw_cell cell, draw_site site, bool is_board_alone);

draw_tint draw_tint_of(draw_cell cell, int64_t farthest, bool on_dark_square);

#endif
