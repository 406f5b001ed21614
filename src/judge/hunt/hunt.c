#include "judge/hunt/hunt.h"

#include "judge/hunt/search.h"
#include "judge/shrink/shrink.h"
#include "system/progress.h"

enum { CONFIRMING_RUNS = 8, MOST_CASES_TRIED_ALONE = 8 };

/* A slow input is kept only if it is this many times the limit, so that it fails every time. */
static const double slow_margin = 1.25;
static const double shortest_probe = 0.05;

/* The shrinking of one fault. */
typedef struct chase {
    tester bench;
    double began, budget;
    double ends;    /* when this round must */
    double seconds; /* the limit for a run in this round */
    bool takes_timeouts;
} chase;

static bool show_progress(void *context) {
    const chase *run = context;
    return progress_report(NULL, (int64_t)(1000 * (seconds_now() - run->began)),
                           1 + (int64_t)(1000 * run->budget));
}

static bool has_time(void *context, bool speculative) {
    const chase *run = context;
    show_progress(context);
    /* A gain by speculation needs time to be cut down in its turn. */
    return seconds_now() < run->ends - (speculative ? (run->ends - run->began) / 4 : 0);
}

static bool fails(void *context, const case_list *cases, size_t *blamed) {
    chase *run = context;
    trial done = run_trial(&run->bench, case_list_copy(cases), run->seconds);
    judge_verdict verdict = done.found.verdict;
    *blamed = done.found.case_index;
    trial_free(&done);
    return is_fault(verdict) && (verdict != VERDICT_TIMEOUT || run->takes_timeouts);
}

/* Whether the input fails under the true limits; if so, that run becomes the proof. A program that
 * reads memory it never set may need a few tries. */
static bool confirm(chase *run, const case_list *cases, hunt_result *result) {
    for (int i = 0; i < (run->takes_timeouts ? 1 : CONFIRMING_RUNS); i++) {
        result->proof = run_trial(&run->bench, case_list_copy(cases), run->bench.program->seconds);
        if (result->proof.found.verdict != VERDICT_PASS) return true;
        trial_free(&result->proof);
    }
    return false;
}

/* One round, with `share` of the budget and a limit of `seconds` for a run. */
static bool shrink_and_confirm(chase *run, const trial *found, double share, double seconds,
                               hunt_result *result) {
    run->ends = run->began + share * run->budget;
    run->seconds = seconds;
    case_list cases = case_list_copy(&found->cases);
    result->shrunk = shrink(&run->bench.oracle, &cases, found->found.case_index,
                            (shrink_test){fails, has_time, run});
    bool confirmed = confirm(run, &cases, result);
    case_list_free(&cases);
    return confirmed;
}

/* Every run that hangs costs the whole limit. So a first round takes for a hang whatever lasts much
 * longer than any run that passed; only if that was mere slowness are the full limits paid. */
static bool chase_timeout(chase *run, const trial *found, double slowest_pass,
                          hunt_result *result) {
    double limit = run->bench.program->seconds, probe = shortest_probe + 3 * slowest_pass;
    if (slowest_pass <= 0 || probe > limit / 4) probe = limit / 4;
    run->takes_timeouts = true;
    return (probe >= shortest_probe && shrink_and_confirm(run, found, 0.6, probe, result)) ||
           shrink_and_confirm(run, found, 1, slow_margin * limit, result);
}

static bool passes_alone(chase *run, const case_list *cases) {
    bool passes = cases->count > 1 && cases->count <= MOST_CASES_TRIED_ALONE;
    for (size_t i = 0; passes && i < cases->count; i++) {
        case_list alone = {0};
        case_list_add_range(&alone, cases, i, i + 1);
        trial done = run_trial(&run->bench, alone, run->bench.program->seconds);
        passes = done.found.verdict == VERDICT_PASS;
        trial_free(&done);
    }
    return passes;
}

/* Whether the fault showed again. The time that this takes comes off *budget. */
static bool pin_down(const search *hunt, const trial *found, double *budget, hunt_result *result) {
    chase run = {.bench = tester_open(hunt->program, 0), .began = seconds_now(), .budget = *budget};
    run.bench.go_on = show_progress;
    run.bench.context = &run;
    progress_begin("shrinking");
    bool pinned = found->found.verdict == VERDICT_TIMEOUT
                      ? chase_timeout(&run, found, hunt->slowest_pass, result)
                      : shrink_and_confirm(&run, found, 1, hunt->program->seconds, result);
    if (!pinned) {
        result->shrunk = false;
        pinned = confirm(&run, &found->cases, result);
    }
    if (pinned) result->each_passes_alone = passes_alone(&run, &result->proof.cases);
    progress_begin(NULL);
    tester_close(&run.bench);
    double used = seconds_now() - run.began;
    *budget = used < *budget ? *budget - used : 0;
    return pinned;
}

hunt_result hunt_program(const quarry *program, hunt_settings settings) {
    hunt_result result = {0};
    search hunt = {.program = program,
                   .plan = schedule_begin(program->task, settings.seed),
                   .jobs = settings.jobs,
                   .budget = settings.budget};
    for (double shrinking = settings.budget; result.proof.found.verdict == VERDICT_PASS;) {
        trial found = search_run(&hunt);
        if (!is_fault(found.found.verdict)) {
            result.proof = found;
            break;
        }
        double began = seconds_now();
        if (!pin_down(&hunt, &found, &shrinking, &result)) {
            if (!result.flukes++) result.first_fluke = found.found;
            if (shrinking <= 0) hunt.spent += seconds_now() - began;
        }
        trial_free(&found);
    }

    result.cases = hunt.cases.count;
    result.more_cases = !search_counts_every_case(&hunt);
    result.runs = hunt.runs;
    result.largest_side = hunt.largest_side;
    result.slowest_pass = hunt.slowest_pass;
    if (result.proof.found.verdict == VERDICT_PASS) {
        result.exhaustive = holds_every_case(&hunt.plan, &hunt.cases);
        /* Any fault cancels the runs beside it, which leaves holes in the order. */
        if (!result.flukes) result.covered_side = schedule_covered_side(&hunt.plan);
    }
    search_free(&hunt);
    return result;
}
