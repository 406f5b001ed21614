/* From tiles into the frontier's plane and the job's map. */
#include <string.h>

#include "lib/search/fast/tiles.h"

/* Writing the whole map in order is cheaper than writing more than this share tile by tile. */
enum { WHOLE_MAP_SHARE = 16 };
enum { LOOK_AHEAD = 12 }; /* in tiles */

/* A slot's record as a code for each square; returns its base. */
static int32_t decode(const hop_tiles *tiles, uint32_t slot, uint8_t codes[HOP_TILE_SQUARES]) {
    if (slot == 0 || tiles->slots[slot].code == 0) {
        memset(codes, 0, HOP_TILE_SQUARES);
        return 0;
    }
    hop_tile planes[HOP_TILE_PLANES], binary = {0};
    for (int plane = HOP_TILE_PLANES - 1; plane >= 0; plane--) {
        for (int i = 0; i < 4; i++)
            binary.words[i] ^=
                tiles->records[slot].planes[plane].words[i] & ~tiles->open[slot].words[i];
        planes[plane] = binary;
    }
    tiles->vector->unpack(planes, HOP_TILE_PLANES, codes);
    return tiles->slots[slot].base;
}

/* The squares that have a code in a slot's record. */
static hop_tile recorded_squares(const hop_tiles *tiles, uint32_t slot) {
    hop_tile squares = {0};
    for (int plane = 0; plane < HOP_TILE_PLANES; plane++)
        for (int i = 0; i < 4; i++)
            squares.words[i] |=
                tiles->records[slot].planes[plane].words[i] & ~tiles->open[slot].words[i];
    return squares;
}

/* Moves a record's squares into the map and the frontier. */
static void write_record(hop_tiles *tiles, uint32_t slot) {
    uint8_t codes[HOP_TILE_SQUARES];
    const int32_t base = decode(tiles, slot, codes);
    const hop_tile squares = recorded_squares(tiles, slot);
    const hop_packing *packing = &tiles->packing;
    const hop_grid *grid = tiles->job->grid;
    const int64_t pitch = packing->col_pitch;
    const int64_t stride = packing->row_pitch * grid->cols + packing->shear;
    const hop_square corner =
        hop_unpacked(packing, hop_tile_corner(tiles, tiles->slots[slot].tile));
    int32_t *map = tiles->job->distances;
    hop_extent marked = tiles->frontier->marked;
    for (int64_t row = 0; row < HOP_TILE_SIDE; row++) {
        uint32_t bits = hop_tile_row(&squares, row);
        if (!bits) continue;
        /* The tile's own first column may be off the grid. */
        const int skipped = hop_lowest_bit(bits);
        const int64_t index = hop_grid_index(grid, corner) + row * stride + skipped * pitch;
        const uint8_t *line = codes + row * HOP_TILE_SIDE + skipped;
        bits >>= skipped;
        hop_plane_add(tiles->frontier->seen, index, pitch == 2 ? hop_spaced_bits(bits) : bits);
        hop_extent_add(&marked, index, index + 64);
        for (; bits; bits &= bits - 1)
            map[index + hop_lowest_bit(bits) * pitch] = base + line[hop_lowest_bit(bits)];
    }
    tiles->frontier->marked = marked;
    tiles->slots[slot].code = 0;
}

static void mark_seen(hop_tiles *tiles, uint32_t slot) {
    hop_square corner = hop_tile_corner(tiles, tiles->slots[slot].tile);
    for (int64_t row = 0; row < HOP_TILE_SIDE; row++) {
        hop_square at = hop_unpacked(&tiles->packing, (hop_square){corner.row + row, corner.col});
        uint32_t bits = ~hop_tile_row(&tiles->open[slot], row) & 0xffff;
        hop_frontier_mark(tiles->frontier, tiles->job->grid, at.row, at.col,
                          tiles->packing.col_pitch == 2 ? hop_spaced_bits(bits) : bits);
    }
    tiles->slots[slot].code = 0;
}

void hop_tiles_flush(hop_tiles *tiles, uint32_t slot) {
    if (tiles->records)
        write_record(tiles, slot);
    else
        mark_seen(tiles, slot);
}

/* Slots are in the order of loading, so the processor cannot guess which is read next. */
static void foresee(const hop_tiles *tiles, uint32_t slot) {
    HOP_PREFETCH(&tiles->slots[slot]);
    HOP_PREFETCH(&tiles->open[slot]);
    for (int plane = 0; plane < HOP_TILE_PLANES; plane += 2)
        HOP_PREFETCH(&tiles->records[slot].planes[plane]);
}

/* Writes the grid's squares under `count` tiles side by side. */
static void write_run(hop_tiles *tiles, uint32_t first, uint32_t count) {
    const hop_grid *grid = tiles->job->grid;
    const hop_packing *packing = &tiles->packing;
    hop_tile_scratch *scratch = tiles->scratch;
    for (uint32_t i = 0; i < count; i++) {
        if (i + LOOK_AHEAD < count)
            foresee(tiles, tiles->slot_of[first + (i + LOOK_AHEAD) * tiles->height]);
        scratch->bases[i] =
            decode(tiles, tiles->slot_of[first + i * tiles->height], scratch->codes[i]);
    }
    hop_square corner = hop_tile_corner(tiles, first);
    int64_t span = packing->col_pitch * HOP_TILE_SIDE;
    for (int64_t row = 0; row < hop_min(HOP_TILE_SIDE, packing->rows - corner.row); row++) {
        hop_square at = hop_unpacked(packing, (hop_square){corner.row + row, corner.col});
        int64_t left = hop_max(at.col, 0), right = hop_min(at.col + span * count, grid->cols);
        if (left >= right) continue;
        int64_t begin = (left - at.col) / span, end = (right - at.col + span - 1) / span;
        int64_t index = at.row * grid->cols + left;
        /* Whole tiles that keep nothing go straight into a map that the cache can hold. */
        if (!hop_map_is_streamed(grid) && (left - at.col) % span == 0 &&
            !hop_extent_meets(tiles->frontier->marked, index, index + right - left)) {
            int64_t whole = (right - left) / span;
            tiles->vector->widen(scratch->codes[begin] + row * HOP_TILE_SIDE, HOP_TILE_SQUARES,
                                 scratch->bases + begin, (size_t)whole, packing->col_pitch,
                                 tiles->job->distances + index);
            begin += whole;
            left += whole * span;
            if (left == right) continue;
        }
        tiles->vector->widen(scratch->codes[begin] + row * HOP_TILE_SIDE, HOP_TILE_SQUARES,
                             scratch->bases + begin, (size_t)(end - begin), packing->col_pitch,
                             scratch->values);
        tiles->vector->emit(tiles->job, tiles->frontier->seen, at.row * grid->cols + left,
                            scratch->values + (left - at.col) % span, right - left);
    }
}

/* Writes every square that the frontier has not seen. */
static void write_map(hop_tiles *tiles) {
    const hop_grid *grid = tiles->job->grid;
    const hop_packing *packing = &tiles->packing;
    for (uint32_t row = 1; row < tiles->height - 1; row++)
        for (uint32_t col = 1; col < tiles->width - 1; col += HOP_TILE_MAP_RUN)
            write_run(tiles, col * tiles->height + row,
                      (uint32_t)hop_min(HOP_TILE_MAP_RUN, tiles->width - 1 - col));
    for (int64_t row = 0; packing->row_pitch > 1 && row < grid->rows; row++)
        if (row % packing->row_pitch != packing->origin.row)
            tiles->vector->emit(tiles->job, tiles->frontier->seen, row * grid->cols, NULL,
                                grid->cols);
    tiles->frontier->map_is_whole = true;
}

void hop_tiles_write_distances(hop_tiles *tiles) {
    /* A hopper may load many tiles and reach few squares. */
    int64_t written = hop_min(tiles->slot_count, tiles->job->reached);
    if (written > tiles->height * tiles->width / WHOLE_MAP_SHARE) {
        write_map(tiles);
        return;
    }
    for (uint32_t slot = 1; slot < tiles->slot_count; slot++)
        if (tiles->slots[slot].code) hop_tiles_flush(tiles, slot);
}

void hop_tiles_flush_all(hop_tiles *tiles) {
    if (tiles->records) hop_tiles_write_distances(tiles);
    for (uint32_t slot = 1; slot < tiles->slot_count; slot++)
        if (tiles->slots[slot].code) mark_seen(tiles, slot);
}

int32_t hop_tiles_distance_at(const hop_tiles *tiles, hop_square square) {
    hop_square packed;
    int bit, code = 0;
    if (!hop_pack(&tiles->packing, square, &packed)) return HOP_NOT_REACHED;
    uint32_t slot = tiles->slot_of[hop_tile_holding(tiles, packed, &bit)];
    if (slot == 0 || tiles->slots[slot].code == 0 || hop_bit(tiles->open[slot].words, bit))
        return HOP_NOT_REACHED;
    for (int plane = HOP_TILE_PLANES - 1; plane >= 0; plane--)
        code = code << 1 | ((code & 1) ^ hop_bit(tiles->records[slot].planes[plane].words, bit));
    return code ? tiles->slots[slot].base + code : HOP_NOT_REACHED;
}
