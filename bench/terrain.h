/* The boards that searches are measured on. The same arguments always make the same board. */
#ifndef BENCH_TERRAIN_H
#define BENCH_TERRAIN_H

#include "hoppath.h"

typedef struct terrain {
    char name[64];
    int64_t rows, cols;
    uint8_t *cells; /* HOP_CELL_FREE or HOP_CELL_BLOCKER, in reading order */
} terrain;

terrain scattered_terrain(int64_t side, int percent_blocked);

/* A perfect maze with passages one square wide. */
terrain maze_terrain(int64_t side);

/* One passage, a square wide, that winds over every other row. */
terrain corridor_terrain(int64_t side);

/* Rooms 15 squares wide, with a door in each wall. */
terrain rooms_terrain(int64_t side);

/* From any file that hop_board_parse reads. */
terrain read_terrain(const char *path);

void write_terrain(const terrain *land, const char *path);

hop_board *board_of(const terrain *land);

hop_square random_free_square(const terrain *land, uint64_t *state);

/* Of a few free squares, the one from which the search's piece reaches most. */
hop_square roomy_start(const terrain *land, hop_search *search, int64_t *reached);

#endif
