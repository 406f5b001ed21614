/* Drawing. Describe a scene, then write it as terminal text, SVG or PNG:
 *
 *     draw_scene scene = {.kind = DRAW_ROUTE, .board = board, .piece = piece, .route = route};
 *     draw_status status = draw_svg(&scene, draw_to_file(stdout));
 *
 * Any scene can be drawn. Where all of it cannot be shown, the drawing is of a part or to a smaller
 * scale, and a line under it says so. */
#ifndef HOP_DRAW_DRAW_H
#define HOP_DRAW_DRAW_H

#include <stdio.h>

#include "hoppath.h"

typedef enum draw_kind {
    DRAW_ROUTE, /* the board, with the moves of `route` numbered if there is one */
    DRAW_MAP,   /* `map`, from hop_find_map: a table, or a heat map under `route` if given */
    DRAW_WAVES, /* `map`, from hop_find_waves: the board after each wave, then `route` if given */
    DRAW_PIECE  /* the moves of `piece`; it needs no board */
} draw_kind;

/* Everything is borrowed. Leave zero what you do not have.
 * A search's results last only until its next question: ask two searches for `map` and `route`. */
typedef struct draw_scene {
    draw_kind kind;
    const hop_board *board;
    const hop_piece *piece;
    hop_square_style style;
    hop_squares from, to; /* all the starts and goals; a route's own are marked in any case */
    bool capture;
    const hop_route *route;
    const hop_map *map; /* if NULL, the board is drawn as for DRAW_ROUTE */
    /* Any bytes are safe in these two, which only pictures show. */
    const char *title;   /* NULL gives one such as "Knight from a1 to h8: 6 moves" */
    const char *caption; /* a sentence under the picture, such as why there is no route */
} draw_scene;

/* Where a drawing goes. `write` returns false if it failed, and is then not called again. */
typedef struct draw_sink {
    bool (*write)(void *context, const void *bytes, size_t size);
    void *context;
} draw_sink;

/* The caller still flushes or closes the file, and checks that. */
draw_sink draw_to_file(FILE *file);

typedef enum draw_status { DRAW_OK, DRAW_NO_MEMORY, DRAW_WRITE_FAILED } draw_status;

typedef struct draw_terminal {
    int columns, rows; /* 0 means 80 columns and 50 rows */
    bool colour;       /* 256-colour escape codes; the characters are the same, and always ASCII */
} draw_terminal;

/* Whether one whole board, or the whole table of a map, fits the terminal. */
bool draw_fits(const draw_scene *scene, draw_terminal terminal);

/* Writes the boards with their coordinates, a legend and the board's size, but no title, list of
 * moves or reason. The table of a DRAW_MAP is always whole, however wide. */
draw_status draw_text(const draw_scene *scene, draw_terminal terminal, draw_sink sink);

draw_status draw_svg(const draw_scene *scene, draw_sink sink);

/* In the target hoppath_draw_png; the rest is in hoppath_draw, which needs only libc. */
draw_status draw_png(const draw_scene *scene, draw_sink sink);

#endif
