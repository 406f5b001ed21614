/* The built-in problems as people browse them: by the idea that they teach, easiest first. */
#ifndef HOP_JUDGE_BROWSE_LISTING_H
#define HOP_JUDGE_BROWSE_LISTING_H

#include "base/json.h"
#include "base/language.h"
#include "judge/problem.h"

typedef struct listed_problem {
    problem *task;
    int64_t idea_level; /* the lowest of those with its idea */
    bool opens_idea;
} listed_problem;

typedef struct problem_list {
    listed_problem *at;
    size_t count; /* after a failure, of those that were parsed or tried */
} problem_list;

/* Free the list either way. */
hop_status problem_list_make(problem_list *list, hop_error *error);
void problem_list_free(problem_list *list);

/* Adds the member problems: each with id, title, piece and idea. */
void problem_list_json(hop_json *json, const problem_list *list, const hop_language *language);

#endif
