/* What a knight's map costs a square on a very large board, against the usual one. */
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "match.h"
#include "measure.h"

enum { LARGE_SIDE = 32768, BYTES_A_SQUARE = 8 };

/* Too large for the baseline, so the map is held to the rule that defines it. */
static void require_sound_map(const hop_map *map, const hop_board *board, const hop_piece *piece,
                              hop_square start) {
    size_t rule_count;
    const hop_rule *rules = hop_piece_rules(piece, &rule_count);
    uint64_t state = 4;
    for (int sample = 0; sample < 1000000; sample++) {
        hop_square at = {random_below(&state, map->rows), random_below(&state, map->cols)};
        uint32_t least = at.row == start.row && at.col == start.col ? 0 : UINT32_MAX;
        for (size_t i = 0; i < rule_count && hop_board_cell(board, at) == HOP_CELL_FREE; i++) {
            hop_square from = {at.row - rules[i].step.row, at.col - rules[i].step.col};
            if (hop_board_cell(board, from) != HOP_CELL_FREE) continue;
            uint32_t moves = (uint32_t)map->distances[from.row * map->cols + from.col];
            if (moves < least) least = moves + 1;
        }
        require((uint32_t)map->distances[at.row * map->cols + at.col] == least, "the map is wrong");
    }
}

static double cost_a_square(int64_t side, int rounds) {
    terrain land = scattered_terrain(side, USUAL_PERCENT);
    hop_piece *piece = piece_named("knight");
    hop_board *board = board_of(&land);
    hop_search *search = search_over(piece, board);
    int64_t reached;
    hop_square start = roomy_start(&land, search, &reached);
    free(land.cells);
    const hop_map *map;
    double each = time_maps(search, hop_only(&start), rounds, &map) / (double)reached;
    require_sound_map(map, board, piece, start);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%-22s %12.2f %10.2f\n", land.name, each * 1e9, (double)usage.ru_maxrss * 1024e-9);
    hop_search_free(search);
    hop_board_free(board);
    hop_piece_free(piece);
    return each;
}

int main(void) {
    printf("A knight's map as the board grows\n%-22s %12s %10s\n", "board", "ns a square",
           "peak GB");
    double usual = cost_a_square(USUAL_SIDE, 8);
    if (sysconf(_SC_PHYS_PAGES) <
        (int64_t)LARGE_SIDE * LARGE_SIDE * BYTES_A_SQUARE / sysconf(_SC_PAGESIZE))
        puts("skipped: the large board needs a machine with 8 GiB");
    else
        printf("ratio %.2f\n", cost_a_square(LARGE_SIDE, 2) / usual);
    return 0;
}
