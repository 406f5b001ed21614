/* Spreading waves 16 x 16 squares at a time: best while the waves are thick.
 *
 * Tiles are numbered down each column of the packed grid, inside a ring of empty ones. A tile is
 * loaded into the next free slot when a wave first nears it, so the cost follows what is explored
 * and the tiles in use lie close together. */
#ifndef HOP_FAST_TILES_H
#define HOP_FAST_TILES_H

#include "lib/search/fast/frontier.h"
#include "lib/search/fast/packing.h"
#include "lib/search/fast/vector.h"

enum {
    HOP_TILE_GROUP = 4, /* tiles side by side that are loaded together, as a word covers them */
    HOP_TILE_PLANES = HOP_CODE_BITS,
    HOP_TILE_LAST_CODE = (1 << HOP_TILE_PLANES) - 1,
    HOP_TILE_LONGEST_LEAP = HOP_TILE_SIDE - 1,
    HOP_TILE_MAP_RUN = 256 /* tiles that are written to the map together */
};

/* Distances less the slot's base, in Gray code, so that a wave changes one plane. Squares still
 * open carry the last wave's code, and those closed when the record began carry 0. */
typedef struct hop_tile_record {
    hop_tile planes[HOP_TILE_PLANES];
} hop_tile_record;

typedef struct hop_tile_slot {
    uint32_t tile;
    int32_t base;
    uint8_t code; /* the last recorded, in binary; 0 if nothing was gained since the last flush */
    bool is_near_target;
} hop_tile_slot;

/* Some squares of a loaded tile. */
typedef struct hop_patch {
    hop_tile squares;
    uint32_t tile, slot;
} hop_patch;

typedef struct hop_patches {
    hop_patch *at;
    size_t count, room;
} hop_patches;

/* Leaps that go equally far across, of which the last may repeat. They come into a tile from two
 * columns of tiles: `offsets` rows along `fronts`, shifted right across the board by `shift`, and
 * the column before for what that shifts in. */
typedef struct hop_tile_bundle {
    int64_t offsets[3];
    uint32_t shift, factor; /* 1 << shift, in both halves */
} hop_tile_bundle;

/* Squares from which a burst of waves may enter the tile `offset` away. */
typedef struct hop_tile_exit {
    hop_tile squares;
    uint32_t offset;
} hop_tile_exit;

/* Scratch for writing the map. */
typedef struct hop_tile_scratch {
    int32_t values[2 * HOP_TILE_MAP_RUN * HOP_TILE_SIDE], bases[HOP_TILE_MAP_RUN];
    uint8_t codes[HOP_TILE_MAP_RUN][HOP_TILE_SQUARES];
} hop_tile_scratch;

/* All zero when new. */
struct hop_tiles {
    const hop_vector *vector;
    hop_frontier *frontier;
    const hop_job *job;

    hop_packing packing;
    uint32_t height, width; /* in tiles, with the ring */
    hop_tile_bundle *bundles;
    size_t leap_count, bundle_count, bundle_size;
    size_t gate_count;
    bool has_lame; /* each leap is then a bundle by itself */
    int64_t burst; /* waves for which one list of active tiles serves */
    hop_tile_exit exits[9];
    unsigned rides, hops, cannons; /* hop_ride_bit values; the other hops are a grasshopper's */

    /* By tile; all zero between uses. */
    void *atlas;
    uint16_t *fronts; /* rows of squares reached; old ones are harmless, and are left */
    uint32_t *slot_of;
    uint8_t *is_listed; /* in `active`, or with no open square left */

    /* By slot, from 1. */
    void *shelf;
    hop_tile *open, *ridden;
    hop_tile *gates;          /* `gate_count` a slot; see below */
    hop_tile_record *records; /* NULL if the job has no map */
    hop_tile_slot *slots;
    uint32_t slot_count; /* 0 between uses */
    hop_tile_scratch *scratch;

    uint32_t *active; /* tiles that the burst may enter */
    size_t active_count;
    int64_t burst_left;
    hop_patches wave, carries[2], hurdles;
};

/* Gates tell a piece where blockers are, which `open` does not. A hopper's come first: the two
 * below, then for each of its directions the clear squares that no run-up has crossed. If a leap is
 * lame, the last are for each leap the squares to which its way is clear. */
enum { HOP_GATE_BLOCKERS, HOP_GATE_CLEAR, HOP_GATE_RUN_UPS };

static inline hop_tile *hop_tiles_gates(const hop_tiles *tiles, uint32_t slot) {
    return tiles->gates + slot * tiles->gate_count;
}

static inline hop_tile *hop_tiles_leap_gates(const hop_tiles *tiles, uint32_t slot) {
    return hop_tiles_gates(tiles, slot + 1) - tiles->leap_count;
}

/* Whether some moves go on from tile to tile. */
static inline bool hop_tiles_slide(const hop_tiles *tiles) { return tiles->rides || tiles->hops; }

/* Room for `count` patches, and for one that is written but not kept. */
static inline bool hop_patches_reserve(hop_patches *patches, size_t count, const hop_job *job) {
    if (count < patches->room) return true;
    hop_patch *at =
        hop_grow(&job->context->budget, patches->at, (uint64_t)count + 1, sizeof *at, job->error);
    if (at) *patches = (hop_patches){at, patches->count, hop_capacity(at, sizeof *at)};
    return at != NULL;
}

/* Plans the tiles for a job, without taking memory. False if they cannot serve it, or would take
 * too much. */
bool hop_tiles_plan(hop_tiles *tiles, const hop_job *job);

/* After hop_tiles_plan: takes over the frontier's last wave. */
hop_status hop_tiles_open(hop_tiles *tiles, const hop_vector *vector, hop_frontier *frontier);

/* Hands every square reached, and the last wave, back to the frontier. */
hop_status hop_tiles_hand_back(hop_tiles *tiles);

/* Forgets the tiles, without looking at the job. */
void hop_tiles_clear(hop_tiles *tiles);

void hop_tiles_release(hop_tiles *tiles, hop_budget *budget);

/* The top left packed square of a tile. */
static inline hop_square hop_tile_corner(const hop_tiles *tiles, uint32_t tile) {
    return (hop_square){((int64_t)(tile % tiles->height) - 1) * HOP_TILE_SIDE,
                        ((int64_t)(tile / tiles->height) - 1) * HOP_TILE_SIDE};
}

/* The tile that holds a packed square, and its bit there. */
static inline uint32_t hop_tile_holding(const hop_tiles *tiles, hop_square packed, int *bit) {
    *bit = (int)((packed.row & 15) * HOP_TILE_SIDE + (packed.col & 15));
    return (uint32_t)(((packed.col >> 4) + 1) * tiles->height + (packed.row >> 4) + 1);
}

/* tile_leaps.c: sets the bundles, the burst and the exits from the job's leaps. */
void hop_tiles_bundle_leaps(hop_tiles *tiles);

/* tile_load.c: from the grid into tiles. */

/* Loads a tile that has no slot, and returns its slot. */
uint32_t hop_tiles_load(hop_tiles *tiles, uint32_t tile);

static inline uint32_t hop_tiles_slot(hop_tiles *tiles, uint32_t tile) {
    uint32_t slot = tiles->slot_of[tile];
    return slot ? slot : hop_tiles_load(tiles, tile);
}

/* Takes a square out of a patch, as a square of the grid; false if there is none. */
bool hop_patch_take(const hop_tiles *tiles, hop_patch *patch, hop_square *square);

bool hop_patch_holds_target(const hop_tiles *tiles, const hop_patch *patch);

/* tile_store.c: from tiles into the frontier and the map. */

/* Moves a slot's squares and distances out, and starts its record afresh. */
void hop_tiles_flush(hop_tiles *tiles, uint32_t slot);
void hop_tiles_flush_all(hop_tiles *tiles);

/* Puts what the records hold into the job's map. Either the map is then whole, or the frontier has
 * seen those squares. */
void hop_tiles_write_distances(hop_tiles *tiles);

/* HOP_NOT_REACHED unless a tile's record holds the square. */
int32_t hop_tiles_distance_at(const hop_tiles *tiles, hop_square square);

#endif
