/* Every kernel against the plain one, on boards too large for the naive model. Shared with the
 * fuzzer, so a difference is returned and nothing is asserted. */
#ifndef TEST_SEARCH_COMPARE_H
#define TEST_SEARCH_COMPARE_H

#include "hoppath.h"

typedef struct trial {
    const hop_piece *piece;
    const hop_board *board; /* stored */
    hop_squares from, to;
    int64_t max_moves;
    bool capture;
} trial;

/* Asks `search` every question under `kernel`. Returns the first that a plain search answers
 * otherwise, or NULL. A kernel that this processor cannot run passes. */
const char *first_difference(const trial *question, hop_search *search, const char *kernel);

#endif
