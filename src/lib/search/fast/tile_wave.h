/* One wave over the tiles. Included by each vector_*.c, after its lanes. The loops append to their
 * lists without branching, since whether a tile gains a square cannot be predicted. */
#ifndef HOP_FAST_TILE_WAVE_H
#define HOP_FAST_TILE_WAVE_H

#include <string.h>

#include "lib/search/fast/tiles.h"

enum { FEW_BUNDLES = 4 };
enum { FLUSH_EFFORT = 20 }; /* in tile steps */

/* A list this long outgrows the cache, so what a tile needs is asked for some tiles ahead. */
enum { LONG_LIST = 2048, TILES_AHEAD = 16 };

static inline size_t foreseen_count(size_t count) {
    return count >= LONG_LIST ? count - TILES_AHEAD : 0;
}

/* Copies of the list of active tiles, which the compiler can then keep in registers. */
typedef struct roster {
    uint32_t *end;
    uint8_t *is_listed;
} roster;

LANES_INLINE void enlist(roster *list, uint32_t tile, bool wanted) {
    uint8_t was_listed = list->is_listed[tile];
    *list->end = tile;
    list->end += wanted > was_listed;
    list->is_listed[tile] = was_listed | wanted;
}

/* Kogge-Stone: every square that `from` can slide to over `open`, and `from` itself. */
LANES_INLINE lanes slide(lanes from, lanes open, int row, int col) {
    from = lanes_or(from, lanes_and(open, lanes_move(from, row, col)));
    open = lanes_and(open, lanes_move(open, row, col));
    from = lanes_or(from, lanes_and(open, lanes_move(from, 2 * row, 2 * col)));
    open = lanes_and(open, lanes_move(open, 2 * row, 2 * col));
    from = lanes_or(from, lanes_and(open, lanes_move(from, 4 * row, 4 * col)));
    open = lanes_and(open, lanes_move(open, 4 * row, 4 * col));
    return lanes_or(from, lanes_and(open, lanes_move(from, 8 * row, 8 * col)));
}

/* The squares that a ray may pass, by slot. */
typedef struct medium {
    hop_tile *first;
    size_t stride;
} medium;

LANES_INLINE lanes medium_at(medium way, uint32_t slot) {
    return lanes_load(way.first + slot * way.stride);
}

LANES_INLINE hop_patch *list_patch(hop_patch *out, uint32_t tile, uint32_t slot, lanes squares) {
    lanes_store(&out->squares, squares);
    out->tile = tile;
    out->slot = slot;
    return out + lanes_meet(squares, squares);
}

LANES_INLINE hop_patch *carry(hop_tiles *tiles, hop_patch *out, uint32_t tile, lanes squares,
                              const medium *ways, size_t way_count) {
    uint32_t slot = hop_tiles_slot(tiles, tile);
    lanes way = medium_at(ways[0], slot);
    if (way_count > 1) way = lanes_or(way, medium_at(ways[1], slot));
    return list_patch(out, tile, slot, lanes_and(squares, way));
}

/* Lists what a step takes out of a tile and into either medium. */
LANES_INLINE hop_patch *carry_out(hop_tiles *tiles, hop_patch *out, uint32_t tile, lanes rays,
                                  const medium *ways, size_t way_count, int row, int col) {
    const uint32_t down = (uint32_t)row, across = (uint32_t)col * tiles->height;
    const int back = 1 - HOP_TILE_SIDE;
    if (row)
        out = carry(tiles, out, tile + down, lanes_move(rays, back * row, col), ways, way_count);
    if (col)
        out = carry(tiles, out, tile + across, lanes_move(rays, row, back * col), ways, way_count);
    if (row && col)
        out = carry(tiles, out, tile + down + across, lanes_move(rays, back * row, back * col),
                    ways, way_count);
    return out;
}

/* Those of the squares that are open will be in the next wave. */
LANES_INLINE void land(hop_tiles *tiles, roster *list, const hop_patch *patch, lanes squares) {
    hop_tile *ridden = &tiles->ridden[patch->slot];
    lanes_store(ridden, lanes_or(lanes_load(ridden), squares));
    enlist(list, patch->tile, lanes_meet(squares, lanes_load(&tiles->open[patch->slot])));
}

/* Slides each patch across its tile, and on through the next ones. */
LANES_INLINE bool ride(hop_tiles *tiles, hop_gain *gain, const hop_patches *in, medium way, int row,
                       int col) {
    for (hop_patches *out = tiles->carries; in->count > 0;
         in = out, out = tiles->carries + (out == tiles->carries)) {
        if (!hop_patches_reserve(out, 3 * in->count, tiles->job)) return false;
        gain->effort += (int64_t)in->count;
        roster list = {tiles->active + tiles->active_count, tiles->is_listed};
        hop_patch *next = out->at;
        for (const hop_patch *patch = in->at, *end = patch + in->count; patch < end; patch++) {
            lanes rays = slide(lanes_load(&patch->squares), medium_at(way, patch->slot), row, col);
            land(tiles, &list, patch, rays);
            next = carry_out(tiles, next, patch->tile, rays, &way, 1, row, col);
        }
        out->count = (size_t)(next - out->at);
        tiles->active_count = (size_t)(list.end - tiles->active);
    }
    return true;
}

/* Lists the hurdles that the wave runs up to. No square is crossed twice in one direction, as it
 * would lead to the same hurdle; so the work is linear in the tiles. */
LANES_INLINE bool run_up(hop_tiles *tiles, int row, int col) {
    int earlier = hop_count_bits(tiles->hops & (hop_ride_bit(row, col) - 1));
    const medium ways[] = {{tiles->gates + HOP_GATE_RUN_UPS + earlier, tiles->gate_count},
                           {tiles->gates + HOP_GATE_BLOCKERS, tiles->gate_count}};
    const hop_patches *in = &tiles->wave;
    hop_patches *hurdles = &tiles->hurdles;
    hurdles->count = 0;
    for (hop_patches *out = tiles->carries; in->count > 0;
         in = out, out = tiles->carries + (out == tiles->carries)) {
        if (!hop_patches_reserve(out, 3 * in->count, tiles->job) ||
            !hop_patches_reserve(hurdles, hurdles->count + in->count, tiles->job))
            return false;
        hop_patch *next = out->at, *hurdle = hurdles->at + hurdles->count;
        for (const hop_patch *patch = in->at, *end = patch + in->count; patch < end; patch++) {
            lanes from = lanes_load(&patch->squares), way = medium_at(ways[0], patch->slot);
            lanes rays = slide(lanes_and(from, way), way, row, col);
            lanes met = lanes_or(from, lanes_move(rays, row, col));
            lanes_store(ways[0].first + patch->slot * ways[0].stride, lanes_xor(way, rays));
            hurdle = list_patch(hurdle, patch->tile, patch->slot,
                                lanes_and(met, medium_at(ways[1], patch->slot)));
            next = carry_out(tiles, next, patch->tile, rays, ways, 2, row, col);
        }
        out->count = (size_t)(next - out->at);
        hurdles->count = (size_t)(hurdle - hurdles->at);
    }
    return true;
}

/* Lands one step beyond each hurdle. */
LANES_INLINE void step_down(hop_tiles *tiles, int row, int col) {
    const medium open = {tiles->open, 1};
    roster list = {tiles->active + tiles->active_count, tiles->is_listed};
    for (size_t i = 0; i < tiles->hurdles.count; i++) {
        const hop_patch *patch = &tiles->hurdles.at[i];
        lanes hurdles = lanes_load(&patch->squares);
        land(tiles, &list, patch, lanes_move(hurdles, row, col));
        hop_patch beyond[3];
        for (hop_patch *at = carry_out(tiles, beyond, patch->tile, hurdles, &open, 1, row, col);
             at > beyond; at--)
            land(tiles, &list, at - 1, lanes_load(&at[-1].squares));
    }
    tiles->active_count = (size_t)(list.end - tiles->active);
}

/* A rider's rays pass only open squares: one reached earlier has ridden on from there itself. A
 * cannon's go from its hurdles, over all that is clear. */
LANES_INLINE bool go_along(hop_tiles *tiles, hop_gain *gain, int row, int col) {
    const unsigned bit = hop_ride_bit(row, col);
    if (tiles->hops & bit && !run_up(tiles, row, col)) return false;
    if (tiles->hops & ~tiles->cannons & bit) step_down(tiles, row, col);
    /* A loop, so that `ride` is inlined once. */
    for (int hops = !(tiles->rides & bit); hops <= !!(tiles->cannons & bit); hops++) {
        medium way = hops ? (medium){tiles->gates + HOP_GATE_CLEAR, tiles->gate_count}
                          : (medium){tiles->open, 1};
        if (!ride(tiles, gain, hops ? &tiles->hurdles : &tiles->wave, way, row, col)) return false;
    }
    return true;
}

/* A function for each direction: compilers take far longer over one that holds them all. */
#define DIRECTION(name, row, col)                                                                  \
    LANES_FUNCTION bool name(hop_tiles *tiles, hop_gain *gain) {                                   \
        return go_along(tiles, gain, row, col);                                                    \
    }
DIRECTION(go_up_left, -1, -1)
DIRECTION(go_up, -1, 0)
DIRECTION(go_up_right, -1, 1)
DIRECTION(go_left, 0, -1)
DIRECTION(go_right, 0, 1)
DIRECTION(go_down_left, 1, -1)
DIRECTION(go_down, 1, 0)
DIRECTION(go_down_right, 1, 1)
#undef DIRECTION

LANES_FUNCTION bool go_every_way(hop_tiles *tiles, hop_gain *gain) {
    /* In the order of hop_ride_bit. */
    static bool (*const ways[])(hop_tiles *, hop_gain *) = {go_up_left,   go_up,   go_up_right,
                                                            go_left,      NULL,    go_right,
                                                            go_down_left, go_down, go_down_right};
    for (unsigned rest = tiles->rides | tiles->hops; rest; rest &= rest - 1)
        if (!ways[hop_lowest_bit(rest)](tiles, gain)) return false;
    return true;
}

/* A tile with no open square stays marked as listed, and so is never listed again. */
LANES_INLINE void unlist_all(hop_tiles *tiles) {
    const hop_tile *opens = tiles->open;
    const uint32_t *slot_of = tiles->slot_of;
    uint8_t *is_listed = tiles->is_listed;
    for (const uint32_t *at = tiles->active, *end = at + tiles->active_count; at < end; at++) {
        lanes open = lanes_load(&opens[slot_of[*at]]);
        is_listed[*at] = !lanes_meet(open, open);
    }
    tiles->active_count = 0;
}

LANES_INLINE void list_leapt_into(hop_tiles *tiles) {
    roster list = {tiles->active + tiles->active_count, tiles->is_listed};
    const hop_tile_exit *exits = tiles->exits;
    for (const hop_patch *patch = tiles->wave.at, *end = patch + tiles->wave.count; patch < end;
         patch++) {
        lanes squares = lanes_load(&patch->squares);
        uint32_t tile = patch->tile;
        for (size_t i = 0; i < 9; i++)
            enlist(&list, tile + exits[i].offset,
                   lanes_meet(squares, lanes_load(&exits[i].squares)));
    }
    tiles->active_count = (size_t)(list.end - tiles->active);
}

/* The squares that a bundle's leaps reach in the tile whose front is `rows`. */
LANES_INLINE lanes leap(const uint16_t *rows_before, const uint16_t *rows,
                        const hop_tile_bundle *bundle, size_t size) {
    lanes left = lanes_zero(), right = lanes_zero();
    for (size_t i = 0; i < size; i++) {
        left = lanes_or(left, lanes_load_rows(rows_before + bundle->offsets[i]));
        right = lanes_or(right, lanes_load_rows(rows + bundle->offsets[i]));
    }
    return lanes_shift_across(left, right, bundle);
}

/* Makes `wave` the new squares of the active tiles. */
LANES_INLINE void find_gains(hop_tiles *tiles, size_t bundle_count, size_t bundle_size,
                             bool is_few) {
    const hop_tile_bundle *bundles = tiles->bundles;
    /* A copy, which no store can change, stays in registers. */
    hop_tile_bundle few[FEW_BUNDLES];
    if (is_few) bundles = memcpy(few, bundles, bundle_count * sizeof *few);
    const uint32_t *slot_of = tiles->slot_of;
    const uint16_t *fronts = tiles->fronts,
                   *fronts_before = fronts - (size_t)tiles->height * HOP_TILE_SIDE;
    const hop_tile *open = tiles->open, *ridden = tiles->ridden;
    hop_patch *out = tiles->wave.at;
    const uint32_t *foreseen = tiles->active + foreseen_count(tiles->active_count);
    for (const uint32_t *at = tiles->active, *end = at + tiles->active_count; at < end; at++) {
        if (at < foreseen) {
            size_t later = at[TILES_AHEAD];
            HOP_PREFETCH(&slot_of[later]);
            HOP_PREFETCH(&open[slot_of[at[TILES_AHEAD / 2]]]);
            for (size_t i = 0; i < 3; i++)
                HOP_PREFETCH(fronts_before + (later + i * tiles->height) * HOP_TILE_SIDE);
        }
        uint32_t tile = *at, slot = slot_of[tile];
        const uint16_t *rows = fronts + (size_t)tile * HOP_TILE_SIDE;
        const uint16_t *before = fronts_before + (size_t)tile * HOP_TILE_SIDE;
        lanes squares = ridden ? lanes_load(&ridden[slot]) : lanes_zero();
        for (size_t i = 0; i < bundle_count; i++) {
            lanes landed = leap(before, rows, &bundles[i], bundle_size);
            if (bundle_size == 1)
                landed = lanes_and(landed, lanes_load(hop_tiles_leap_gates(tiles, slot) + i));
            squares = lanes_or(squares, landed);
        }
        squares = lanes_and(squares, lanes_load(&open[slot]));
        lanes_store(&out->squares, squares);
        out->tile = tile;
        out->slot = slot;
        out += lanes_meet(squares, squares);
    }
    tiles->wave.count = (size_t)(out - tiles->wave.at);
}

/* The usual shapes get unrolled loops. */
LANES_FUNCTION void find_gains_unrolled(hop_tiles *tiles) {
    const size_t count = tiles->bundle_count;
    if (tiles->has_lame)
        find_gains(tiles, count, 1, false);
    else if (tiles->bundle_size == 3 && count == 3)
        find_gains(tiles, 3, 3, true);
    else if (tiles->bundle_size == 3)
        find_gains(tiles, count, 3, false);
    else if (count == 3)
        find_gains(tiles, 3, 2, true);
    else if (count == 4)
        find_gains(tiles, 4, 2, true);
    else
        find_gains(tiles, count, 2, false);
}

/* Gives the squares that are open the code of `wave`. */
LANES_INLINE void record(hop_tiles *tiles, hop_gain *gain, uint32_t index, lanes open,
                         int32_t wave) {
    hop_tile_slot *slot = &tiles->slots[index];
    hop_tile *planes = tiles->records[index].planes;
    if (slot->code && wave - slot->base > HOP_TILE_LAST_CODE) {
        hop_tiles_flush(tiles, index);
        gain->effort += FLUSH_EFFORT;
    }
    if (slot->code == 0) {
        for (int plane = 1; plane < HOP_TILE_PLANES; plane++)
            lanes_store(&planes[plane], lanes_zero());
        lanes_store(&planes[0], open);
        slot->base = wave - 1;
        slot->code = 1;
        return;
    }
    unsigned code = (unsigned)(wave - slot->base), change = code ^ slot->code;
    slot->code = (uint8_t)code;
    for (change ^= change >> 1; change; change &= change - 1) {
        hop_tile *plane = &planes[hop_lowest_bit(change)];
        lanes_store(plane, lanes_xor(lanes_load(plane), open));
    }
}

LANES_INLINE void take_gains(hop_tiles *tiles, hop_gain *gain, bool records) {
    const int32_t wave = (int32_t)tiles->job->wave + 1;
    hop_tile *opens = tiles->open;
    hop_tile_slot *slots = tiles->slots;
    uint16_t *fronts = tiles->fronts;
    int64_t count = 0;
    const hop_patch *foreseen = tiles->wave.at + foreseen_count(tiles->wave.count);
    for (const hop_patch *patch = tiles->wave.at, *end = patch + tiles->wave.count; patch < end;
         patch++) {
        if (patch < foreseen) {
            uint32_t later = patch[TILES_AHEAD].slot;
            HOP_PREFETCH(&slots[later]);
            for (int plane = 0; records && plane < HOP_TILE_PLANES; plane += 2)
                HOP_PREFETCH(&tiles->records[later].planes[plane]);
        }
        const uint32_t tile = patch->tile, slot = patch->slot;
        lanes squares = lanes_load(&patch->squares), open = lanes_load(&opens[slot]);
        for (int i = 0; i < 4; i++) count += hop_count_bits(patch->squares.words[i]);
        if (records)
            record(tiles, gain, slot, open, wave);
        else
            slots[slot].code = 1;
        lanes_store(&opens[slot], lanes_xor(open, squares));
        lanes_store_rows(fronts + (size_t)tile * HOP_TILE_SIDE, squares);
        if (slots[slot].is_near_target) gain->holds_target |= hop_patch_holds_target(tiles, patch);
    }
    gain->squares = count;
}

LANES_FUNCTION hop_status spread_tiles(hop_tiles *tiles, hop_gain *gain) {
    if (tiles->burst_left-- == 0) {
        tiles->burst_left = tiles->burst - 1;
        unlist_all(tiles);
        if (hop_tiles_slide(tiles) && !go_every_way(tiles, gain)) return HOP_LIMIT;
        if (tiles->leap_count) list_leapt_into(tiles);
        for (size_t i = 0; i < tiles->active_count; i++) hop_tiles_slot(tiles, tiles->active[i]);
        if (!hop_patches_reserve(&tiles->wave, tiles->active_count, tiles->job)) return HOP_LIMIT;
    }
    gain->effort += (int64_t)tiles->active_count;
    find_gains_unrolled(tiles);
    if (tiles->records)
        take_gains(tiles, gain, true);
    else
        take_gains(tiles, gain, false);
    return HOP_OK;
}

#endif
