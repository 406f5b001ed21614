/* What a program would print for one question, if it solved this puzzle in this way. */
#ifndef HOP_JUDGE_FAULTS_MODEL_H
#define HOP_JUDGE_FAULTS_MODEL_H

#include "judge/faults/walk.h"
#include "judge/problem.h"

/* Set the first group, and leave the rest zero. */
typedef struct model {
    const problem *task;
    const hop_puzzle *truth; /* which the prints look at */
    position_graph *graph;   /* of the puzzle that is solved; it counts the work */
    walk_plan plan;
    int64_t limit_shift;

    hop_solver *library; /* for what is too large to walk */
    bool has_distance, has_map, is_in_condition;
    int64_t distance;
    hop_cost_map map;
} model;

typedef struct printout {
    uint64_t digest; /* equal for two answers that the checker takes alike */
    bool is_else;    /* for all of it, or for an item */
} printout;

/* Each of these is HOP_LIMIT if the work allowed or the memory ran out. */
hop_status model_print(model *self, printout *printed);

/* Sets `map`, and gives a fingerprint of it. */
hop_status model_survey(model *self, uint64_t *digest);

/* After it has a map: whether that reaches every square of the true board but walls and gaps. */
bool model_reaches_all(const model *self);

/* Sets `library`, unless the search has bad habits or would be too much work. */
bool model_open_library(model *self);

void model_free(model *self);

#endif
