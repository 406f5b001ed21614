#include "lib/search/fast/frontier.h"

#include <string.h>

/* The list forgets squares only after this share of the grid; clearing by extent is cheap by then.
 */
enum { SQUARES_PER_PLACE = 2048, FEWEST_PLACES = 256 };

static void clear_plane(const hop_frontier *frontier, uint64_t *plane) {
    for (size_t i = 0; i < frontier->tail; i++)
        plane[hop_place_index(frontier->places[i]) >> 6] = 0;
    int64_t first = frontier->marked.low / 64, end = (frontier->marked.high + 63) / 64;
    memset(plane + first, 0, (size_t)(end - first) * sizeof *plane);
}

hop_status hop_frontier_begin(hop_frontier *frontier, const hop_job *job, bool uses_queued) {
    if (frontier->tail || frontier->marked.high) {
        clear_plane(frontier, frontier->seen);
        if (frontier->uses_queued) clear_plane(frontier, frontier->queued);
    }
    frontier->head = frontier->tail = 0;
    frontier->marked = frontier->target_extent = (hop_extent){0};
    frontier->uses_queued = uses_queued;
    frontier->map_is_whole = false;

    const hop_grid *grid = job->grid;
    hop_budget *budget = &job->context->budget;
    size_t words = hop_plane_words(grid->rows * grid->cols);
    if (!hop_reserve_plane(&frontier->seen, words, budget, job->error) ||
        (uses_queued && !hop_reserve_plane(&frontier->queued, words, budget, job->error)) ||
        (job->targets.count && !hop_reserve_plane(&frontier->targets, words, budget, job->error)))
        return HOP_LIMIT;
    for (const hop_square *at = job->starts.at; at < job->starts.at + job->starts.count; at++) {
        if (hop_bit(frontier->seen, hop_grid_index(grid, *at))) continue;
        if (hop_frontier_push(frontier, job, hop_place_of(grid, at->row, at->col)) != HOP_OK)
            return HOP_LIMIT;
        hop_put_bit(frontier->seen, hop_grid_index(grid, *at), true);
    }
    for (size_t i = 0; i < job->targets.count; i++) {
        int64_t index = hop_grid_index(grid, job->targets.at[i]);
        hop_put_bit(frontier->targets, index, true);
        hop_extent_add(&frontier->target_extent, index, index + 1);
    }
    return HOP_OK;
}

void hop_frontier_end(hop_frontier *frontier, const hop_job *job) {
    hop_grid_mark(job->grid, frontier->targets, job->targets, false);
}

void hop_frontier_note(hop_frontier *frontier, size_t count) {
    if (count == 0) return;
    uint32_t low = UINT32_MAX, high = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t index = hop_place_index(frontier->places[i]);
        low = index < low ? index : low;
        high = index > high ? index : high;
    }
    hop_extent_add(&frontier->marked, low, (int64_t)high + 1);
}

void hop_frontier_drop_spent(hop_frontier *frontier) {
    if (frontier->head == 0) return;
    frontier->tail -= frontier->head;
    memmove(frontier->places, frontier->places + frontier->head,
            frontier->tail * sizeof(hop_place));
    frontier->head = 0;
}

hop_status hop_frontier_make_room(hop_frontier *frontier, const hop_job *job, size_t count) {
    int64_t squares = job->grid->rows * job->grid->cols;
    size_t remembered = (size_t)(squares / SQUARES_PER_PLACE) + FEWEST_PLACES;
    if (frontier->head >= remembered) hop_frontier_compact(frontier);
    /* Twice the need, so that each place is moved a constant number of times. */
    hop_place *places =
        hop_grow(&job->context->budget, frontier->places, 2 * (uint64_t)(frontier->tail + count),
                 sizeof *places, job->error);
    if (!places) return HOP_LIMIT;
    frontier->places = places;
    frontier->capacity = hop_capacity(places, sizeof *places);
    return HOP_OK;
}

void hop_frontier_mark(hop_frontier *frontier, const hop_grid *grid, int64_t row, int64_t col,
                       uint64_t bits) {
    bits &= hop_row_mask(grid, row, col);
    if (!bits) return;
    int skipped = hop_lowest_bit(bits);
    int64_t index = row * grid->cols + col + skipped;
    hop_plane_add(frontier->seen, index, bits >> skipped & ~hop_bits_from(grid->closed, index));
    hop_extent_add(&frontier->marked, index, index + 64);
}

void hop_frontier_release(hop_frontier *frontier, hop_budget *budget) {
    hop_free(budget, frontier->seen);
    hop_free(budget, frontier->queued);
    hop_free(budget, frontier->targets);
    hop_free(budget, frontier->places);
}
