/* A leaper on the plane or on any empty rectangle. Zones around the two ends are searched, and the
 * way between them is taken from the plane or from an endless strip. That gives a lower bound,
 * which is the answer once a route of that length is known to stay on the board. */
#ifndef HOP_HUGE_LEAPER_H
#define HOP_HUGE_LEAPER_H

#include "lib/huge/order.h"
#include "lib/huge/plane.h"
#include "lib/huge/strip.h"

typedef enum hop_terrain {
    HOP_TERRAIN_PLANE,
    HOP_TERRAIN_WIDE,     /* only the corners differ from the plane */
    HOP_TERRAIN_THIN,     /* a strip */
    HOP_TERRAIN_TOO_THIN, /* a strip with too large a slab; the plane is all that there is to try */
    HOP_TERRAIN_SMALL     /* a search is cheaper than the tables */
} hop_terrain;

typedef struct hop_leaper {
    hop_terrain terrain;
    int64_t rows, cols;
    hop_step leap; /* the longest along each axis, or 1 */
    int64_t work_limit;
    hop_plane plane;
    hop_strip strip;
    hop_zone start, goal;
    hop_recipe recipe;
    hop_order order;
    bool has_memory;
} hop_leaper;

/* The operations worth spending on a table before a search of the board takes over. */
int64_t hop_work_limit(int64_t rows, int64_t cols);

/* `steps` are borrowed, sorted by hop_step_compare, all different, and each fits the board. */
void hop_leaper_init(hop_leaper *leaper, const hop_step_list *steps, int64_t rows, int64_t cols);

/* Roughly how many squares a search visits in the time that one trip takes. */
int64_t hop_leaper_trip_cost(const hop_leaper *leaper);

hop_status hop_leaper_solve(hop_leaper *leaper, const hop_trip *trip, hop_cost *moves,
                            hop_task *task);

void hop_leaper_release(hop_leaper *leaper, hop_budget *budget);

#endif
