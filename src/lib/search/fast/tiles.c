/* The tiles' life: planning, memory, and taking over and handing back a search. */
#include "lib/search/fast/tiles.h"

#include <string.h>

enum { CACHE_LINE = 64, SMALL_MEMORY = 1 << 18, MOST_GATES = 24 };

/* Lays out arrays in one block, each on a cache line. With no block it only measures. */
typedef struct layout {
    char *block;
    uint64_t size;
} layout;

static void *carve(layout *made, uint64_t count, size_t item_size) {
    uint64_t start = made->size + (-(uintptr_t)made->block & (CACHE_LINE - 1));
    made->size += (count * item_size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    return made->block && count ? made->block + start : NULL;
}

static uint64_t lay_out_atlas(hop_tiles *tiles, void *block) {
    layout made = {block, 0};
    uint64_t count = (uint64_t)tiles->height * tiles->width;
    /* Leaps into the ring read one tile beyond it. */
    uint64_t margin = ((uint64_t)tiles->height + 1) * HOP_TILE_SIDE;
    tiles->fronts = carve(&made, count * HOP_TILE_SIDE + 2 * margin, sizeof(uint16_t));
    if (block) tiles->fronts += margin;
    tiles->slot_of = carve(&made, count, sizeof(uint32_t));
    tiles->is_listed = carve(&made, count, sizeof(uint8_t));
    return made.size + CACHE_LINE;
}

static uint64_t lay_out_shelf(hop_tiles *tiles, void *block, bool records) {
    layout made = {block, 0};
    uint64_t count = (uint64_t)tiles->height * tiles->width + 1;
    tiles->bundles = carve(&made, tiles->leap_count, sizeof(hop_tile_bundle));
    tiles->active = carve(&made, count, sizeof(uint32_t));
    tiles->slots = carve(&made, count, sizeof(hop_tile_slot));
    tiles->open = carve(&made, count, sizeof(hop_tile));
    tiles->ridden = carve(&made, hop_tiles_slide(tiles) ? count : 0, sizeof(hop_tile));
    tiles->gates = carve(&made, count * tiles->gate_count, sizeof(hop_tile));
    tiles->records = carve(&made, records ? count : 0, sizeof(hop_tile_record));
    tiles->scratch = carve(&made, records, sizeof(hop_tile_scratch));
    return made.size + CACHE_LINE;
}

static uint64_t shortfall(const void *block, uint64_t bytes) {
    uint64_t held = hop_capacity(block, 1);
    return held < bytes ? bytes - held : 0;
}

/* False if tiles cannot make the move. */
static bool take_rule(hop_tiles *tiles, const hop_rule *rule) {
    if (rule->range > 1) {
        if (rule->range != HOP_UNLIMITED || hop_step_length(rule->step) > 1) return false;
        unsigned bit = hop_ride_bit(rule->step.row, rule->step.col);
        if (rule->flags & HOP_RULE_HOPS) tiles->hops |= bit;
        if ((rule->flags & HOP_RULE_HOPS) == HOP_RULE_CANNON) tiles->cannons |= bit;
        return true;
    }
    tiles->leap_count++;
    int64_t way = rule->flags & HOP_RULE_LAME ? hop_step_length(rule->step) : 0;
    return !(rule->flags & HOP_RULE_HOPS) && way <= HOP_TILE_LONGEST_LEAP &&
           hop_step_length(hop_packed_step(&tiles->packing, rule->step)) <= HOP_TILE_LONGEST_LEAP;
}

bool hop_tiles_plan(hop_tiles *tiles, const hop_job *job) {
    tiles->job = job;
    tiles->rides = hop_unit_rides(job);
    if (tiles->rides && job->grid->gaps) return false;
    tiles->packing = hop_packing_for(job, !(job->traits & HOP_TRAIT_RIDES));
    tiles->hops = tiles->cannons = 0;
    tiles->leap_count = tiles->gate_count = 0;
    for (size_t i = 0; i < job->rule_count; i++)
        if (!take_rule(tiles, &job->rules[i])) return false;
    /* An odd height keeps neighbouring columns out of each other's cache sets. */
    tiles->height = (uint32_t)((tiles->packing.rows + 15) / HOP_TILE_SIDE + 2) | 1;
    uint32_t width = (uint32_t)((tiles->packing.cols + 15) / HOP_TILE_SIDE + 2);
    tiles->width = (width + HOP_TILE_GROUP - 1) / HOP_TILE_GROUP * HOP_TILE_GROUP;

    /* The ring makes tiles too large for a long, thin grid. */
    uint64_t atlas = lay_out_atlas(tiles, NULL);
    uint64_t squares = (uint64_t)(job->grid->rows * job->grid->cols);
    if (atlas + lay_out_shelf(tiles, NULL, false) > squares * 9 / 16 + SMALL_MEMORY) return false;
    tiles->has_lame = job->traits & HOP_TRAIT_LAME;
    if (tiles->hops) tiles->gate_count = HOP_GATE_RUN_UPS + (size_t)hop_count_bits(tiles->hops);
    if (tiles->has_lame) tiles->gate_count += tiles->leap_count;
    if (tiles->gate_count > MOST_GATES) return false;
    /* A hopper's only other kernel takes more memory still. */
    if (tiles->hops) return true;
    uint64_t more = shortfall(tiles->atlas, atlas) +
                    shortfall(tiles->shelf, lay_out_shelf(tiles, NULL, job->distances));
    /* Under a tight budget the queue may still answer. The lists of patches need a little too. */
    return hop_budget_allows(&job->context->budget, more + more / 4, NULL);
}

static bool reserve(void **block, uint64_t bytes, const hop_job *job) {
    if (!shortfall(*block, bytes)) return true;
    hop_free(&job->context->budget, *block);
    *block = hop_alloc(&job->context->budget, bytes, 1, job->error);
    return *block != NULL;
}

/* Gathers the frontier's last wave in `fronts`, listing each tile that it lies in. */
static void gather_wave(hop_tiles *tiles) {
    hop_frontier *frontier = tiles->frontier;
    for (; frontier->head < frontier->tail; frontier->head++) {
        hop_place place = frontier->places[frontier->head];
        hop_square packed, square = {hop_place_index(place) / (uint32_t)tiles->job->grid->cols,
                                     hop_place_col(place)};
        int bit;
        (void)hop_pack(&tiles->packing, square, &packed);
        uint32_t tile = hop_tile_holding(tiles, packed, &bit);
        tiles->fronts[(size_t)tile * HOP_TILE_SIDE + (size_t)(bit >> 4)] |=
            (uint16_t)(1U << (bit & 15));
        if (!tiles->is_listed[tile]) tiles->active[tiles->active_count++] = tile;
        tiles->is_listed[tile] = true;
    }
    hop_frontier_compact(frontier);
}

hop_status hop_tiles_open(hop_tiles *tiles, const hop_vector *vector, hop_frontier *frontier) {
    const hop_job *job = tiles->job;
    if (!reserve(&tiles->atlas, lay_out_atlas(tiles, NULL), job) ||
        !reserve(&tiles->shelf, lay_out_shelf(tiles, NULL, job->distances), job))
        return HOP_LIMIT;
    lay_out_atlas(tiles, tiles->atlas);
    lay_out_shelf(tiles, tiles->shelf, job->distances);
    tiles->vector = vector;
    tiles->frontier = frontier;
    tiles->slot_count = 1;
    tiles->burst_left = 0;
    hop_tiles_bundle_leaps(tiles);
    gather_wave(tiles);
    for (size_t i = 0; i < tiles->active_count; i++) hop_tiles_slot(tiles, tiles->active[i]);
    if (!hop_patches_reserve(&tiles->wave, tiles->active_count, job)) return HOP_LIMIT;
    for (tiles->wave.count = 0; tiles->active_count > 0;) {
        uint32_t tile = tiles->active[--tiles->active_count];
        hop_patch patch = {.tile = tile, .slot = tiles->slot_of[tile]};
        const uint16_t *rows = tiles->fronts + (size_t)tile * HOP_TILE_SIDE;
        for (int row = 0; row < HOP_TILE_SIDE; row++)
            patch.squares.words[row >> 2] |= (uint64_t)rows[row] << (row & 3) * HOP_TILE_SIDE;
        tiles->wave.at[tiles->wave.count++] = patch;
        tiles->is_listed[tile] = false;
    }
    return HOP_OK;
}

hop_status hop_tiles_hand_back(hop_tiles *tiles) {
    hop_tiles_flush_all(tiles);
    hop_status status = HOP_OK;
    for (size_t i = 0; status == HOP_OK && i < tiles->wave.count; i++) {
        hop_patch patch = tiles->wave.at[i];
        for (hop_square at; status == HOP_OK && hop_patch_take(tiles, &patch, &at);)
            status = hop_frontier_push(tiles->frontier, tiles->job,
                                       hop_place_of(tiles->job->grid, at.row, at.col));
    }
    hop_tiles_clear(tiles);
    return status;
}

void hop_tiles_clear(hop_tiles *tiles) {
    for (size_t i = 0; i < tiles->active_count; i++) tiles->is_listed[tiles->active[i]] = false;
    if (tiles->slot_count > tiles->height * tiles->width / 4) {
        memset(tiles->atlas, 0, (size_t)lay_out_atlas(tiles, tiles->atlas));
        tiles->slot_count = 0;
    }
    for (uint32_t slot = 1; slot < tiles->slot_count; slot++) {
        size_t tile = tiles->slots[slot].tile;
        memset(tiles->fronts + tile * HOP_TILE_SIDE, 0, sizeof(hop_tile));
        tiles->slot_of[tile] = 0;
        tiles->is_listed[tile] = false;
    }
    tiles->active_count = tiles->slot_count = 0;
}

void hop_tiles_release(hop_tiles *tiles, hop_budget *budget) {
    void *blocks[] = {tiles->atlas,         tiles->shelf,         tiles->wave.at,
                      tiles->carries[0].at, tiles->carries[1].at, tiles->hurdles.at};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) hop_free(budget, blocks[i]);
}
