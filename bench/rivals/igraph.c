/* igraph's default handler aborts on an error, so statuses are not checked. */
#include <igraph.h>
#include <math.h>
#include <stdlib.h>

#include "../measure.h"
#include "graphs.h"

typedef struct graph {
    igraph_t moves;
    igraph_matrix_t distances;
} graph;

static void *build(const edge *edges, size_t edge_count, size_t vertex_count) {
    graph *made = allocate(1, sizeof *made);
    igraph_vector_int_t ends;
    igraph_vector_int_init(&ends, 2 * (igraph_integer_t)edge_count);
    for (size_t i = 0; i < edge_count; i++) {
        VECTOR(ends)[2 * i] = edges[i].from;
        VECTOR(ends)[2 * i + 1] = edges[i].to;
    }
    igraph_create(&made->moves, &ends, (igraph_integer_t)vertex_count, IGRAPH_DIRECTED);
    igraph_vector_int_destroy(&ends);
    igraph_matrix_init(&made->distances, 0, 0);
    return made;
}

static void search(void *handle, uint32_t start) {
    graph *made = handle;
    igraph_distances(&made->moves, &made->distances, igraph_vss_1(start), igraph_vss_all(),
                     IGRAPH_OUT);
}

static int32_t distance(const void *handle, uint32_t vertex) {
    double moves = MATRIX(((const graph *)handle)->distances, 0, vertex);
    return isinf(moves) ? -1 : (int32_t)moves;
}

static void release(void *handle) {
    graph *made = handle;
    igraph_matrix_destroy(&made->distances);
    igraph_destroy(&made->moves);
    free(made);
}

const graph_library igraph_library = {"igraph", build, search, distance, release};
