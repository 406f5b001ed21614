/* What the passes of the shrinker share. */
#ifndef HOP_JUDGE_SHRINK_SHRINKER_H
#define HOP_JUDGE_SHRINK_SHRINKER_H

#include "judge/keyset.h"
#include "judge/shrink/shrink.h"

typedef struct shrinker {
    solver *oracle;
    shrink_test test;
    keyset *passed; /* inputs that need no second try */
    case_list best;
    size_t blamed;
    size_t gains; /* how often `best` has been replaced */
} shrinker;

static inline bool has_time(const shrinker *work) {
    return work->test.has_time(work->test.context, false);
}

bool is_smaller(const problem *task, const case_list *a, const case_list *b);

/* Whether the input is valid and fails. */
bool shows_fault(shrinker *work, const case_list *cases, size_t *blamed);

/* Takes the input over, and makes it the best if it is smaller and shows the fault. */
bool attempt(shrinker *work, case_list cases);

/* The same for the best input with one case, which this takes over, in place of case `index`. */
bool attempt_case(shrinker *work, size_t index, judge_case one);

/* The passes. Those with an `index` change only that case. */
void drop_cases(shrinker *work);
void drop_goals(shrinker *work, size_t index);
void drop_blockers(shrinker *work, size_t index);
void cut_boards(shrinker *work, size_t first, size_t end);
void cut_to_route(shrinker *work, size_t index);
void try_first_squares(shrinker *work, size_t index);
void lower_parameter(shrinker *work, size_t index);
void move_squares(shrinker *work, size_t index);
void try_small_grids(shrinker *work);
void try_other_inputs(shrinker *work);

/* How far a square is from the one that is written smallest, along each axis. */
static inline hop_square written_place(const problem *task, hop_square square) {
    if (problem_uses_ranks(task)) square.row = task->rows - 1 - square.row;
    return square;
}

#endif
