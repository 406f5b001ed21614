/* A knight's whole map against graph libraries. Building their graphs is not counted. */
#include <stdio.h>
#include <stdlib.h>

#include "match.h"
#include "measure.h"
#include "rivals/graphs.h"

enum { ROUNDS = 2 };

static edge *edges_of(const terrain *land, const hop_piece *piece, size_t *count) {
    size_t rule_count;
    const hop_rule *rules = hop_piece_rules(piece, &rule_count);
    edge *edges = allocate((size_t)(land->rows * land->cols) * rule_count, sizeof *edges);
    *count = 0;
    for (int64_t from = 0; from < land->rows * land->cols; from++)
        for (size_t i = 0; i < rule_count && !land->cells[from]; i++) {
            int64_t row = from / land->cols + rules[i].step.row;
            int64_t col = from % land->cols + rules[i].step.col, to = row * land->cols + col;
            if (row >= 0 && row < land->rows && col >= 0 && col < land->cols && !land->cells[to])
                edges[(*count)++] = (edge){(uint32_t)from, (uint32_t)to};
        }
    return edges;
}

static void race(const graph_library *library, const match *sides) {
    const terrain *land = sides->land;
    size_t edge_count, squares = (size_t)(land->rows * land->cols);
    edge *edges = edges_of(land, sides->piece, &edge_count);
    void *graph = library->build(edges, edge_count, squares);
    free(edges);
    int64_t reached;
    hop_square start = roomy_start(land, sides->search, &reached);
    const hop_map *map;
    double ours = 0, theirs = 0;
    for (int round = 0; round < ROUNDS; round++) {
        double began = cpu_seconds();
        library->search(graph, (uint32_t)(start.row * land->cols + start.col));
        keep_least(&theirs, cpu_seconds() - began);
        keep_least(&ours, time_maps(sides->search, hop_only(&start), 3, &map));
    }
    for (uint32_t i = 0; i < squares; i++)
        require(library->distance(graph, i) == map->distances[i], "a library's map differs");
    printf("%-22s %-13s %9.1f %9.1f %8.1f\n", land->name, library->name, theirs * 1e3, ours * 1e3,
           theirs / ours);
    library->release(graph);
}

int main(void) {
    printf("A knight's whole map, in ms\n%-22s %-13s %9s %9s %8s\n", "board", "library", "library",
           "hoppath", "speed-up");
    terrain land = scattered_terrain(USUAL_SIDE, USUAL_PERCENT);
    match sides = match_open(&land, "knight");
    race(&boost_library, &sides);
    race(&igraph_library, &sides);
    match_close(&sides);
    free(land.cells);
    return 0;
}
