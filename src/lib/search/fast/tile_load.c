/* From the grid's planes into tiles. */
#include <string.h>

#include "lib/piece/walker.h"
#include "lib/search/fast/tiles.h"

/* For 64 packed squares of a row, from `at` on the grid: which are in a plane, or with `flip` all
 * ones, which are on the grid and not in it. */
static HOP_INLINE uint64_t fetch(const hop_grid *grid, const uint64_t *plane, uint64_t flip,
                                 hop_square at, int64_t pitch) {
    uint64_t bits = hop_row_bits(grid, plane, flip, at.row, at.col);
    if (pitch == 1) return bits;
    return hop_even_bits(bits) | hop_even_bits(hop_row_bits(grid, plane, flip, at.row, at.col + 64))
                                     << 32;
}

/* Fills `rows` with the open squares of a group, and says whether a target is among its squares. */
static bool fetch_group(const hop_tiles *tiles, hop_square corner, uint64_t rows[HOP_TILE_SIDE]) {
    const hop_grid grid = *tiles->job->grid;
    const hop_packing packing = tiles->packing;
    const hop_frontier *frontier = tiles->frontier;
    const hop_square first = hop_unpacked(&packing, corner);
    int64_t low = first.row * grid.cols;
    int64_t high = low + HOP_TILE_SIDE * packing.row_pitch * grid.cols;
    bool may_be_seen = hop_extent_meets(frontier->marked, low, high);
    bool may_be_target = hop_extent_meets(frontier->target_extent, low, high);
    bool is_inside = first.row >= 0 && corner.row + HOP_TILE_SIDE <= grid.rows && first.col >= 0 &&
                     first.col + 64 <= grid.cols;
    /* Most groups are plain rows of the grid. */
    if (is_inside && packing.row_pitch * packing.col_pitch == 1 && !may_be_target) {
        for (int64_t row = 0, index = low + first.col; row < HOP_TILE_SIDE;
             row++, index += grid.cols)
            rows[row] = ~(hop_bits_from(grid.closed, index) |
                          (may_be_seen ? hop_bits_from(frontier->seen, index) : 0));
        return false;
    }
    uint64_t targets = 0;
    for (int64_t row = 0; row < HOP_TILE_SIDE; row++) {
        hop_square at = {first.row + row * packing.row_pitch, first.col + row * packing.shear};
        rows[row] = fetch(&grid, grid.closed, UINT64_MAX, at, packing.col_pitch);
        if (may_be_seen) rows[row] &= ~fetch(&grid, frontier->seen, 0, at, packing.col_pitch);
        if (may_be_target) targets |= fetch(&grid, frontier->targets, 0, at, packing.col_pitch);
    }
    return targets != 0;
}

static void swap_bits(uint64_t *high, uint64_t *low, int shift, uint64_t mask) {
    uint64_t difference = (*high >> shift ^ *low) & mask;
    *high ^= difference << shift;
    *low ^= difference;
}

/* Turns four rows of a group into those rows of each of its tiles. */
static HOP_INLINE void transpose(uint64_t words[4]) {
    swap_bits(&words[0], &words[2], 32, UINT32_MAX);
    swap_bits(&words[1], &words[3], 32, UINT32_MAX);
    swap_bits(&words[0], &words[1], 16, UINT64_C(0x0000ffff0000ffff));
    swap_bits(&words[2], &words[3], 16, UINT64_C(0x0000ffff0000ffff));
}

/* Puts a group's rows into its tiles, which are `stride` apart. */
static HOP_INLINE void deal(uint64_t rows[HOP_TILE_SIDE], hop_tile *group, size_t stride) {
    for (size_t word = 0; word < 4; word++) transpose(rows + 4 * word);
    for (size_t i = 0; i < HOP_TILE_GROUP; i++)
        for (size_t word = 0; word < 4; word++) group[i * stride].words[word] = rows[4 * word + i];
}

/* Takes out of a group's rows the squares that have a blocker `away` from them. */
static void shut_gates(const hop_tiles *tiles, hop_square corner, hop_step away,
                       uint64_t rows[HOP_TILE_SIDE]) {
    const hop_grid grid = *tiles->job->grid;
    const hop_packing packing = tiles->packing;
    hop_square at = hop_square_after(hop_unpacked(&packing, corner), away, 1);
    for (int row = 0; row < HOP_TILE_SIDE; row++) {
        uint64_t gaps = grid.gaps ? fetch(&grid, grid.gaps, 0, at, packing.col_pitch) : 0;
        rows[row] &= ~fetch(&grid, grid.closed, 0, at, packing.col_pitch) | gaps;
        at = (hop_square){at.row + packing.row_pitch, at.col + packing.shear};
    }
}

/* A hopper's tiles are not packed. */
static void load_hop_gates(const hop_tiles *tiles, hop_square corner, hop_tile *gates) {
    const hop_grid grid = *tiles->job->grid;
    uint64_t blockers[HOP_TILE_SIDE], clear[HOP_TILE_SIDE];
    for (int64_t i = 0, row = corner.row; i < HOP_TILE_SIDE; i++, row++) {
        blockers[i] = hop_row_bits(&grid, grid.closed, 0, row, corner.col);
        if (grid.gaps) blockers[i] &= ~hop_row_bits(&grid, grid.gaps, 0, row, corner.col);
        clear[i] = hop_row_mask(&grid, row, corner.col) & ~blockers[i];
    }
    deal(blockers, gates + HOP_GATE_BLOCKERS, tiles->gate_count);
    deal(clear, gates + HOP_GATE_CLEAR, tiles->gate_count);
    for (int i = 0; i < HOP_TILE_GROUP; i++, gates += tiles->gate_count)
        for (int way = hop_count_bits(tiles->hops); way-- > 0;)
            gates[HOP_GATE_RUN_UPS + way] = gates[HOP_GATE_CLEAR];
}

static void load_leap_gates(const hop_tiles *tiles, hop_square corner, hop_tile *gate) {
    const hop_job *job = tiles->job;
    for (const hop_rule *rule = job->rules; rule < job->rules + job->rule_count; rule++) {
        if (rule->range > 1) continue;
        uint64_t rows[HOP_TILE_SIDE];
        memset(rows, 0xff, sizeof rows);
        int64_t length = rule->flags & HOP_RULE_LAME ? hop_step_length(rule->step) : 0;
        for (int64_t left = 1; left < length; left++) {
            hop_square way = hop_way_square((hop_square){0, 0}, rule->step, left);
            shut_gates(tiles, corner,
                       (hop_step){way.row - rule->step.row, way.col - rule->step.col}, rows);
        }
        deal(rows, gate++, tiles->gate_count);
    }
}

uint32_t hop_tiles_load(hop_tiles *tiles, uint32_t tile) {
    uint32_t place = tile / tiles->height % HOP_TILE_GROUP, first = tile - place * tiles->height;
    uint32_t first_slot = tiles->slot_count;
    uint64_t rows[HOP_TILE_SIDE];
    hop_square corner = hop_tile_corner(tiles, first);
    bool is_near_target = fetch_group(tiles, corner, rows);
    deal(rows, tiles->open + first_slot, 1);
    if (tiles->hops) load_hop_gates(tiles, corner, hop_tiles_gates(tiles, first_slot));
    if (tiles->has_lame) load_leap_gates(tiles, corner, hop_tiles_leap_gates(tiles, first_slot));
    for (uint32_t i = 0; i < HOP_TILE_GROUP; i++) {
        uint32_t slot = first_slot + i, member = first + i * tiles->height;
        for (int plane = 0; tiles->records && plane < HOP_TILE_PLANES; plane += 2)
            HOP_PREFETCH(&tiles->records[slot].planes[plane]);
        tiles->slots[slot] = (hop_tile_slot){.tile = member, .is_near_target = is_near_target};
        tiles->slot_of[member] = slot;
    }
    if (hop_tiles_slide(tiles))
        memset(tiles->ridden + first_slot, 0, HOP_TILE_GROUP * sizeof(hop_tile));
    tiles->slot_count += HOP_TILE_GROUP;
    return first_slot + place;
}

bool hop_patch_take(const hop_tiles *tiles, hop_patch *patch, hop_square *square) {
    for (int i = 0; i < 4; i++) {
        uint64_t *word = &patch->squares.words[i];
        if (!*word) continue;
        int bit = 64 * i + hop_lowest_bit(*word);
        *word &= *word - 1;
        hop_square corner = hop_tile_corner(tiles, patch->tile);
        *square = hop_unpacked(&tiles->packing,
                               (hop_square){corner.row + (bit >> 4), corner.col + (bit & 15)});
        return true;
    }
    return false;
}

bool hop_patch_holds_target(const hop_tiles *tiles, const hop_patch *patch) {
    hop_patch rest = *patch;
    for (hop_square at; hop_patch_take(tiles, &rest, &at);)
        if (hop_bit(tiles->frontier->targets, hop_grid_index(tiles->job->grid, at))) return true;
    return false;
}
