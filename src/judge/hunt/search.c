#include "judge/hunt/search.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "judge/memory.h"
#include "system/progress.h"
#include "system/resources.h"

enum { MOST_CASES_NOTED = 2000000, THREAD_STACK = 1 << 20 };

/* What the workers share. The lock guards all of it, and the search. */
typedef struct crew {
    pthread_mutex_t lock;
    search *hunt;
    double began;
    int64_t turns;
    _Atomic int64_t failed_turn; /* the earliest so far; INT64_MAX if there is none */
    trial failed;
} crew;

typedef struct worker {
    crew *shared;
    size_t number; /* 0 is the calling thread */
    pthread_t thread;
    int64_t turn_number;
} worker;

static double seconds_spent(const crew *shared) { return seconds_now() - shared->began; }

/* An earlier turn runs to its end, so that the number of cores does not change what is found. */
static bool still_matters(void *context) {
    const worker *self = context;
    const crew *shared = self->shared;
    if (self->number == 0)
        progress_report(NULL, (int64_t)(1000 * seconds_spent(shared)),
                        1 + (int64_t)(1000 * shared->hunt->budget));
    return self->turn_number < shared->failed_turn;
}

static bool take_turn(worker *self, turn *next) {
    crew *shared = self->shared;
    search *hunt = shared->hunt;
    pthread_mutex_lock(&shared->lock);
    self->turn_number = shared->turns++;
    bool in_time = !hunt->plan.lanes[LANE_EXAMPLE].given || seconds_spent(shared) < hunt->budget;
    bool taken = in_time && shared->failed_turn == INT64_MAX && schedule_next(&hunt->plan, next);
    pthread_mutex_unlock(&shared->lock);
    return taken;
}

static bool is_new(crew *shared, const case_list *cases) {
    uint64_t key = case_list_fingerprint(cases);
    pthread_mutex_lock(&shared->lock);
    bool fresh = keyset_add(&shared->hunt->inputs, key);
    pthread_mutex_unlock(&shared->lock);
    return fresh;
}

bool search_counts_every_case(const search *hunt) { return hunt->cases.count < MOST_CASES_NOTED; }

static void note_coverage(search *hunt, const trial *done) {
    hunt->runs++;
    for (size_t i = 0; i < done->cases.count && search_counts_every_case(hunt); i++)
        keyset_add(&hunt->cases, case_fingerprint(&done->cases.at[i]));
    int64_t side = input_side(hunt->program->task, &done->cases);
    if (side > hunt->largest_side) hunt->largest_side = side;
    if (done->found.verdict != VERDICT_PASS) return;
    if (hunt->slowest_pass <= 0 || done->seconds < hunt->quickest_pass)
        hunt->quickest_pass = done->seconds;
    if (done->seconds > hunt->slowest_pass) hunt->slowest_pass = done->seconds;
}

/* Takes the trial over. */
static void record(worker *self, trial done) {
    crew *shared = self->shared;
    pthread_mutex_lock(&shared->lock);
    if (!done.cancelled) note_coverage(shared->hunt, &done);
    if (done.found.verdict != VERDICT_PASS && self->turn_number < shared->failed_turn) {
        trial later = shared->failed;
        shared->failed = done;
        shared->failed_turn = self->turn_number;
        done = later;
    }
    pthread_mutex_unlock(&shared->lock);
    trial_free(&done);
}

static void *work(void *context) {
    worker *self = context;
    const quarry *program = self->shared->hunt->program;
    tester bench = tester_open(program, self->number);
    bench.go_on = still_matters;
    bench.context = self;
    for (turn next; take_turn(self, &next);) {
        case_list cases = input_of_turn(&bench.oracle, self->shared->hunt->plan.seed, next);
        if (cases.count && still_matters(self) && is_new(self->shared, &cases))
            record(self, run_trial(&bench, cases, program->seconds));
        else
            case_list_free(&cases);
    }
    tester_close(&bench);
    return NULL;
}

trial search_run(search *hunt) {
    crew shared = {.lock = PTHREAD_MUTEX_INITIALIZER,
                   .hunt = hunt,
                   .began = seconds_now() - hunt->spent,
                   .failed_turn = INT64_MAX};
    worker *workers = must_allocate(hunt->jobs, sizeof *workers);
    for (size_t i = 0; i < hunt->jobs; i++) workers[i] = (worker){.shared = &shared, .number = i};
    keep_threads_lean();
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK);
    progress_begin("hunting");
    size_t started = 1; /* if a thread cannot be had, fewer do the work */
    while (started < hunt->jobs &&
           !pthread_create(&workers[started].thread, &attributes, work, &workers[started]))
        started++;
    work(&workers[0]);
    while (--started) pthread_join(workers[started].thread, NULL);
    progress_begin(NULL);
    pthread_attr_destroy(&attributes);
    free(workers);
    hunt->spent = seconds_spent(&shared);
    return shared.failed;
}

void search_free(search *hunt) {
    keyset_free(&hunt->inputs);
    keyset_free(&hunt->cases);
}
