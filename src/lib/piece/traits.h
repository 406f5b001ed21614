/* What a piece does beyond plain leaps. Each kernel, formula, shortcut and proof names the traits
 * that it accepts, so a trait that is added later is refused until someone has thought about it. */
#ifndef HOP_PIECE_TRAITS_H
#define HOP_PIECE_TRAITS_H

#include "hoppath.h"

typedef uint32_t hop_traits;

enum {
    HOP_TRAIT_RIDES = 1,            /* a move may be several steps */
    HOP_TRAIT_LIMITED = 2,          /* a ride has a longest range */
    HOP_TRAIT_LAME = 4,             /* a step needs a clear way */
    HOP_TRAIT_HOPS = 8,             /* a ride needs a blocker to pass */
    HOP_TRAIT_CAPTURE_DIFFERS = 16, /* a rule only moves, or only captures */
    HOP_TRAIT_BENT = 32,            /* it has paths and no rules; of the above, only HOPS is told */
    HOP_TRAIT_EDGES = 64,           /* a path depends on where the board ends */
    HOP_TRAIT_BACKWARD = 128,       /* of a job, not a piece: each move is to be unmade */

    /* Leaps and rides that a blocker can only cut short. */
    HOP_TRAITS_PLAIN = HOP_TRAIT_RIDES | HOP_TRAIT_LIMITED,
    /* Each move is a whole number of one rule's step, whatever square it is made from. A new trait
     * does not belong here unless that stays true and search/ray.h knows it. */
    HOP_TRAITS_STRAIGHT =
        HOP_TRAITS_PLAIN | HOP_TRAIT_LAME | HOP_TRAIT_HOPS | HOP_TRAIT_CAPTURE_DIFFERS,
    /* What piece/walker.h knows. */
    HOP_TRAITS_WALKED = HOP_TRAITS_STRAIGHT | HOP_TRAIT_BENT | HOP_TRAIT_EDGES
};

enum {
    HOP_RULE_HOPS = HOP_RULE_CANNON | HOP_RULE_GRASSHOPPER,
    HOP_RULE_USES = HOP_RULE_MOVE_ONLY | HOP_RULE_CAPTURE_ONLY
};

static inline bool hop_traits_within(hop_traits traits, hop_traits accepted) {
    return (traits & ~accepted) == 0;
}

static inline hop_traits hop_rule_traits(const hop_rule *rule) {
    hop_traits traits = 0;
    if (rule->range > 1) traits |= HOP_TRAIT_RIDES;
    if (rule->range > 1 && rule->range != HOP_UNLIMITED) traits |= HOP_TRAIT_LIMITED;
    if (rule->flags & HOP_RULE_LAME) traits |= HOP_TRAIT_LAME;
    if (rule->flags & HOP_RULE_HOPS) traits |= HOP_TRAIT_HOPS;
    if (rule->flags & HOP_RULE_USES) traits |= HOP_TRAIT_CAPTURE_DIFFERS;
    return traits;
}

/* HOP_OK, or the refusal for a method that has no other to fall back on. */
hop_status hop_require_traits(hop_traits traits, hop_traits accepted, hop_error *error);

#endif
