#include "lib/analysis/cone.h"

#include "lib/core/arithmetic.h"

static bool is_empty(const hop_cone *cone) { return hop_same_step(cone->first, (hop_step){0, 0}); }

void hop_cone_add(hop_cone *cone, hop_step step) {
    if (is_empty(cone)) *cone = (hop_cone){step, step, step, false};
    int64_t side = hop_cross(cone->first, step);
    if (side > 0 && hop_cross(cone->leftmost, step) > 0) cone->leftmost = step;
    if (side < 0 && hop_cross(cone->rightmost, step) < 0) cone->rightmost = step;
    if (side == 0 && cone->first.row * step.row + cone->first.col * step.col < 0)
        cone->has_reverse = true;
}

bool hop_cone_sides(const hop_cone *cone, hop_step *right, hop_step *left) {
    *right = cone->rightmost;
    *left = cone->leftmost;
    if (!cone->has_reverse) return !is_empty(cone) && hop_cross(*right, *left) >= 0;
    bool turns_left = hop_cross(cone->first, *left) != 0;
    bool turns_right = hop_cross(cone->first, *right) != 0;
    *(turns_left ? left : right) = (hop_step){-cone->first.row, -cone->first.col};
    return turns_left != turns_right;
}
