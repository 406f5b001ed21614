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

/* The least CPU time of several whole maps, after one that warms the workspace. */
double time_map(hop_search *search, hop_square start, int rounds, const hop_map **map);

#endif
