/* Random rules on a random board, as a structure that prints its own text for the library and that
 * model.c interprets. Neither shares code with the library. */
#ifndef TEST_RULES_SKETCH_H
#define TEST_RULES_SKETCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_CELLS = 400, MOST_LINES = 40, MOST_STEPS = 24, LONGEST_TEXT = 4096 };

#define PLANE INT64_MAX

typedef struct point {
    int64_t layer, row, col;
} point;

typedef struct sketch sketch;

/* What an expression can see. */
typedef struct scope {
    const sketch *drawn;
    point at, shift;
    int64_t here, there, steps, turn, vars[2];
} scope;

/* Its text is also compiled as C, which is the reference for its value. */
typedef struct formula {
    const char *text;
    int64_t (*value)(const scope *);
} formula;

typedef enum manner { FREELY, LAME, HOPPING, GRASSHOPPING, SKIPPING, BENDING } manner;

typedef struct gait {
    const char *text;
    int range; /* 0 for no limit */
    manner manner;
    bool is_symmetric; /* each step stands for all its reflections in the layer */
    point steps[4];    /* up to one that is all zero */
} gait;

// clang-format off
typedef enum verb {
    MOVE, SLIDE, MOVE_TO, STAY, PORTAL, CELL,
    WALL, GAP, FREE, START, GOAL, GOAL_EDGE, KEYS, VISIT, HAZARD, LINK
} verb;
// clang-format on

typedef struct change {
    int var;
    char sign; /* '=', '+', '-' or '|' */
    const formula *by;
} change;

typedef struct line {
    verb verb;
    const char *set, *second_set; /* with no `set`, a statement that places has a square */
    point square, second_square;
    const gait *gait;
    const formula *condition, *cost, *to_row, *to_col;
    change changes[2];
} line;

typedef enum source { BYTES, INTEGERS, NUMBERS, STORED_BOARD, SPARSE_BOARD } source;

struct sketch {
    int64_t layers, rows, cols; /* `layers` is 0 for a flat board */
    point window;               /* the part that `cells` covers; the rest is '.' */
    int32_t cells[MOST_CELLS];
    source source;
    bool wraps_rows, wraps_cols;
    int corners; /* how many of the two must be open */
    int var_count;
    struct {
        int64_t low, high, first;
    } vars[2];         /* X and Y */
    bool has_idle_var; /* one of a huge range, which nothing changes */
    line lines[MOST_LINES];
    int line_count;
    char text[LONGEST_TEXT];
};

typedef enum flavour { PLAIN, TABULAR, RIDES, MIXED, MANY_KINDS, VAST, FLAVOUR_COUNT } flavour;

void draw_sketch(uint64_t *random, flavour kind, sketch *drawn);
point random_point(uint64_t *random, const sketch *drawn);

/* formulas.c. Each list ends with one that has no text. */
extern const formula conditions[], costs[], amounts[], rows_to[], cols_to[];

/* model.c: a cell's value after wrapping, or -1. */
int64_t value_at(const sketch *drawn, point at);

#endif
