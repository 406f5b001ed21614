/* Distances on an endless strip between squares at most two leaps apart along it. Here the strip
 * runs along the columns. */
#ifndef HOP_HUGE_LINKS_H
#define HOP_HUGE_LINKS_H

#include "lib/huge/task.h"

enum { HOP_NO_LINK = 1 << 29 };

/* From one row to another, `shift` columns on. */
typedef struct hop_link {
    int32_t from, to, shift;
} hop_link;

/* How a link's route is made: of two others that meet at this row and shift, or of one move. */
typedef struct hop_joint {
    int32_t row, shift;
    int32_t lowest, highest; /* the columns that the route touches, from its start */
} hop_joint;

/* Set the first group of fields, and zero the rest. */
typedef struct hop_links {
    const hop_step *steps;
    size_t step_count;
    bool is_upright;    /* the steps have the strip along the rows, and are turned for use */
    int32_t rows, leap; /* the strip's height, and the longest leap along it or else 1 */

    HOP_LIST(int32_t) moves; /* by link; HOP_NO_LINK for no route */
    HOP_LIST(hop_joint) joints;
    HOP_LIST(hop_link) stack;
    int32_t stray; /* no link's route goes farther from its start */
    bool is_ready;
} hop_links;

static inline size_t hop_links_place(const hop_links *links, hop_link link) {
    int32_t width = 4 * links->leap + 1;
    int32_t place = (link.from * links->rows + link.to) * width + link.shift + 2 * links->leap;
    return (size_t)place;
}

static inline hop_cost hop_links_moves(const hop_links *links, hop_link link) {
    int32_t moves = links->moves.at[hop_links_place(links, link)];
    return moves == HOP_NO_LINK ? HOP_NO_ROUTE : (hop_cost)moves;
}

hop_status hop_links_prepare(hop_links *links, hop_task *task);

/* Writes the moves of a link that has a route; false means HOP_LIMIT. */
bool hop_links_write(hop_links *links, hop_link link, hop_writer *writer, const hop_task *task);

void hop_links_release(hop_links *links, hop_budget *budget);

#endif
