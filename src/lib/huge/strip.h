/* A leaper on an endless thin strip. The strip is cut into slabs one leap wide; no route skips a
 * slab, so min-plus powers of the distances from one slab to the next cover any length. */
#ifndef HOP_HUGE_STRIP_H
#define HOP_HUGE_STRIP_H

#include "lib/huge/links.h"
#include "lib/huge/tour.h"
#include "lib/huge/zone.h"

enum {
    HOP_SLAB_LIMIT = 512, /* squares; the powers for one direction then take under 128 MiB */
    HOP_POWERS = 62
};

/* Set the first group of the links' fields, and zero the rest. */
typedef struct hop_strip {
    hop_links links;
    /* [direction][k]: from each square of a slab to each square of the slab 2^k further on. */
    hop_cost *powers[2][HOP_POWERS];

    /* The last crossing. */
    int64_t direction; /* 1 or -1 */
    int64_t base;      /* slab 0 starts at this column times the direction */
    int64_t slabs;
    size_t first_cell, last_cell;
    HOP_LIST(hop_cost) fronts; /* moves to each square of a slab, before and after each power */

    hop_tour tour;
    hop_edge_list halves;
} hop_strip;

/* Once the links are prepared: crossings between doors at least this far from both ends of a
 * board stay on it. */
static inline int64_t hop_strip_margin(const hop_strip *strip) {
    return strip->links.stray + strip->links.leap;
}

/* The doors of each zone must lie within one slab's width. */
hop_status hop_strip_cross(hop_strip *strip, const hop_zone *start, const hop_zone *goal,
                           hop_cost cap, hop_crossing *crossing, hop_task *task);

/* Writes the moves between the doors of the last crossing. */
hop_status hop_strip_write(hop_strip *strip, const hop_crossing *crossing, hop_writer *writer,
                           const hop_task *task);

void hop_strip_release(hop_strip *strip, hop_budget *budget);

#endif
