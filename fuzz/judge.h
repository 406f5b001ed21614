/* The inputs of the judge's fuzz targets start with a letter that chooses the problem. */
#ifndef FUZZ_JUDGE_H
#define FUZZ_JUDGE_H

#include "fuzz.h"
#include "judge/problem.h"

/* 'a' is the first of `judge list`. NULL for a letter past the last, and for no letter. */
static inline const problem *chosen_problem(const uint8_t *data, size_t size) {
    return size ? problem_at((uint8_t)(data[0] - 'a')) : NULL;
}

#endif
