#ifndef HOP_PIECE_PIECE_H
#define HOP_PIECE_PIECE_H

#include "hoppath.h"

enum { HOP_RULE_HOPS = HOP_RULE_CANNON | HOP_RULE_GRASSHOPPER };

/* A rule is HOP_RULE_LAME only if its step passes over a square. */
struct hop_piece {
    hop_rule *rules;
    size_t rule_count;
    const char *name;
    char *betza;
    char note[200];
};

static inline bool hop_rule_moves(const hop_rule *rule) {
    return !(rule->flags & HOP_RULE_CAPTURE_ONLY);
}

static inline bool hop_rule_captures(const hop_rule *rule) {
    return !(rule->flags & HOP_RULE_MOVE_ONLY);
}

#endif
