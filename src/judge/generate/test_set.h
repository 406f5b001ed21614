/* A problem's tests, the most telling first: what `gen` writes, and what `hunt` and `grade` run.
 * Only the small inputs aimed at the usual faults are kept; the rest are made when asked for.
 * Threads may share a set. */
#ifndef HOP_JUDGE_GENERATE_TEST_SET_H
#define HOP_JUDGE_GENERATE_TEST_SET_H

#include "judge/faults/specimens.h"

typedef struct test_set test_set;

/* The same seed gives the same set. On failure the solver has the error, and *set is NULL. */
hop_status test_set_make(solver *oracle, uint64_t seed, test_set **set);
void test_set_free(test_set *set);

/* For a set that will be run more than once: from now on it keeps the inputs that it makes, as far
 * as memory allows. Call it once, before the set is shared. */
void test_set_remember(test_set *set);

/* Takes the cases over, as the last test. `kind` is borrowed. False if memory ran out. */
bool test_set_add(test_set *set, const char *kind, case_list cases);

/* What its aimed tests were chosen from. */
const specimens *test_set_specimens(const test_set *set);

size_t test_set_count(const test_set *set);

/* It may be empty, or the same as an earlier one. */
case_list test_set_input(const test_set *set, solver *oracle, size_t index);

/* `name` is like "007-edge". Return false for no more. */
typedef bool test_fn(void *context, const char *name, const case_list *cases);

/* Gives each input once. HOP_CANCELLED if `visit` stopped it, and HOP_LIMIT if memory ran out. */
hop_status each_test(const test_set *set, solver *oracle, test_fn *visit, void *context);

#endif
