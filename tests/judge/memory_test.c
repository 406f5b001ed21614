/* The judge with its allocations refused in turn: it says so or is still right, and frees all. The
 * program and the clock are made up, as the judge needs nothing else of a system. */
#include <stdlib.h>

#include "faults/heap.h"
#include "judge/catalogue.h"
#include "judge/generate/test_set.h"
#include "judge/hunt/hunt.h"
#include "judge/promises.h"
#include "support/test.h"

enum { TESTS_TAKEN = 5 };

/* The first requests are all refused, and then this many, evenly spread. An argument asks for more.
 */
static size_t first_requests = 10, later_in_a_hunt = 4, later_in_a_set = 2;

/* Answers rightly, except that the last case of a long input is at fault. */
typedef struct made_up_program {
    const problem *task;
    bool hangs;
    double clock;
} made_up_program;

static bool is_long(const problem *task, hop_span input) {
    char room[1024];
    hop_buffer example = hop_buffer_over(room, sizeof room);
    add_unquoted(&example, problem_prose(task, PROSE_EXAMPLE, NULL, 0)->string);
    return input.size > example.size + 1;
}

static run_result run(void *context, size_t job, hop_span input, run_limits limits) {
    (void)job;
    made_up_program *program = context;
    program->clock += 0.01;
    solver oracle = {.task = program->task};
    case_list cases;
    answer_key key = {0};
    bool answered = read_input(program->task, input, &cases, NULL) == HOP_OK &&
                    answer_key_make(&oracle, &cases, &key);
    run_result result = {.seconds = 0.01, .output.failed = !answered};
    hop_buffer_add(&result.output, hop_buffer_text(&key.text));
    if (is_long(program->task, input)) hop_buffer_add(&result.output, "?");
    if (is_long(program->task, input) && program->hangs && limits.seconds >= 1)
        result.end = RUN_TOO_SLOW;
    answer_key_free(&key);
    case_list_free(&cases);
    solver_close(&oracle);
    return result;
}

static double now(void *context) { return ((const made_up_program *)context)->clock; }

/* What some work came to: a status, and if that is HOP_OK, a fingerprint; 0 stands for any. */
typedef struct digest {
    hop_status status;
    uint64_t key;
} digest;

static digest hunt_with(const problem *task, const test_set *tests, bool hangs) {
    made_up_program made_up = {task, hangs, 0};
    tested_program program = {task, {.context = &made_up, .run = run, .now = now}, false, 1};
    hunt_result result =
        hunt_program(&program, (hunt_settings){.tests = tests, .budget = 0.6, .seed = 1});
    const finding *found = &result.proof.found;
    digest got = {HOP_OK, result.shrunk && !hangs ? case_list_fingerprint(&result.proof.cases) : 0};
    if (found->verdict == VERDICT_UNDECIDED) {
        got.status = found->status;
    } else {
        assert_true(is_fault(found->verdict));
        assert_true(is_long(task, hop_buffer_span(&result.proof.input)));
    }
    trial_free(&result.proof);
    return got;
}

static digest hunt_a_fault(const problem *task, const test_set *tests) {
    return hunt_with(task, tests, false);
}
static digest hunt_a_hang(const problem *task, const test_set *tests) {
    return hunt_with(task, tests, true);
}

static bool note_test(void *context, const char *name, const case_list *cases) {
    uint64_t *key = context;
    *key = hop_mix(*key, case_list_fingerprint(cases));
    return name[2] - '0' < TESTS_TAKEN;
}

static digest generate(const problem *task, const test_set *tests) {
    (void)tests;
    solver oracle = {.task = task};
    digest got = {0};
    test_set *set = NULL;
    got.status = test_set_make(&oracle, 1, &set);
    if (got.status == HOP_OK) got.status = each_test(set, &oracle, note_test, &got.key);
    test_set_free(set);
    if (got.status == HOP_CANCELLED) got.status = HOP_OK;
    solver_close(&oracle);
    return got;
}

static void survives(const char *id, digest (*work)(const problem *, const test_set *)) {
    heap_mend();
    problem *task = problem_named(id);
    solver oracle = {.task = task};
    test_set *tests = NULL;
    assert_int_equal(test_set_make(&oracle, 1, &tests), HOP_OK);
    solver_close(&oracle);
    heap_mend();
    size_t blocks = heap_now().blocks, limits_met = 0;
    digest right = work(task, tests);
    assert_int_equal(right.status, HOP_OK);
    size_t requests = heap_now().requests;
    size_t later = work == generate ? later_in_a_set : later_in_a_hunt;
    size_t stride = 1 + requests / (later + 1), round = 0;
    for (size_t granted = 0; granted < requests;
         granted += granted < first_requests ? 1 : stride, round++) {
        for (size_t for_good = 0; for_good < 2; for_good++) {
            /* A late failure costs most of the work, so there the two kinds take turns. */
            if (granted > first_requests && for_good != round % 2) continue;
            heap_fail(granted, for_good);
            digest got = work(task, tests);
            heap_mend();
            limits_met += got.status == HOP_LIMIT;
            bool same = got.status == HOP_OK && (!got.key || got.key == right.key);
            if ((!same && got.status != HOP_LIMIT) || heap_now().blocks != blocks)
                fail_msg("%s, after %zu requests: status %d, and %zu blocks are lost", id, granted,
                         got.status, heap_now().blocks - blocks);
        }
    }
    assert_true(limits_met > 0);
    test_set_free(tests);
    problem_free(task);
}

/* Between them: many cases, many goals, a grid, a parameter, a promise of each kind and a route. */
static const char *const ids[] = {"boj-9204", "boj-18404", "hackerrank-castle", "atcoder-abc272d"};

TEST(a_test_set_is_the_same_or_refused) {
    for (size_t i = 0; i < COUNT_OF(ids); i++) survives(ids[i], generate);
}

TEST(a_hunt_finds_the_fault_or_says_that_it_could_not) {
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        survives(ids[i], hunt_a_fault);
        survives(ids[i], hunt_a_hang);
    }
}

int main(int argc, char **argv) {
    if (argc > 1) {
        later_in_a_hunt = strtoul(argv[1], NULL, 10);
        later_in_a_set = later_in_a_hunt / 3;
        first_requests = 40;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_test_set_is_the_same_or_refused),
        cmocka_unit_test(a_hunt_finds_the_fault_or_says_that_it_could_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
