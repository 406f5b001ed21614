#include "lib/search/fast/sweep.h"

#include <string.h>

enum {
    LAST_CODE = (1 << HOP_SWEEP_PLANES) - 1,
    NARROWEST = 48,       /* in columns; rows are padded to 256 */
    LEAST_GROWTH = 16,    /* from one wave to the next; it shows that rays are long */
    LEAST_SHARE = 32,     /* of the grid, that the next wave must promise */
    SMALLEST_SHARE = 512, /* of the grid, below which a wave is cheaper to spread by other means */
    RUN = 8               /* tiles that are written to the map together */
};

bool hop_sweep_suits(const hop_job *job) {
    if (!hop_traits_within(job->traits, HOP_TRAIT_RIDES)) return false;
    for (size_t i = 0; i < job->rule_count; i++)
        if (!hop_is_unit_ride(&job->rules[i])) return false;
    return !job->grid->gaps && job->grid->cols >= NARROWEST;
}

static size_t words_in_row(const hop_grid *grid) {
    return (size_t)(grid->cols + HOP_TILE_SQUARES - 1) / HOP_TILE_SQUARES * 4;
}

static uint64_t words_needed(const hop_job *job) {
    uint64_t words = words_in_row(job->grid), planes = job->distances ? 3 + HOP_SWEEP_PLANES : 3;
    return planes * (uint64_t)job->grid->rows * words + 6 * (words + 2);
}

bool hop_sweep_is_due(const hop_sweep *sweep, const hop_job *job, int64_t before, int64_t after) {
    int64_t growth = after / before, area = job->grid->rows * (int64_t)words_in_row(job->grid) * 64;
    if (growth < LEAST_GROWTH || after * growth < area / LEAST_SHARE) return false;
    return hop_capacity(sweep->block, sizeof(uint64_t)) >= words_needed(job) ||
           hop_budget_allows(&job->context->budget, words_needed(job) * sizeof(uint64_t), NULL);
}

static hop_status take_over(hop_sweep *sweep, hop_frontier *frontier, const hop_job *job) {
    const hop_grid grid = *job->grid;
    if (!hop_reserve_plane(&sweep->block, (size_t)words_needed(job), &job->context->budget,
                           job->error))
        return HOP_LIMIT;
    size_t words = words_in_row(&grid), size = (size_t)grid.rows * words;
    *sweep = (hop_sweep){.block = sweep->block,
                         .rows = (size_t)grid.rows,
                         .words = words,
                         .rides = hop_unit_rides(job),
                         .records = job->distances != NULL,
                         .rays = sweep->block};
    sweep->open = sweep->rays + 6 * (words + 2);
    sweep->wave = sweep->open + size;
    sweep->next = sweep->wave + size;
    for (size_t i = 0; sweep->records && i < HOP_SWEEP_PLANES; i++)
        sweep->planes[i] = sweep->next + (i + 1) * size;
    uint64_t *open = sweep->open;
    for (int64_t row = 0; row < grid.rows; row++)
        for (int64_t col = 0; col < (int64_t)words * 64; col += 64)
            *open++ = hop_row_bits(&grid, grid.closed, UINT64_MAX, row, col) &
                      ~hop_row_bits(&grid, frontier->seen, 0, row, col);
    memset(sweep->wave, 0, size * sizeof(uint64_t));
    for (; frontier->head < frontier->tail; frontier->head++) {
        hop_place place = frontier->places[frontier->head];
        size_t row = hop_place_index(place) / (uint32_t)grid.cols;
        hop_put_bit(sweep->wave + row * words, hop_place_col(place), true);
    }
    return HOP_OK;
}

static bool holds_target(const hop_sweep *sweep, hop_squares targets) {
    for (size_t i = 0; i < targets.count; i++)
        if (hop_bit(sweep->wave + (size_t)targets.at[i].row * sweep->words, targets.at[i].col))
            return true;
    return false;
}

static void write_map(const hop_sweep *sweep, const hop_vector *vector, hop_frontier *frontier,
                      const hop_job *job, int32_t base) {
    int32_t values[RUN * HOP_TILE_SQUARES], bases[RUN * HOP_TILE_SIDE];
    uint8_t codes[RUN][HOP_TILE_SQUARES];
    hop_tile planes[HOP_CODE_BITS] = {0};
    for (size_t i = 0; i < sizeof bases / sizeof *bases; i++) bases[i] = base;
    int count = 0;
    while ((job->wave - base) >> count) count++;
    for (int64_t row = 0; row < job->grid->rows; row++)
        for (int64_t col = 0; col < job->grid->cols; col += (int64_t)RUN * HOP_TILE_SQUARES) {
            int64_t squares = hop_min((int64_t)RUN * HOP_TILE_SQUARES, job->grid->cols - col);
            size_t word = (size_t)row * sweep->words + (size_t)col / 64;
            for (size_t i = 0; (int64_t)i * HOP_TILE_SQUARES < squares; i++) {
                for (int plane = 0; plane < count; plane++)
                    memcpy(&planes[plane], sweep->planes[plane] + word + 4 * i, sizeof(hop_tile));
                vector->unpack(planes, HOP_CODE_BITS, codes[i]);
            }
            vector->widen((const uint8_t *)codes, HOP_TILE_SIDE, bases,
                          (size_t)(squares + 15) / HOP_TILE_SIDE, 1, values);
            vector->emit(job, frontier->seen, row * job->grid->cols + col, values, squares);
        }
    frontier->map_is_whole = true;
}

static hop_status hand_back(const hop_sweep *sweep, hop_frontier *frontier, const hop_job *job) {
    size_t word = 0;
    for (int64_t row = 0; row < job->grid->rows; row++)
        for (int64_t col = 0; col < (int64_t)sweep->words * 64; col += 64, word++) {
            hop_frontier_mark(frontier, job->grid, row, col, ~sweep->open[word]);
            for (uint64_t rest = sweep->wave[word]; rest; rest &= rest - 1)
                if (hop_frontier_push(frontier, job,
                                      hop_place_of(job->grid, row, col + hop_lowest_bit(rest))))
                    return HOP_LIMIT;
        }
    return HOP_OK;
}

hop_status hop_sweep_spread(hop_sweep *sweep, const hop_vector *vector, hop_frontier *frontier,
                            hop_job *job) {
    hop_status status = take_over(sweep, frontier, job);
    if (status != HOP_OK) return status;
    int32_t base = (int32_t)job->wave;
    int64_t squares, smallest = job->grid->rows * job->grid->cols / SMALLEST_SHARE;
    do {
        sweep->code++;
        squares = vector->sweep_rows(sweep);
        if (squares) status = hop_job_count_wave(job, squares, holds_target(sweep, job->targets));
        if (status != HOP_OK) return status;
    } while (squares > smallest && sweep->code < LAST_CODE && hop_job_wants_more(job));
    if (job->distances) write_map(sweep, vector, frontier, job, base);
    return squares && hop_job_wants_more(job) ? hand_back(sweep, frontier, job) : HOP_OK;
}
