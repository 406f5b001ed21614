#include "lib/search/fast/queue.h"

#include "lib/search/ray.h"

/* Leaps check for room once in about this many places. */
enum { BATCH_ROOM = 1024 };

/* In waves this thin the processor predicts each turn; in thicker ones, branches cost more than
 * the stores that replace them. */
enum { THIN_WAVE = 4 };

hop_status hop_queue_prepare(hop_queue *queue, const hop_job *job) {
    const hop_grid *grid = job->grid;
    hop_place *steps =
        hop_grow(&job->context->budget, queue->steps, job->rule_count, sizeof *steps, job->error);
    if (!steps) return HOP_LIMIT;
    *queue = (hop_queue){.steps = steps,
                         .squares = (uint32_t)(grid->rows * grid->cols),
                         .cols = (uint32_t)grid->cols};
    int64_t up = 0, down = 0, left = 0, right = 0;
    for (size_t i = 0; i < job->rule_count; i++) {
        hop_step step = job->rules[i].step;
        steps[i] = hop_place_of(grid, step.row, step.col);
        queue->has_rides |= job->rules[i].range > 1;
        queue->has_lame |= job->rules[i].flags != 0;
        up = hop_max(up, -step.row);
        down = hop_max(down, step.row);
        left = hop_max(left, -step.col);
        right = hop_max(right, step.col);
    }
    queue->first_inner_index = (uint32_t)(up * grid->cols);
    queue->first_inner_col = (uint32_t)left;
    queue->inner_indices = (uint32_t)(hop_max(grid->rows - up - down, 0) * grid->cols);
    queue->inner_cols = (uint32_t)hop_max(grid->cols - left - right, 0);
    return HOP_OK;
}

/* Copies of what the inner loops use, which the compiler can then keep in registers. */
typedef struct view {
    hop_queue rules;
    const uint64_t *closed;
    uint64_t *seen;
} view;

static HOP_INLINE view view_of(const hop_queue *queue, const hop_frontier *frontier,
                               const hop_grid *grid) {
    return (view){*queue, grid->closed, frontier->seen};
}

static HOP_INLINE bool is_taken(const view *grid, uint32_t index) {
    return (grid->closed[index >> 6] | grid->seen[index >> 6]) >> (index & 63) & 1;
}

static HOP_INLINE hop_place *land(const view *grid, hop_place to, hop_place *tail, bool branches) {
    uint32_t index = hop_place_index(to);
    uint64_t is_new = !is_taken(grid, index);
    if (branches && !is_new) return tail;
    grid->seen[index >> 6] |= is_new << (index & 63);
    *tail = to;
    return tail + is_new;
}

static HOP_INLINE hop_place *leap_from(const view *grid, hop_place from, size_t count,
                                       hop_place *tail, bool branches) {
    const hop_place *steps = grid->rules.steps;
    if (!hop_queue_is_inner(&grid->rules, from)) {
        for (size_t i = 0; i < count; i++)
            if (hop_queue_holds(&grid->rules, from + steps[i]))
                tail = land(grid, from + steps[i], tail, true);
        return tail;
    }
    for (size_t i = 0; i < count; i++) tail = land(grid, from + steps[i], tail, branches);
    return tail;
}

/* Counts the wave that the frontier now holds, and says whether to spread another. */
static HOP_INLINE bool goes_on(const hop_frontier *frontier, hop_job *job, hop_pause pause,
                               hop_status *status) {
    int64_t size = hop_frontier_size(frontier);
    if (size == 0) return false;
    *status = hop_job_count_wave(job, size,
                                 job->targets.count && hop_frontier_holds_target(frontier, job));
    return *status == HOP_OK && hop_job_wants_more(job) && job->reached < pause.latest &&
           (size < pause.size || job->reached < pause.reached);
}

static HOP_INLINE hop_status spread_leaps(const hop_queue *queue, hop_frontier *frontier,
                                          hop_job *job, hop_pause pause, size_t count) {
    const view grid = view_of(queue, frontier, job->grid);
    int32_t *distances = job->distances;
    size_t batch = BATCH_ROOM / (count + 1) + 1;
    hop_status status = HOP_OK;
    do {
        int32_t wave = (int32_t)job->wave;
        for (size_t left = frontier->tail - frontier->head; left > 0;) {
            size_t taken = left < batch ? left : batch, room = taken * count;
            if (frontier->capacity - frontier->tail < room &&
                hop_frontier_make_room(frontier, job, room) != HOP_OK)
                return HOP_LIMIT;
            const hop_place *from = frontier->places + frontier->head, *end = from + taken;
            hop_place *tail = frontier->places + frontier->tail;
            for (; from < end; from++) {
                if (distances) distances[hop_place_index(*from)] = wave;
                tail = taken <= THIN_WAVE ? leap_from(&grid, *from, count, tail, true)
                                          : leap_from(&grid, *from, count, tail, false);
            }
            frontier->head += taken;
            frontier->tail = (size_t)(tail - frontier->places);
            left -= taken;
        }
    } while (goes_on(frontier, job, pause, &status));
    return status;
}

static HOP_INLINE hop_status enqueue(hop_frontier *frontier, const hop_job *job, hop_place to) {
    if (hop_bit(frontier->queued, hop_place_index(to))) return HOP_OK;
    if (hop_frontier_push(frontier, job, to) != HOP_OK) return HOP_LIMIT;
    hop_put_bit(frontier->queued, hop_place_index(to), true);
    return HOP_OK;
}

/* A ray stops at a square seen in an earlier wave, which rides on from there itself. */
static HOP_INLINE hop_status ride_from(const view *grid, hop_frontier *frontier, const hop_job *job,
                                       hop_place from, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hop_place step = grid->rules.steps[i], to = from + step;
        for (int64_t steps = 1;
             hop_queue_holds(&grid->rules, to) && !is_taken(grid, hop_place_index(to));
             steps++, to += step) {
            if (enqueue(frontier, job, to) != HOP_OK) return HOP_LIMIT;
            if (steps == job->rules[i].range) break;
        }
    }
    return HOP_OK;
}

/* As ride_from, where gaps or lame steps need the full meaning of a rule. */
static hop_status follow_rays(hop_frontier *frontier, const hop_job *job, hop_place from) {
    const hop_grid *grid = job->grid;
    hop_square square = {hop_place_index(from) / (uint32_t)grid->cols, hop_place_col(from)};
    for (const hop_rule *rule = job->rules; rule < job->rules + job->rule_count; rule++) {
        hop_ray ray = hop_ray_from(grid, rule, square);
        while (hop_ray_next(&ray) && !hop_bit(frontier->seen, ray.index))
            if (enqueue(frontier, job, hop_place_of(grid, ray.at.row, ray.at.col)) != HOP_OK)
                return HOP_LIMIT;
    }
    return HOP_OK;
}

static HOP_INLINE hop_status spread_rides(const hop_queue *queue, hop_frontier *frontier,
                                          hop_job *job, hop_pause pause, size_t count) {
    const view grid = view_of(queue, frontier, job->grid);
    bool needs_rays = queue->has_lame || job->grid->gaps;
    hop_status status = HOP_OK;
    do {
        for (size_t left = frontier->tail - frontier->head; left > 0; left--) {
            hop_place from = frontier->places[frontier->head++];
            if (job->distances) job->distances[hop_place_index(from)] = (int32_t)job->wave;
            status = needs_rays ? follow_rays(frontier, job, from)
                                : ride_from(&grid, frontier, job, from, count);
            if (status != HOP_OK) return status;
        }
        for (size_t i = frontier->head, end = frontier->tail; i < end; i++)
            hop_put_bit(grid.seen, hop_place_index(frontier->places[i]), true);
    } while (goes_on(frontier, job, pause, &status));
    return status;
}

static HOP_INLINE hop_status spread(const hop_queue *queue, hop_frontier *frontier, hop_job *job,
                                    hop_pause pause, size_t count) {
    return hop_queue_uses_queued(queue) ? spread_rides(queue, frontier, job, pause, count)
                                        : spread_leaps(queue, frontier, job, pause, count);
}

/* The usual numbers of rules get unrolled loops. */
hop_status hop_queue_spread(const hop_queue *queue, hop_frontier *frontier, hop_job *job,
                            hop_pause pause) {
    switch (job->rule_count) {
    case 4: return spread(queue, frontier, job, pause, 4);
    case 6: return spread(queue, frontier, job, pause, 6);
    case 8: return spread(queue, frontier, job, pause, 8);
    default: return spread(queue, frontier, job, pause, job->rule_count);
    }
}

void hop_queue_record(const hop_frontier *frontier, const hop_job *job) {
    if (!job->distances) return;
    for (size_t i = frontier->head; i < frontier->tail; i++)
        job->distances[hop_place_index(frontier->places[i])] = (int32_t)job->wave;
}

void hop_queue_release(hop_queue *queue, hop_budget *budget) { hop_free(budget, queue->steps); }
