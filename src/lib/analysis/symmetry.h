/* The turns and reflections that leave both a piece and a board as they were. */
#ifndef HOP_ANALYSIS_SYMMETRY_H
#define HOP_ANALYSIS_SYMMETRY_H

#include "lib/search/stage.h"

/* A bit for each of the eight that holds. */
typedef unsigned hop_symmetries;

/* For a stage that shows the whole board. */
hop_symmetries hop_find_symmetries(const hop_stage *stage);

/* How many squares are images of this one, itself included; 0 unless it is the first of them. */
int64_t hop_squares_alike(const hop_grid *grid, hop_symmetries symmetries, int64_t index);

#endif
