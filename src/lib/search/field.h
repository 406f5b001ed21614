/* What a search offers to the analyses built on it. */
#ifndef HOP_SEARCH_FIELD_H
#define HOP_SEARCH_FIELD_H

#include "base/geometry.h"
#include "lib/board/board.h"
#include "lib/core/context.h"
#include "lib/core/route.h"
#include "lib/near/near.h"
#include "lib/piece/piece.h"

/* What every question put to one search shares. */
typedef struct hop_terms {
    const hop_piece *piece;
    const hop_board *board;
    hop_context context;
    void *analysis; /* whatever analyses keep between questions; NULL at first */
    void (*free_analysis)(struct hop_terms *terms);
} hop_terms;

typedef enum hop_want {
    HOP_WANT_DISTANCE,
    HOP_WANT_ROUTE,
    HOP_WANT_WAVES,
    HOP_WANT_MAP,      /* has no goals */
    HOP_WANT_HISTOGRAM /* has no goals */
} hop_want;

/* Input only. Whoever wants other terms asks a changed copy. */
typedef struct hop_question {
    hop_want want;
    hop_squares from, to;
    int64_t max_moves;
    bool capture;
    bool is_backward; /* a map of the distances to its goals; it has no starts */
} hop_question;

/* The question that a public call asks, by the search's settings. */
hop_question hop_question_of(const hop_search *search, hop_want want, hop_squares from,
                             hop_squares to);

/* Leaves out a public question's closed goals, if the search is set to. With none left, it checks
 * the starts and gives HOP_UNREACHABLE. */
hop_status hop_choose_goals(hop_search *search, hop_question *question, hop_error *error);

/* hop_find_distance, for a question that wants one. */
hop_status hop_ask_distance(hop_search *search, const hop_question *question, int64_t *moves,
                            hop_error *error);

/* A search for side questions, with default settings. It has the memory that `search` has left,
 * and the same progress callback and kernel. */
hop_status hop_search_new_aside(const hop_search *search, const hop_piece *piece,
                                const hop_board *board, hop_search **aside, hop_error *error);

static inline bool hop_board_is_bare(const hop_board *board) {
    return !hop_board_is_stored(board) && board->placed_count == 0;
}

hop_terms *hop_search_terms(hop_search *search);

/* As hop_search_set_board, with another piece of the same allocator. */
void hop_search_set_piece(hop_search *search, const hop_piece *piece, const hop_board *board);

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
    struct hop_rover *rover; /* over the grid, if the piece bends; else NULL */
    hop_box bounds; /* on the board; if a route passes these, the grid may lack some like it */
} hop_field;

/* For one group of starts (groups.h). Statuses as for hop_find_distance; *field is set only with
 * HOP_OK. */
hop_status hop_ask_field(hop_search *search, const hop_question *question, hop_field *field,
                         hop_error *error);

/* Counts or lists the shortest routes with no field, if they are short and the board is vast. With
 * HOP_OK and found->is_settled unset, a field is needed. */
hop_status hop_ask_few_moves(hop_search *search, const hop_question *question, hop_near_want want,
                             hop_near_answer *found, hop_error *error);

/* Begins and fills `route`, but does not finish it. */
hop_status hop_write_few_moves(const hop_terms *terms, const hop_question *question,
                               const hop_near_route *found, hop_route_builder *route,
                               hop_error *error);

#endif
