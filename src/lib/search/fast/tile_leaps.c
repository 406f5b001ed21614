/* A piece's leaps, in the form in which a wave over the tiles uses them. */
#include "lib/search/fast/tiles.h"

/* Listing tiles for several waves at once is cheaper, until too many of those listed lie idle. */
enum { LONGEST_BURST = 4, LEGS = 2 * HOP_TILE_LONGEST_LEAP + 1 };

/* The rows or columns of a tile from which going `reach` enters the tile `side` along. */
static uint32_t lines_entering(int side, int64_t reach) {
    if (side == 0) return 0xffff;
    return (uint16_t)(side < 0 ? ~(0xffffU << reach) : 0xffff0000U >> reach);
}

/* `least` and `most` bound the leaps, and no move at all. */
static void set_exits(hop_tiles *tiles, hop_step least, hop_step most) {
    int64_t longest = hop_max(hop_max(-least.row, most.row), hop_max(-least.col, most.col));
    tiles->burst =
        hop_tiles_slide(tiles) ? 1 : hop_min(LONGEST_BURST, HOP_TILE_SIDE / hop_max(longest, 1));
    for (int side = 0; side < 9; side++) {
        int down = side % 3 - 1, across = side / 3 - 1;
        uint32_t rows = lines_entering(down, tiles->burst * (down < 0 ? -least.row : most.row));
        uint64_t cols = lines_entering(across, tiles->burst * (across < 0 ? -least.col : most.col));
        hop_tile_exit made = {.offset = (uint32_t)across * tiles->height + (uint32_t)down};
        for (; rows; rows &= rows - 1) {
            int row = hop_lowest_bit(rows);
            made.squares.words[row >> 2] |= cols << (row & 3) * HOP_TILE_SIDE;
        }
        tiles->exits[side] = made;
    }
}

/* `rows` has a bit for each leap that goes `col` across, from the farthest up. */
static void add_bundles(hop_tiles *tiles, int64_t col, uint32_t rows) {
    int64_t column = col < 0 ? (int64_t)tiles->height * HOP_TILE_SIDE : 0, row = 0;
    uint32_t shift = (uint32_t)hop_floor_mod(col, HOP_TILE_SIDE);
    while (rows) {
        hop_tile_bundle made = {.shift = shift, .factor = 0x10001U << shift};
        for (size_t i = 0; i < tiles->bundle_size; i++, rows &= rows - 1) {
            if (rows) row = hop_lowest_bit(rows) - HOP_TILE_LONGEST_LEAP;
            made.offsets[i] = column - row;
        }
        tiles->bundles[tiles->bundle_count++] = made;
    }
}

void hop_tiles_bundle_leaps(hop_tiles *tiles) {
    const hop_job *job = tiles->job;
    uint32_t rows_by_col[LEGS] = {0};
    hop_step least = {0}, most = {0};
    tiles->bundle_size = tiles->has_lame ? 1 : 2;
    tiles->bundle_count = 0;
    for (const hop_rule *rule = job->rules; rule < job->rules + job->rule_count; rule++) {
        if (rule->range > 1) continue;
        hop_step step = hop_packed_step(&tiles->packing, rule->step);
        uint32_t *rows = &rows_by_col[step.col + HOP_TILE_LONGEST_LEAP];
        uint32_t row = 1U << (step.row + HOP_TILE_LONGEST_LEAP);
        if (tiles->has_lame)
            add_bundles(tiles, step.col, row);
        else
            *rows |= row;
        if (hop_count_bits(*rows) > 2) tiles->bundle_size = 3;
        least = (hop_step){hop_min(least.row, step.row), hop_min(least.col, step.col)};
        most = (hop_step){hop_max(most.row, step.row), hop_max(most.col, step.col)};
    }
    for (int64_t i = 0; i < LEGS; i++)
        add_bundles(tiles, i - HOP_TILE_LONGEST_LEAP, rows_by_col[i]);
    set_exits(tiles, least, most);
}
