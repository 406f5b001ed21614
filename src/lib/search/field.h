/* What a search offers to the analyses built on it. */
#ifndef HOP_SEARCH_FIELD_H
#define HOP_SEARCH_FIELD_H

#include "lib/board/board.h"
#include "lib/core/context.h"
#include "lib/piece/piece.h"

/* The question's terms. Analyses read them, and may change max_moves or capture for a question of
 * their own if they put it back. */
typedef struct hop_terms {
    const hop_piece *piece;
    const hop_board *board;
    int64_t max_moves;
    bool capture;
    hop_context context;
    void *analysis; /* whatever analyses keep between questions; NULL at first */
    void (*free_analysis)(struct hop_terms *terms);
} hop_terms;

hop_terms *hop_search_terms(hop_search *search);

/* Gives back the memory that grows with the board, so that a question that was refused does not
 * crowd out a smaller one. The last field and map are lost. */
void hop_search_shed(hop_search *search);

/* Distances over a grid that holds every shortest route. The grid is the board as this question
 * sees it: starts are free, and goals to be captured are blockers. Captured goals have their
 * distance; every other distance comes from rules that move. All waves up to `moves` are whole,
 * and nothing lies beyond. It lasts until the search's next question. */
typedef struct hop_field {
    const hop_grid *grid;
    const int32_t *distances;
    int64_t moves;
} hop_field;

/* Statuses as for hop_find_distance; *field is set only with HOP_OK. */
hop_status hop_find_field(hop_search *search, hop_squares from, hop_squares to, hop_field *field,
                          hop_error *error);

#endif
