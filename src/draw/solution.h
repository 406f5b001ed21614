/* What a solver found, kept for drawing. */
#ifndef HOP_DRAW_SOLUTION_H
#define HOP_DRAW_SOLUTION_H

#include "base/memory.h"
#include "draw/box.h"
#include "draw/draw.h"
#include "draw/field.h"

enum { DRAW_MOST_STATES = 16, DRAW_MOST_HELD = 64 /* keys, or squares to visit */ };

/* The vars, keys and visits that some positions share. */
typedef struct draw_state {
    uint64_t id;
    int64_t values[HOP_MAX_VARS], keys[DRAW_MOST_HELD]; /* the keys in rising order */
    size_t key_count;
    uint64_t visits;
    draw_field costs;
} draw_state;

/* A field that was not asked for has no `costs`. */
struct draw_solution {
    hop_budget budget;
    hop_board *board;          /* empty, and of the puzzle's size */
    const hop_board *lettered; /* the one that the scene came with, for a FEN's letters; or NULL */
    hop_places starts, goals;
    hop_square *ends; /* the same, without their layers */
    hop_course course;
    hop_stop *stops;
    hop_square *passed;
    int64_t *values;
    draw_field least, hazards;

    /* For DRAW_WAVES. */
    draw_field tally; /* how many positions each square has */
    int64_t position_count, square_count, state_count;
    draw_state states[DRAW_MOST_STATES]; /* all, or else the route's, or else the first */
    int states_kept;
    int8_t *stop_states; /* an index into `states` for each stop, or -1 */
    hop_place to_visit[DRAW_MOST_HELD];
    bool has_keys, has_visits;
};

/* Fills in the part for DRAW_WAVES, and `least`. The course, if there is one, must be in place. */
hop_status draw_gather_positions(const draw_scene *scene, hop_solver *solver, hop_error *error);

static inline hop_square draw_square_of(hop_place place) {
    return (hop_square){place.row, place.col};
}

static inline bool draw_same_place(hop_place a, hop_place b) {
    return a.layer == b.layer && a.row == b.row && a.col == b.col;
}

#endif
