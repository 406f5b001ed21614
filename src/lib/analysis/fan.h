/* The directions that a set of steps can add up to. */
#ifndef HOP_ANALYSIS_FAN_H
#define HOP_ANALYSIS_FAN_H

#include "hoppath.h"

/* All zero when it holds no steps. Turns are measured from `first`: those with a positive cross
 * product are to its left. */
typedef struct hop_fan {
    hop_step first, leftmost, rightmost;
    bool has_reverse; /* of `first` */
} hop_fan;

/* The cross product, of steps no longer than HOP_MAX_LEAP. */
static inline int64_t hop_turn(hop_step a, hop_step b) { return a.row * b.col - a.col * b.row; }

void hop_fan_add(hop_fan *fan, hop_step step);

/* False if every sum of steps can be undone, so that they reach their whole lattice. Otherwise the
 * fan turns left from *right to *left, through at most half a circle. */
bool hop_fan_sides(const hop_fan *fan, hop_step *right, hop_step *left);

#endif
