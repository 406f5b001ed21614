/* Whole distance maps of hoppers and lame pieces, against the plain kernel. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "match.h"
#include "measure.h"

enum { ROUNDS = 2, SMALL_BOARD = 1 << 16, MANY_STARTS = 64 };

static const char *const pieces[] = {"xiangqi-cannon", "janggi-cannon",    "grasshopper",
                                     "xiangqi-horse",  "xiangqi-elephant", "janggi-elephant"};

/* The two take turns, so that a busy machine slows both. A small board gets many starts, since a
 * processor would learn one search's branches by heart. */
static void race(const terrain *land, const hop_board *board, const char *name) {
    hop_piece *piece = piece_named(name);
    hop_search *fast = search_over(piece, board), *plain = search_over(piece, board);
    require(hop_search_set_kernel(plain, "plain", NULL) == HOP_OK, "there is no plain kernel");
    int64_t reached;
    hop_square squares[MANY_STARTS];
    hop_squares starts = {squares, land->rows * land->cols < SMALL_BOARD ? MANY_STARTS : 1};
    uint64_t state = 6;
    for (size_t i = 0; i < starts.count; i++) squares[i] = random_free_square(land, &state);
    squares[starts.count - 1] = roomy_start(land, fast, &reached);
    const hop_map *found, *expected;
    double ours = 0, theirs = 0;
    for (int round = 0; round < ROUNDS; round++) {
        keep_least(&theirs, time_maps(plain, starts, 1, &expected));
        keep_least(&ours, time_maps(fast, starts, 1, &found));
    }
    require(memcmp(found->distances, expected->distances,
                   (size_t)(land->rows * land->cols) * sizeof *found->distances) == 0,
            "the map differs from the plain kernel's");
    double scale = 1e3 / (double)starts.count;
    printf("%-22s %-16s %10" PRId64 " %9.3f %9.3f %8.2f\n", land->name, name, reached,
           theirs * scale, ours * scale, theirs / ours);
    fflush(stdout);
    hop_search_free(fast);
    hop_search_free(plain);
    hop_piece_free(piece);
}

static void race_on(terrain land) {
    hop_board *board = board_of(&land);
    for (size_t i = 0; i < sizeof pieces / sizeof *pieces; i++) race(&land, board, pieces[i]);
    hop_board_free(board);
    free(land.cells);
}

/* The boards of maps.c, but smaller, as the plain kernel is slow. */
int main(void) {
    printf("Whole maps of hoppers and lame pieces, in ms\n%-22s %-16s %10s %9s %9s %8s\n", "board",
           "piece", "reached", "plain", "auto", "speed-up");
    race_on(scattered_terrain(1024, USUAL_PERCENT));
    race_on(scattered_terrain(1024, 0));
    race_on(scattered_terrain(1024, 40));
    race_on(scattered_terrain(64, USUAL_PERCENT));
    race_on(rooms_terrain(1024));
    race_on(maze_terrain(1023));
    race_on(corridor_terrain(1023));
    return 0;
}
