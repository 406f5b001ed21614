/* Looking for an input on which the program fails, on several cores. */
#ifndef HOP_JUDGE_HUNT_SEARCH_H
#define HOP_JUDGE_HUNT_SEARCH_H

#include "judge/hunt/schedule.h"
#include "judge/hunt/trial.h"
#include "judge/keyset.h"

/* Set `program`, `plan`, `jobs` and `budget`, and leave the rest zero. */
typedef struct search {
    const quarry *program;
    schedule plan;
    size_t jobs;
    double budget, spent; /* seconds */

    keyset inputs;
    keyset cases; /* those that were judged; past some millions, no more are noted */
    size_t runs;
    int64_t largest_side;
    double quickest_pass, slowest_pass; /* in seconds; 0 if no run has passed */
} search;

/* Goes on until a trial fails or cannot be run, and returns the first such one of the schedule.
 * The trial is empty if the budget or the schedule ended first. */
trial search_run(search *hunt);

bool search_counts_every_case(const search *hunt);

void search_free(search *hunt);

#endif
