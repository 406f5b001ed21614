/* A plain search as a student writes it, with the bad habits that some have. */
#ifndef HOP_JUDGE_FAULTS_WALK_H
#define HOP_JUDGE_FAULTS_WALK_H

#include "judge/faults/graph.h"

/* Above a bit for each var. The hoard is the keys held and the squares visited. */
#define FORGETS_HOARD (UINT64_C(1) << HOP_MAX_VARS)
#define FORGETS_HEADING (UINT64_C(2) << HOP_MAX_VARS)

/* Zeroed, it is right. */
typedef struct habits {
    uint64_t forgets;            /* what its visited marks leave out */
    bool never_waits;            /* so a move that stays put meets its own mark */
    bool keeps_ties;             /* an arrival that costs as much as the mark goes on */
    bool keeps_first;            /* a cheaper one does not */
    bool ignores_order_of_costs; /* its queue is first in, first out */
    bool counts_moves, stops_rays;
    bool creeps; /* it rides a square at a time, going straight on for nothing */
    bool
        queues_free_moves; /* behind the others of their cost, as a heap may and a deque does not */
    used_once once;
} habits;

/* The orders of neighbours that are tried: all there are, for four ways to move. */
enum { ORDER_COUNT = 24 };

static inline bool depends_on_order(const habits *search) {
    return search->forgets || search->keeps_first || search->stops_rays || search->creeps;
}

static inline bool has_bad_habits(const habits *search) {
    return depends_on_order(search) || search->counts_moves || search->once;
}

typedef struct walk_plan {
    habits search;
    unsigned order;
    hop_places from;
    const uint32_t *deadlines; /* as in hop_quest; may be NULL */
    int64_t most_work;         /* what the graph's count may reach */
} walk_plan;

/* Each is HOP_LIMIT past the work allowed. The distance may be HOP_NOT_REACHED. */
hop_status walk_to_goal(position_graph *graph, const walk_plan *plan, int64_t *distance);

/* The map lasts until the graph's next walk. */
hop_status walk_everywhere(position_graph *graph, const walk_plan *plan, hop_cost_map *map);

#endif
