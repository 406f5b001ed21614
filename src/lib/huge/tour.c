#include "lib/huge/tour.h"

#define UNSEEN SIZE_MAX
#define DEAD_END (SIZE_MAX - 1)

bool hop_edges_add(hop_edge_list *edges, hop_edge edge, const hop_task *task) {
    for (size_t i = 0; i < edges->count; i++) {
        if (edges->at[i].from != edge.from || edges->at[i].to != edge.to) continue;
        edges->at[i].count += edge.count;
        return true;
    }
    return HOP_PUSH(task, *edges, edge);
}

/* The most used edge from a node that has a copy to spare and may lie on a cycle, or NULL. */
static hop_edge *spare_edge(const hop_tour *tour, uint32_t from) {
    hop_edge *best = NULL;
    for (size_t i = 0; i < tour->edges.count; i++) {
        hop_edge *edge = &tour->edges.at[i];
        if (edge->from == from && edge->count > (best ? best->count : 1) &&
            tour->marks.at[edge->to] != DEAD_END)
            best = edge;
    }
    return best;
}

/* The trail's edges from `first` on form a cycle: moves all their spare copies into it. */
static bool peel_cycle(hop_tour *tour, size_t first, const hop_task *task) {
    hop_cycle cycle = {tour->cycle_nodes.count, tour->trail.count - first, INT64_MAX};
    for (size_t i = first; i < tour->trail.count; i++)
        cycle.repeat = hop_min(cycle.repeat, tour->edges.at[tour->trail.at[i]].count - 1);
    for (size_t i = first; i < tour->trail.count; i++) {
        hop_edge *edge = &tour->edges.at[tour->trail.at[i]];
        edge->count -= cycle.repeat;
        tour->marks.at[edge->from] = UNSEEN;
        if (!HOP_PUSH(task, tour->cycle_nodes, edge->from)) return false;
    }
    tour->trail.count = first;
    return HOP_PUSH(task, tour->cycles, cycle);
}

/* A depth-first search; a node's mark is its place on the trail. One copy of every edge stays, so
 * that what is left is still connected. */
static bool peel_cycles_from(hop_tour *tour, uint32_t node, const hop_task *task) {
    tour->trail.count = 0;
    for (;;) {
        const hop_edge *edge = spare_edge(tour, node);
        if (!edge) {
            tour->marks.at[node] = DEAD_END;
            if (tour->trail.count == 0) return true;
            node = tour->edges.at[tour->trail.at[--tour->trail.count]].from;
            continue;
        }
        tour->marks.at[node] = tour->trail.count;
        if (!HOP_PUSH(task, tour->trail, (uint32_t)(edge - tour->edges.at))) return false;
        node = edge->to;
        if (tour->marks.at[node] != UNSEEN && !peel_cycle(tour, tour->marks.at[node], task))
            return false;
    }
}

/* Two cycles that could each be traded for the other cost the same for their length, or the walk
 * would not be a cheapest one. So nearly all repeats can go to one of them. */
static void merge_cycles(hop_tour *tour) {
    if (tour->cycles.count == 0) return;
    hop_cycle *cycles = tour->cycles.at, *chief = cycles;
    for (size_t i = 1; i < tour->cycles.count; i++)
        if (cycles[i].repeat > chief->repeat) chief = &cycles[i];
    for (hop_cycle *other = cycles; other < cycles + tour->cycles.count; other++) {
        if (other == chief) continue;
        int64_t common = hop_gcd((int64_t)chief->length, (int64_t)other->length);
        int64_t given = (int64_t)chief->length / common, gained = (int64_t)other->length / common;
        if (chief->repeat < gained) continue;
        chief->repeat += other->repeat / given * gained;
        other->repeat %= given;
    }
}

static hop_edge *unused_edge(const hop_tour *tour, uint32_t from) {
    for (size_t i = 0; i < tour->edges.count; i++)
        if (tour->edges.at[i].from == from && tour->edges.at[i].count > 0)
            return &tour->edges.at[i];
    return NULL;
}

/* Hierholzer's algorithm. */
static bool walk_every_edge(hop_tour *tour, uint32_t start, const hop_task *task) {
    tour->trail.count = tour->walk.count = 0;
    if (!HOP_PUSH(task, tour->trail, start)) return false;
    while (tour->trail.count > 0) {
        uint32_t node = tour->trail.at[tour->trail.count - 1];
        hop_edge *edge = unused_edge(tour, node);
        if (edge) {
            edge->count--;
            if (!HOP_PUSH(task, tour->trail, edge->to)) return false;
        } else {
            tour->trail.count--;
            if (!HOP_PUSH(task, tour->walk, node)) return false;
        }
    }
    return true;
}

bool hop_tour_plan(hop_tour *tour, uint32_t start, size_t node_count, const hop_task *task) {
    if (!HOP_RESERVE(task, tour->marks, node_count)) return false;
    for (size_t i = 0; i < node_count; i++) tour->marks.at[i] = UNSEEN;
    tour->cycles.count = tour->cycle_nodes.count = 0;
    for (size_t i = 0; i < tour->edges.count; i++) {
        uint32_t node = tour->edges.at[i].from;
        if (tour->marks.at[node] == UNSEEN && !peel_cycles_from(tour, node, task)) return false;
    }
    merge_cycles(tour);
    return walk_every_edge(tour, start, task);
}

void hop_tour_release(hop_tour *tour, hop_budget *budget) {
    hop_free(budget, tour->edges.at);
    hop_free(budget, tour->walk.at);
    hop_free(budget, tour->cycles.at);
    hop_free(budget, tour->cycle_nodes.at);
    hop_free(budget, tour->trail.at);
    hop_free(budget, tour->marks.at);
}
