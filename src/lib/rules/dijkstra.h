/* The general search: any rules, on any board. */
#ifndef HOP_RULES_DIJKSTRA_H
#define HOP_RULES_DIJKSTRA_H

#include "lib/rules/heap.h"
#include "lib/rules/nodes.h"

/* The first use of the portals of one value, by one way, in one state. */
typedef struct hop_portal_use {
    hop_place from;
    int64_t cost;
} hop_portal_use;

/* A move whose total cost would not fit in 64 bits. */
typedef struct hop_overflow {
    hop_waypoint to;
    const hop_way *way;
} hop_overflow;

/* What is known beforehand of a way that is not in the table. */
typedef struct hop_tariff {
    int64_t least, step; /* as prices.h gives them */
    size_t tracks;       /* its planes of `entered` */
} hop_tariff;

/* All zero when new; it keeps its memory from one quest to the next. */
typedef struct hop_dijkstra {
    hop_nodes nodes; /* these can be read after a quest */
    hop_heap heap;
    uint8_t *entered; /* by state, track and spot; NULL if rides are walked in full */
    size_t track_count;
    hop_index portals;
    hop_portal_use *portal_uses;
    hop_tariff *tariffs;
    hop_overflow *overflows;
    size_t overflow_count;

    hop_quest *quest;
    uint32_t node; /* being expanded */
    uint64_t state;
    int64_t cost;
    int64_t step_price; /* of the ride being followed */
} hop_dijkstra;

/* HOP_OK once the quest is over, whether or not it found a goal. */
hop_status hop_dijkstra_run(hop_dijkstra *search, hop_quest *quest);

/* For a quest's `settle`: fills quest->route with the way to the position being settled. */
hop_status hop_dijkstra_trace(hop_dijkstra *search);

/* After a quest for ties: calls the mover's `take` with each move from a settled position that may
 * be on a cheapest route. */
void hop_dijkstra_follow_again(hop_dijkstra *search, hop_mover *mover, hop_waypoint position,
                               int64_t cost);

void hop_dijkstra_free(hop_dijkstra *search, hop_budget *budget);

#endif
