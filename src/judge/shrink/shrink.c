#include <stdlib.h>

#include "judge/promises.h"
#include "judge/shrink/shrinker.h"

/* More cases than this are needed for their number, not for what they hold. */
enum { MOST_CASES_EDITED = 8 };

/* A fault that comes and goes with the last digits of a number gives small gains for ever. */
enum { ROUNDS_BEFORE_RIVALS = 4 };

/* What makes an input large, the weightiest first. */
enum { CASES, SIDES, GOALS, BLOCKERS, PARAMETER, SQUARES, SPANS, STARTS, START_COLUMNS, MEASURES };

static void measure(const problem *task, const case_list *cases, int64_t size[MEASURES]) {
    for (size_t i = 0; i < cases->count; i++) {
        judge_case *one = &cases->at[i];
        size[CASES]++;
        size[SIDES] += one->rows + one->cols;
        size[GOALS] += (int64_t)one->goal_count;
        size[BLOCKERS] += (int64_t)case_blocker_count(one);
        size[PARAMETER] += one->parameter;
        if (task->ends == ENDS_PAIR)
            size[SPANS] += llabs(one->from.row - one->to.row) + llabs(one->from.col - one->to.col);
        for (size_t end = 0; end < problem_end_count(task, one); end++) {
            hop_square place = written_place(task, *case_end(one, end));
            size[SQUARES] += place.row + place.col;
            if (end == 0) size[STARTS] += place.row + place.col;
            if (end == 0) size[START_COLUMNS] += place.col;
        }
    }
}

bool is_smaller(const problem *task, const case_list *a, const case_list *b) {
    int64_t first[MEASURES] = {0}, second[MEASURES] = {0};
    measure(task, a, first);
    measure(task, b, second);
    for (size_t i = 0; i < MEASURES; i++)
        if (first[i] != second[i]) return first[i] < second[i];
    return false;
}

bool shows_fault(shrinker *work, const case_list *cases, size_t *blamed) {
    uint64_t key = case_list_fingerprint(cases);
    if (keyset_has(work->passed, key)) return false;
    *blamed = 0;
    if (input_is_valid(work->oracle, cases) && work->test.fails(work->test.context, cases, blamed))
        return true;
    keyset_add(work->passed, key);
    return false;
}

bool attempt(shrinker *work, case_list cases) {
    size_t blamed = 0;
    if (!has_time(work) || !is_smaller(work->oracle->task, &cases, &work->best) ||
        !shows_fault(work, &cases, &blamed)) {
        case_list_free(&cases);
        return false;
    }
    case_list_free(&work->best);
    work->best = cases;
    work->blamed = blamed;
    work->gains++;
    return true;
}

bool attempt_case(shrinker *work, size_t index, judge_case one) {
    case_list cases = {0};
    case_list_add_range(&cases, &work->best, 0, index);
    case_list_add(&cases, one);
    case_list_add_range(&cases, &work->best, index + 1, work->best.count);
    return attempt(work, cases);
}

static void cut_down(shrinker *work) {
    drop_cases(work);
    size_t count = work->best.count, edited = count <= MOST_CASES_EDITED ? count : 0;
    for (size_t i = 0; i < edited; i++) {
        try_first_squares(work, i);
        cut_to_route(work, i);
    }
    cut_boards(work, 0, count);
    for (size_t i = 0; i < edited; i++) {
        if (count > 1) cut_boards(work, i, i + 1);
        drop_goals(work, i);
        drop_blockers(work, i);
        lower_parameter(work, i);
        move_squares(work, i);
    }
}

bool shrink(solver *oracle, case_list *cases, size_t blamed, shrink_test test) {
    keyset passed = {0};
    shrinker work = {oracle, test, &passed, *cases, blamed, 0};
    try_small_grids(&work);
    bool finished = false;
    for (int round = 1; !finished && has_time(&work); round++) {
        size_t before = work.gains;
        cut_down(&work);
        if (!has_time(&work)) break;
        if (work.gains == before || round % ROUNDS_BEFORE_RIVALS == 0) try_other_inputs(&work);
        finished = work.gains == before;
    }
    keyset_free(&passed);
    *cases = work.best;
    return finished;
}
