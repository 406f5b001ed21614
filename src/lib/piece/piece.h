#ifndef HOP_PIECE_PIECE_H
#define HOP_PIECE_PIECE_H

#include "lib/core/lattice.h"
#include "lib/piece/path.h"
#include "lib/piece/traits.h"

/* A piece has at most one note of each kind. */
typedef enum hop_piece_note_kind {
    HOP_NOTE_DROPPED,
    HOP_NOTE_NEVER_LAME,
    HOP_NOTE_WORD_AS_BETZA,
    HOP_PIECE_NOTE_KINDS
} hop_piece_note_kind;

/* A rule is HOP_RULE_LAME only if its step passes over a square. */
struct hop_piece {
    const hop_allocator *allocator;
    hop_rule *rules;
    size_t rule_count;
    hop_paths paths; /* if it has any, it has no rules */
    const char *name;
    char *betza;
    hop_error notes[HOP_PIECE_NOTE_KINDS]; /* an empty message is no note */

    /* Worked out once, over all its rules. */
    hop_traits traits;
    hop_lattice lattice;           /* holds every move */
    hop_step longest_step;         /* along each axis; like the next line, not set if it bends */
    int64_t up, down, left, right; /* the farthest that one move goes; may be HOP_UNLIMITED */
};

/* A piece with nothing in it yet; NULL means HOP_LIMIT. */
hop_piece *hop_piece_begin(const hop_allocator *allocator, hop_error *error);

static inline bool hop_piece_within(const hop_piece *piece, hop_traits accepted) {
    return hop_traits_within(piece->traits, accepted);
}

/* HOP_OK, or the refusal of a piece that needs edges on a board with this many rows. */
hop_status hop_check_edges(const hop_piece *piece, int64_t rows, hop_error *error);

static inline bool hop_rule_moves(const hop_rule *rule) {
    return !(rule->flags & HOP_RULE_CAPTURE_ONLY);
}

static inline bool hop_rule_captures(const hop_rule *rule) {
    return !(rule->flags & HOP_RULE_MOVE_ONLY);
}

static inline bool hop_rule_serves(const hop_rule *rule, bool capturing) {
    return capturing ? hop_rule_captures(rule) : hop_rule_moves(rule);
}

#endif
