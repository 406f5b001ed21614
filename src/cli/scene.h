/* Handing a result to src/draw. */
#ifndef HOP_CLI_SCENE_H
#define HOP_CLI_SCENE_H

#include "cli/question.h"
#include "draw/draw.h"

/* The question's board, piece and squares. */
draw_scene scene_of(const question *asked, draw_kind kind);

/* Whether the result is text for a terminal that can show the whole scene. */
bool scene_fits_terminal(const question *asked, const draw_scene *scene);

/* Draws as text, SVG or PNG. A failed write is left for output_commit to report. */
hop_status write_scene(question *asked, const draw_scene *scene);

#endif
