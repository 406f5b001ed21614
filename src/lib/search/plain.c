/* Breadth-first search with a queue, for every kind of rule: the reference for the other kernels.
 */
#include <string.h>

#include "lib/search/kernels.h"
#include "lib/search/ray.h"
#include "lib/search/rover.h"

enum { STEPS_PER_REPORT = 1 << 19 };

typedef struct plain {
    uint64_t *seen, *targets;
    uint32_t *queue; /* every square reached, in order; it also says what to clear */
    size_t queued;
    uint64_t *scanned; /* a plane for each unlimited hopper rule; see mark_run_ups_if_costly */
    bool uses_scanned;
    int64_t scan_steps;
} plain;

static void release_planes(plain *state, hop_budget *budget) {
    hop_free(budget, state->seen);
    hop_free(budget, state->targets);
    hop_free(budget, state->queue);
    hop_free(budget, state->scanned);
    *state = (plain){0};
}

static void release(void *state, hop_budget *budget) {
    release_planes(state, budget);
    hop_free(budget, state);
}

static hop_status prepare(plain *state, const hop_job *job) {
    for (size_t i = 0; i < state->queued; i++) state->seen[state->queue[i] >> 6] = 0;
    state->queued = 0;
    state->uses_scanned = false;
    state->scan_steps = 0;
    int64_t squares = job->grid->rows * job->grid->cols;
    if ((int64_t)hop_capacity(state->queue, sizeof *state->queue) >= squares) return HOP_OK;
    hop_budget *budget = &job->context->budget;
    release_planes(state, budget);
    state->seen = hop_alloc(budget, hop_plane_words(squares), sizeof(uint64_t), job->error);
    if (state->seen)
        state->targets = hop_alloc(budget, hop_plane_words(squares), sizeof(uint64_t), job->error);
    if (state->targets)
        state->queue = hop_alloc(budget, (uint64_t)squares, sizeof(uint32_t), job->error);
    return state->queue ? HOP_OK : HOP_LIMIT;
}

static void reach(plain *state, const hop_job *job, int64_t index) {
    hop_put_bit(state->seen, index, true);
    job->distances[index] = (int32_t)(job->wave + 1);
    state->queue[state->queued++] = (uint32_t)index;
}

static bool is_in_earlier_wave(const plain *state, const hop_job *job, int64_t index) {
    return hop_bit(state->seen, index) && job->distances[index] <= job->wave;
}

static bool is_unlimited_hop(const hop_rule *rule) {
    return (rule->flags & HOP_RULE_HOPS) && rule->range == HOP_UNLIMITED;
}

/* A hopper's run-up may cross the same squares in wave after wave. Once that has cost more than the
 * board is worth, squares are marked as they are crossed, and no run-up crosses one again. */
static hop_status mark_run_ups_if_costly(plain *state, const hop_job *job) {
    int64_t squares = job->grid->rows * job->grid->cols;
    if (state->uses_scanned || state->scan_steps / (int64_t)(job->rule_count + 1) <= squares)
        return HOP_OK;
    uint64_t words = 0;
    for (size_t i = 0; i < job->rule_count; i++)
        if (is_unlimited_hop(&job->rules[i])) words += hop_plane_words(squares);
    uint64_t *scanned =
        hop_grow(&job->context->budget, state->scanned, words, sizeof *scanned, job->error);
    if (!scanned) return HOP_LIMIT;
    state->scanned = memset(scanned, 0, (size_t)words * sizeof *scanned);
    state->uses_scanned = true;
    return HOP_OK;
}

/* Takes a hopper past its hurdle, unless another square has the same hop or a longer one. */
static bool run_up(plain *state, const hop_job *job, hop_ray *ray, uint64_t *scanned) {
    while (hop_ray_step(ray)) {
        if (hop_grid_blocks(job->grid, ray->index)) return hop_ray_hop(ray);
        if (is_in_earlier_wave(state, job, ray->index)) return false;
        if (scanned && hop_bit(scanned, ray->index)) return false;
        if (scanned) hop_put_bit(scanned, ray->index, true);
        state->scan_steps++;
    }
    return false;
}

static void spread_from(plain *state, const hop_job *job, hop_square from) {
    uint64_t *next_plane = state->scanned;
    for (const hop_rule *rule = job->rules; rule < job->rules + job->rule_count; rule++) {
        hop_ray ray = hop_ray_from(job->grid, rule, from);
        ray.backward = job->traits & HOP_TRAIT_BACKWARD;
        uint64_t *scanned = NULL;
        if (state->uses_scanned && is_unlimited_hop(rule)) {
            scanned = next_plane;
            next_plane += hop_plane_words(job->grid->rows * job->grid->cols);
        }
        bool hops = ray.needs_hurdle;
        bool runs_up = hops && !(ray.backward && (rule->flags & HOP_RULE_GRASSHOPPER));
        if (runs_up && !run_up(state, job, &ray, scanned)) continue;
        while (hop_ray_next(&ray)) {
            if (!hop_bit(state->seen, ray.index)) reach(state, job, ray.index);
            /* That square rides on from there itself; stopping keeps the work linear. */
            else if (!hops && is_in_earlier_wave(state, job, ray.index))
                break;
        }
    }
}

typedef struct spreading {
    plain *state;
    const hop_job *job;
} spreading;

static bool reach_if_new(void *context, int64_t index) {
    spreading *wave = context;
    if (!hop_bit(wave->state->seen, index)) reach(wave->state, wave->job, index);
    return true;
}

static bool pass_over(void *context, int64_t index) {
    (void)context;
    (void)index;
    return true;
}

/* No ride is walked twice in a search, so the work is linear in the squares. */
static hop_status spread_bent(plain *state, hop_job *job, size_t first, size_t end) {
    spreading wave = {state, job};
    hop_rover *rover = job->rover;
    unsigned manner = HOP_ROVE_ON | (job->traits & HOP_TRAIT_BACKWARD ? HOP_ROVE_BACKWARD : 0);
    for (; first < end; first++) {
        hop_square from = hop_grid_square(job->grid, state->queue[first]);
        (void)hop_rove(rover, from, manner, reach_if_new, &wave);
        if (job->watches_captures)
            (void)hop_rove(rover, from, HOP_ROVE_ON | HOP_ROVE_CAPTURING, pass_over, NULL);
        if (rover->walker.work < STEPS_PER_REPORT) continue;
        (void)hop_rover_take_work(rover);
        if (hop_job_report(job) != HOP_OK) return HOP_CANCELLED;
    }
    if (hop_rover_has_strayed(rover) && job->moves_inside == HOP_UNLIMITED) {
        job->moves_inside = job->wave;
        job->last_wave = hop_min(job->last_wave, hop_max(job->wave, job->trusted_moves) + 1);
    }
    return HOP_OK;
}

static hop_status spread_waves(plain *state, hop_job *job) {
    for (size_t first = 0; first < state->queued;) {
        size_t end = state->queued;
        bool holds_target = false;
        for (size_t i = first; i < end; i++)
            holds_target |= hop_bit(state->targets, state->queue[i]);
        hop_status status = hop_job_count_wave(job, (int64_t)(end - first), holds_target);
        if (status != HOP_OK || !hop_job_wants_more(job)) return status;
        status =
            job->rover ? spread_bent(state, job, first, end) : mark_run_ups_if_costly(state, job);
        if (status != HOP_OK) return status;
        for (; !job->rover && first < end; first++)
            spread_from(state, job, hop_grid_square(job->grid, state->queue[first]));
        first = end;
    }
    return HOP_OK;
}

static hop_status run(void **handle, hop_job *job) {
    job->engine = "plain";
    if (!*handle) *handle = hop_alloc(&job->context->budget, 1, sizeof(plain), job->error);
    plain *state = *handle;
    if (!state || prepare(state, job) != HOP_OK) return HOP_LIMIT;
    for (size_t i = 0; i < job->starts.count; i++) {
        int64_t index = hop_grid_index(job->grid, job->starts.at[i]);
        if (!hop_bit(state->seen, index)) reach(state, job, index);
    }
    if (job->rover) hop_rover_forget(job->rover);
    job->moves_inside = HOP_UNLIMITED;
    hop_grid_mark(job->grid, state->targets, job->targets, true);
    hop_status status = spread_waves(state, job);
    hop_grid_mark(job->grid, state->targets, job->targets, false);
    return status;
}

static int32_t distance_at(const void *state, const hop_job *job, hop_square square) {
    int64_t index = hop_grid_index(job->grid, square);
    return hop_bit(((const plain *)state)->seen, index) ? job->distances[index] : HOP_NOT_REACHED;
}

static void complete_map(void *state, const hop_job *job) {
    for (int64_t index = 0; index < job->grid->rows * job->grid->cols; index++)
        if (!hop_bit(((plain *)state)->seen, index)) job->distances[index] = HOP_NOT_REACHED;
}

const hop_kernel hop_plain_kernel = {
    HOP_TRAITS_WALKED | HOP_TRAIT_BACKWARD, NULL, run, distance_at, complete_map, release, true};
