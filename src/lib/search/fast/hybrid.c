/* The fast kernel: it begins with the queue, and moves between that, the tiles and the sweeps as
 * the waves thicken and thin. Forcing a kernel only pins that choice. */
#include "lib/piece/piece.h"
#include "lib/search/fast/in_place.h"
#include "lib/search/fast/sweep.h"
#include "lib/search/fast/tiles.h"
#include "lib/search/kernels.h"

/* Costs, in units of about a tenth of a nanosecond; only their ratios matter. */
enum {
    SQUARE_COST = 25, /* in the queue; for a rider; and for each rule: */
    RIDER_SQUARE_COST = 42,
    SQUARE_RULE_COST = 6,
    LAME_RULE_COST = 80,
    TILE_COST = 60, /* of a tile step, and for each leap: */
    TILE_LEAP_COST = 4,
    TILE_WAVE_COST = 200,
    HAND_BACK_COST = 300 /* of a tile that was loaded */
};

enum {
    THICK_WAVE = 48,       /* in squares; tiles are tried from here */
    SMALL_THICK_WAVE = 12, /* or from here, where a search is lame or covers a small grid */
    SMALL_GRID = 1 << 14,  /* squares at most, */
    TINY_GRID = 512,       /* but more than this, which would not repay opening the tiles */
    FIRST_PATIENCE = 16,   /* after tiles fail, the queue does this many times the work they lost */
    MOST_PATIENCE = 256,
    IN_PLACE_SHARE = 64,  /* of the grid, that the queue reaches before it marks the map itself */
    IN_PLACE_LEAST = 512, /* squares, on top of that */
    IN_PLACE_GROWTH = 8   /* of the wave, before tiles are tried again from there */
};

typedef enum policy { AUTOMATIC, QUEUE_ONLY, ALWAYS_TILES } policy;

typedef struct hybrid {
    uint64_t shape;
    const hop_vector *vector;
    int64_t queue_share; /* squares that the queue must still reach before it works in place */
    int64_t thick;       /* the wave at which it last agreed to stop doing so */
    hop_frontier frontier;
    hop_queue queue;
    hop_tiles tiles;
    hop_sweep sweep;
} hybrid;

enum { QUEUED = HOP_TRAITS_PLAIN | HOP_TRAIT_LAME, ACCEPTED = QUEUED | HOP_TRAIT_HOPS };

/* The queue has no memory of run-ups, so a hopper takes tiles from first to last, or nothing. */
static bool suits(const hop_job *job) {
    return !(job->traits & HOP_TRAIT_HOPS) ||
           (job->grid->rows * job->grid->cols > TINY_GRID && hop_tiles_plan(&(hop_tiles){0}, job));
}

static int64_t square_cost(const hybrid *state, const hop_job *job) {
    return (state->queue.has_rides ? RIDER_SQUARE_COST : SQUARE_COST) +
           (state->queue.has_lame ? LAME_RULE_COST : SQUARE_RULE_COST) * (int64_t)job->rule_count;
}

/* Spreads by tiles until the job is done or, if they may stop, until they have lost more against
 * the queue than handing back will cost. Sets *lost to what the attempt lost in all. */
static hop_status spread_by_tiles(hybrid *state, hop_job *job, bool may_stop, int64_t *lost) {
    hop_tiles *tiles = &state->tiles;
    int64_t step_cost =
        state->vector->slowness * (TILE_COST + TILE_LEAP_COST * (int64_t)tiles->leap_count);
    int64_t debt = 0;
    job->engine = state->vector->name;
    hop_status status = hop_tiles_open(tiles, state->vector, &state->frontier);
    while (status == HOP_OK && hop_job_wants_more(job)) {
        int64_t exit_cost = (int64_t)tiles->slot_count * HAND_BACK_COST;
        if (may_stop && debt > exit_cost) {
            *lost += 2 * exit_cost;
            return hop_tiles_hand_back(tiles);
        }
        hop_gain gain = {0};
        status = state->vector->spread_tiles(tiles, &gain);
        if (status != HOP_OK || gain.squares == 0) break;
        status = hop_job_count_wave(job, gain.squares, gain.holds_target);
        int64_t loss =
            TILE_WAVE_COST + gain.effort * step_cost - gain.squares * square_cost(state, job);
        debt = hop_max(debt + loss, 0);
        *lost += loss;
    }
    return status;
}

static bool has_work(const hybrid *state, const hop_job *job) {
    return hop_frontier_size(&state->frontier) > 0 && hop_job_wants_more(job);
}

/* Sweeps pay only when rays are long, which the first waves show. */
static hop_status try_sweeps(hybrid *state, hop_job *job) {
    hop_frontier *frontier = &state->frontier;
    int64_t before = hop_frontier_size(frontier);
    hop_status status = hop_queue_spread(&state->queue, frontier, job, (hop_pause){0});
    if (status != HOP_OK || !has_work(state, job) ||
        !hop_sweep_is_due(&state->sweep, job, before, hop_frontier_size(frontier)))
        return status;
    hop_queue_record(frontier, job);
    job->engine = state->vector->name;
    return hop_sweep_spread(&state->sweep, state->vector, frontier, job);
}

static int64_t queue_share(const hybrid *state, const hop_job *job) {
    return job->grid->rows * job->grid->cols * state->vector->slowness / IN_PLACE_SHARE +
           IN_PLACE_LEAST;
}

/* Spreads by the queue until `pause`. Entering the map and leaving it each cost a pass over the
 * grid, so from there the queue yields only to a much thicker wave. */
static hop_status spread_by_queue(hybrid *state, hop_job *job, hop_pause pause) {
    hop_frontier *frontier = &state->frontier;
    if (hop_in_place_suits(&state->queue, job)) pause.latest = job->reached + state->queue_share;
    int64_t before = job->reached;
    hop_status status = hop_queue_spread(&state->queue, frontier, job, pause);
    state->queue_share -= job->reached - before;
    if (status != HOP_OK || job->reached < pause.latest || !has_work(state, job)) return status;
    state->queue_share = queue_share(state, job);
    state->thick = hop_capped_product(
        hop_max(state->thick, hop_max(pause.size, hop_frontier_size(frontier))), IN_PLACE_GROWTH);
    return hop_in_place_spread(&state->queue, state->vector, frontier, job, state->thick);
}

static int64_t thick_wave(const hop_job *job) {
    int64_t squares = job->grid->rows * job->grid->cols;
    bool pays_early =
        squares > TINY_GRID && (squares <= SMALL_GRID || job->traits & HOP_TRAIT_LAME);
    return pays_early && !job->targets.count ? SMALL_THICK_WAVE : THICK_WAVE;
}

static hop_status spread(hybrid *state, hop_job *job, policy choice) {
    hop_frontier *frontier = &state->frontier;
    const hop_pause never = {INT64_MAX, INT64_MAX, INT64_MAX};
    hop_pause pause = choice == AUTOMATIC
                          ? (hop_pause){thick_wave(job) * state->vector->slowness, 0, INT64_MAX}
                      : choice == QUEUE_ONLY ? never
                                             : (hop_pause){0};
    state->queue_share = queue_share(state, job);
    state->thick = 0;
    hop_status status = hop_job_count_wave(job, hop_frontier_size(frontier),
                                           hop_frontier_holds_target(frontier, job));
    if (status == HOP_OK && choice != QUEUE_ONLY && has_work(state, job) && hop_sweep_suits(job))
        status = try_sweeps(state, job);
    for (int64_t patience = FIRST_PATIENCE; status == HOP_OK && has_work(state, job);) {
        if (hop_frontier_size(frontier) < pause.size || job->reached < pause.reached) {
            status = spread_by_queue(state, job, pause);
        } else if (!hop_tiles_plan(&state->tiles, job)) {
            pause = never;
        } else {
            int64_t lost = 0;
            hop_queue_record(frontier, job);
            status = spread_by_tiles(state, job, choice == AUTOMATIC, &lost);
            patience = lost > 0 ? hop_min(2 * patience, MOST_PATIENCE) : FIRST_PATIENCE;
            pause.reached =
                job->reached + patience * hop_max(lost / square_cost(state, job), pause.size);
        }
    }
    if (status == HOP_OK) hop_queue_record(frontier, job);
    return status;
}

static hop_status run(void **handle, hop_job *job, policy choice, const hop_vector *vector) {
    job->engine = "queue";
    if (!*handle) *handle = hop_alloc(&job->context->budget, 1, sizeof(hybrid), job->error);
    hybrid *state = *handle;
    if (!state) return HOP_LIMIT;
    state->vector = vector ? vector : &hop_portable_vector;
    hop_tiles_clear(&state->tiles);
    if (state->shape != job->shape && hop_queue_prepare(&state->queue, job) != HOP_OK)
        return HOP_LIMIT;
    state->shape = job->shape;
    if (hop_frontier_begin(&state->frontier, job, hop_queue_uses_queued(&state->queue)) != HOP_OK)
        return HOP_LIMIT;
    hop_status status = spread(state, job, job->traits & HOP_TRAIT_HOPS ? ALWAYS_TILES : choice);
    hop_frontier_end(&state->frontier, job);
    return status;
}

static hop_status run_auto(void **state, hop_job *job) {
    return run(state, job, AUTOMATIC, hop_avx2_vector());
}

static hop_status run_queue(void **state, hop_job *job) {
    return run(state, job, QUEUE_ONLY, hop_avx2_vector());
}

static hop_status run_tiles(void **state, hop_job *job) {
    return run(state, job, ALWAYS_TILES, &hop_portable_vector);
}

static hop_status run_avx2(void **state, hop_job *job) {
    return run(state, job, ALWAYS_TILES, hop_avx2_vector());
}

static int32_t distance_at(const void *handle, const hop_job *job, hop_square square) {
    const hybrid *state = handle;
    int64_t index = hop_grid_index(job->grid, square);
    if (hop_bit(state->frontier.seen, index)) return job->distances[index];
    if (state->tiles.slot_count) return hop_tiles_distance_at(&state->tiles, square);
    return state->frontier.map_is_whole ? job->distances[index] : HOP_NOT_REACHED;
}

static void complete_map(void *handle, const hop_job *job) {
    hybrid *state = handle;
    if (state->tiles.slot_count) hop_tiles_write_distances(&state->tiles);
    if (!state->frontier.map_is_whole)
        state->vector->emit(job, state->frontier.seen, 0, NULL, job->grid->rows * job->grid->cols);
}

static void release(void *handle, hop_budget *budget) {
    hybrid *state = handle;
    hop_frontier_release(&state->frontier, budget);
    hop_queue_release(&state->queue, budget);
    hop_tiles_release(&state->tiles, budget);
    hop_free(budget, state->sweep.block);
    hop_free(budget, state);
}

const hop_kernel hop_auto_kernel = {ACCEPTED,     suits,   run_auto, distance_at,
                                    complete_map, release, false};
const hop_kernel hop_queue_kernel = {QUEUED,       NULL,    run_queue, distance_at,
                                     complete_map, release, false};
const hop_kernel hop_tiles_kernel = {ACCEPTED,     suits,   run_tiles, distance_at,
                                     complete_map, release, false};
const hop_kernel hop_avx2_kernel = {ACCEPTED,     suits,   run_avx2, distance_at,
                                    complete_map, release, false};
