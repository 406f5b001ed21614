/* A piece's rules as they are on one empty board: cut to the ranges that fit, and spelt out. */
#ifndef HOP_HUGE_MOVES_H
#define HOP_HUGE_MOVES_H

#include "lib/huge/task.h"

/* The most leaps that riders are spelt out into. */
enum { HOP_MOST_LEAPS = 2 * HOP_MAX_RULES };

/* All zero when new. */
typedef struct hop_moves {
    /* Sorted by step, each step once, and all fit the board. A range of HOP_UNLIMITED stands for
     * any that only the board's edge limits. */
    HOP_LIST(hop_rule) rules;
    int64_t rows, cols;
} hop_moves;

/* False means HOP_LIMIT. */
bool hop_moves_init(hop_moves *moves, const hop_rule *rules, size_t count, int64_t rows,
                    int64_t cols, const hop_task *task);

/* The most steps that one move by a rule can take on the board. */
int64_t hop_moves_reach(const hop_moves *moves, const hop_rule *rule);

/* The range of the rule with this step, or 0 if there is none. */
int64_t hop_moves_range(const hop_moves *moves, hop_step step);

/* Whether one move makes a shift that fits the board. */
bool hop_moves_allow(const hop_moves *moves, hop_step shift);

/* Adds the first `reach` multiples of a step to a list; false means HOP_LIMIT. */
bool hop_steps_add(hop_step_list *list, hop_step step, int64_t reach, const hop_task *task);

/* Sorts a list by hop_step_compare, and drops its repeats. */
void hop_steps_tidy(hop_step_list *list);

/* Whether a rule can be spelt out into leaps, after `*total` others; if so it is counted in. */
bool hop_moves_can_spell(const hop_moves *moves, const hop_rule *rule, int64_t *total);

#endif
