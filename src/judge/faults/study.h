/* One case, and what each mistake would do to its answer. Whatever would take more work or memory
 * than there is stays unknown. */
#ifndef HOP_JUDGE_FAULTS_STUDY_H
#define HOP_JUDGE_FAULTS_STUDY_H

#include "judge/case.h"
#include "judge/faults/mistake.h"
#include "judge/faults/model.h"

typedef struct study {
    const problem *task;
    hop_error *error;
    case_facts facts;
    int64_t work;      /* so far */
    int64_t most_work; /* for the true answer, and for each mistake */
    bool skims;        /* a mistake that a few orders of neighbours survive is not tried in more */
    struct question *questions;
    size_t question_count;

    /* If it is set, it is shown each search that goes astray. */
    void (*look)(void *context, const mistake *made, model *program);
    void *context;
} study;

/* It borrows the case. `error` may be NULL; its code becomes HOP_ERROR_MEMORY if memory runs out.
 */
study study_begin(const problem *task, const judge_case *one, int64_t most_work, hop_error *error);
void study_end(study *it);

/* Unknown for a mistake that only a whole input shows. */
effect study_effect(study *it, const mistake *made);

/* Finds a square whose least cost a bad habit gets wrong, in one order of neighbours. False if
 * there is none, or the case has not just one goal. */
bool study_find_stray(study *it, const mistake *made, unsigned order, hop_place *goal,
                      hop_place *stray);

#endif
