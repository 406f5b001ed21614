/* Single moves on a board of any size, which needs no grid. What a rule means comes from ray.h. */
#ifndef HOP_SEARCH_GROUND_H
#define HOP_SEARCH_GROUND_H

#include "lib/piece/walker.h"
#include "lib/search/field.h"

/* The board as one piece sees it. */
typedef struct hop_ground {
    const hop_board *board;
    hop_square vacated;    /* where the piece stood */
    hop_squares enemies;   /* more blockers, in reading order */
    int64_t calls_to_skip; /* for hop_ground_clearance */
} hop_ground;

/* HOP_CELL_OCCUPIED is given as HOP_CELL_BLOCKER. */
hop_cell hop_ground_cell(const hop_ground *ground, hop_square square);

/* A distance of at most `wanted`, along either axis, within which no other square is closed. It is
 * 0 where walking is cheaper than looking. */
int64_t hop_ground_clearance(hop_ground *ground, hop_square square, int64_t wanted);

/* Whether a lame step meets no blocker on its way. */
bool hop_ground_way_is_clear(hop_ground *ground, hop_square from, hop_step step);

/* A walker whose floor begins with the two functions below. A stored board has no enemies. */
typedef struct hop_ground_walker {
    hop_walker walker;
    hop_ground ground;
} hop_ground_walker;

hop_cell hop_ground_under(const hop_walker *walker, hop_square square);
bool hop_ground_next_blocker(const hop_walker *walker, int64_t *cursor, hop_square *square);

/* Whether one move joins two squares of the board, whatever stands on those two. The piece's
 * traits are within HOP_TRAITS_STRAIGHT. */
bool hop_ground_joins(hop_ground *ground, const hop_piece *piece, hop_square from, hop_square to,
                      bool capturing);

#endif
