#ifndef HOP_ANALYSIS_CAPTURE_H
#define HOP_ANALYSIS_CAPTURE_H

#include "lib/search/ray.h"

static inline bool hop_rule_serves(const hop_rule *rule, bool capturing) {
    return capturing ? hop_rule_captures(rule) : hop_rule_moves(rule);
}

/* Takes a new ray from hop_ray_from to the one blocker that it could capture, if there is one. */
static inline bool hop_ray_find_prey(hop_ray *ray) {
    while (hop_ray_step(ray))
        if (hop_grid_blocks(ray->grid, ray->index) && !hop_ray_hop(ray)) return true;
    return false;
}

#endif
