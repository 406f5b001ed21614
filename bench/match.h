/* hoppath and the baseline, set up with the same piece on the same board. */
#ifndef BENCH_MATCH_H
#define BENCH_MATCH_H

#include "rivals/baseline.h"
#include "terrain.h"

enum { USUAL_SIDE = 4096, USUAL_PERCENT = 20 };

typedef struct match {
    const terrain *land;
    hop_piece *piece;
    hop_board *board;
    hop_search *search;
    baseline rival;
} match;

match match_open(const terrain *land, const char *piece);
void match_close(match *sides);

/* The least CPU time, over several rounds, of a whole map from each start in turn. One more round
 * first warms the workspace. *map is the last. */
double time_maps(hop_search *search, hop_squares starts, int rounds, const hop_map **map);

#endif
