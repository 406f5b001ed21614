/* Whole inputs, packed with as many cases as the format and the judge's limits allow. Each is valid
 * or empty, and depends only on its arguments. */
#ifndef HOP_JUDGE_GENERATE_INPUTS_H
#define HOP_JUDGE_GENERATE_INPUTS_H

#include "judge/generate/random.h"
#include "judge/solver.h"

case_list example_input(const problem *task);

/* The edge cases of one size make this many inputs. */
size_t edge_input_count(const problem *task, int64_t side);
case_list edge_input(solver *oracle, int64_t side, size_t index);

/* The cases in order of size, cut into inputs of this many places each. */
int64_t places_in_an_input(const problem *task);
case_list ordered_input(solver *oracle, int64_t index);

/* Up to `count` random cases. With a side of 0 their sizes are random too, and mostly small. */
case_list random_input(solver *oracle, int64_t side, size_t count, dice *random);

/* The most work that a judge could ask: all the cases allowed, on the largest boards. */
case_list largest_input(solver *oracle, dice *random);

#endif
