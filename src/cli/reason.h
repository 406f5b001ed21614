/* Saying why a goal cannot be reached. */
#ifndef HOP_CLI_REASON_H
#define HOP_CLI_REASON_H

#include "cli/scene.h"

/* A copy, which outlasts the search's next question. */
typedef struct why_not {
    char name[16], sentence[640];
} why_not;

/* It cannot fail: past a limit the reason is "unknown". */
why_not find_why_not(question *asked);

/* Writes the reason as JSON, or as the caption of the scene's picture, or as a line of text, after
 * the scene if `drawn`. Returns HOP_UNREACHABLE unless drawing failed. */
hop_status write_why_not(question *asked, const why_not *why, draw_scene scene, bool drawn);

#endif
