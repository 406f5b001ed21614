/* Graph libraries, each given a leaper's moves as a graph that is built beforehand. */
#ifndef BENCH_RIVALS_GRAPHS_H
#define BENCH_RIVALS_GRAPHS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Sorted by `from`. A vertex is a square's place in reading order. */
typedef struct edge {
    uint32_t from, to;
} edge;

typedef struct graph_library {
    const char *name;
    void *(*build)(const edge *edges, size_t edge_count, size_t vertex_count);
    void (*search)(void *graph, uint32_t start);
    int32_t (*distance)(const void *graph, uint32_t vertex); /* -1 if not reached */
    void (*release)(void *graph);
} graph_library;

extern const graph_library boost_library, igraph_library;

#ifdef __cplusplus
}
#endif

#endif
