/* Turns the number of times that a long walk uses each edge of a small graph into a short walk with
 * a few cycles to repeat on the way. */
#ifndef HOP_HUGE_TOUR_H
#define HOP_HUGE_TOUR_H

#include "lib/huge/task.h"

typedef struct hop_edge {
    uint32_t from, to;
    int64_t count;
} hop_edge;

typedef HOP_LIST(hop_edge) hop_edge_list;

/* Its nodes are cycle_nodes[first] onwards; the last leads back to the first. */
typedef struct hop_cycle {
    size_t first, length;
    int64_t repeat;
} hop_cycle;

/* All zero when new. */
typedef struct hop_tour {
    hop_edge_list edges;
    HOP_LIST(uint32_t) walk; /* its nodes, last first; every cycle's first node is among them */
    HOP_LIST(hop_cycle) cycles;
    HOP_LIST(uint32_t) cycle_nodes;
    HOP_LIST(uint32_t) trail;
    HOP_LIST(size_t) marks;
} hop_tour;

/* Adds to an edge's count; false means HOP_LIMIT. */
bool hop_edges_add(hop_edge_list *edges, hop_edge edge, const hop_task *task);

/* Uses up `edges`, which must be those of a cheapest walk of its length from `start`, to make
 * `walk` and `cycles`; false means HOP_LIMIT. */
bool hop_tour_plan(hop_tour *tour, uint32_t start, size_t node_count, const hop_task *task);

void hop_tour_release(hop_tour *tour, hop_budget *budget);

#endif
