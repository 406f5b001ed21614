#include "rules/sketch.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "support/samples.h"
#include "support/test.h"

enum { LAST_NEAR_LEAPER = 6, LAST_SHORT = 9, FIRST_RIDER = 10, LAST_FLAT = 23 };

static const gait gaits[] = {
    {"wazir", 1, FREELY, true, {{0, 1, 0}}},
    {"W", 1, FREELY, true, {{0, 1, 0}}},
    {"king", 1, FREELY, true, {{0, 1, 0}, {0, 1, 1}}},
    {"ferz", 1, FREELY, true, {{0, 1, 1}}},
    {"knight", 1, FREELY, true, {{0, 2, 1}}},
    {"moves:0,1/1,0", 1, FREELY, false, {{0, 0, 1}, {0, 1, 0}}},
    {"moves:-1,1/0,-2/3,0", 1, FREELY, false, {{0, -1, 1}, {0, 0, -2}, {0, 3, 0}}},
    {"moves:0,9/1,-1", 1, FREELY, false, {{0, 0, 9}, {0, 1, -1}}},
    {"mao", 1, LAME, true, {{0, 2, 1}}},
    {"R3", 3, FREELY, true, {{0, 1, 0}}},
    {"rook", 0, FREELY, true, {{0, 1, 0}}},
    {"queen", 0, FREELY, true, {{0, 1, 0}, {0, 1, 1}}},
    {"nightrider", 0, FREELY, true, {{0, 2, 1}}},
    {"moves:0,1+/1,1+", 0, FREELY, false, {{0, 0, 1}, {0, 1, 1}}},
    {"nN0", 0, LAME, true, {{0, 2, 1}}},
    {"pR", 0, HOPPING, true, {{0, 1, 0}}},
    {"gQ", 0, GRASSHOPPING, true, {{0, 1, 0}, {0, 1, 1}}},
    /* A bent term that only captures makes a piece bend, and changes none of its moves. */
    {"QafscW", 0, FREELY, true, {{0, 1, 0}, {0, 1, 1}}},
    {"nN0afscW", 0, LAME, true, {{0, 2, 1}}},
    {"pRafscW", 0, HOPPING, true, {{0, 1, 0}}},
    {"gQafscW", 0, GRASSHOPPING, true, {{0, 1, 0}, {0, 1, 1}}},
    {"jR", 0, SKIPPING, true, {{0, 1, 0}}},
    {"[F-R]", 0, BENDING, true, {{0, 1, 1}}},
    {"fyafsF", 0, BENDING, false, {{0, -1, -1}, {0, -1, 1}}},
    {"moves:1,0,0/-1,0,0", 1, FREELY, false, {{1, 0, 0}, {-1, 0, 0}}},
    {"moves:1,1,1/-1,0,1/0,-1,-1", 1, FREELY, false, {{1, 1, 1}, {-1, 0, 1}, {0, -1, -1}}},
    {"moves:1,0,0+/-1,1,0+", 0, FREELY, false, {{1, 0, 0}, {-1, 1, 0}}}};

typedef struct pen {
    uint64_t *random;
    flavour kind;
    sketch *drawn;
} pen;

static int roll(const pen *p, int low, int high) {
    return (int)random_between(p->random, low, high);
}
static bool one_in(const pen *p, int odds) { return roll(p, 1, odds) == 1; }

point random_point(uint64_t *random, const sketch *drawn) {
    point at = {random_between(random, 0, drawn->window.layer - 1), 0, 0};
    at.row = random_between(random, 0, drawn->window.row - 1);
    at.col = random_between(random, 0, drawn->window.col - 1);
    return at;
}

static bool names_any(const char *text, const char *const *names) {
    while (*names && !strstr(text, *names)) names++;
    return *names;
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static bool suits(const pen *p, const char *text, bool is_moving) {
    const sketch *drawn = p->drawn;
    bool asks_here = strstr(text, "here") && (!strstr(text, "there") || *text == 'h');
    bool asks_square = asks_here || names_any(text, NAMES("row", "col", "layer"));
    bool asks_move = names_any(text, NAMES("there", "dr", "dc", "steps", "turn"));
    if (p->kind == PLAIN && (asks_square || asks_move)) return false;
    if (is_moving && (p->kind == TABULAR || p->kind == RIDES) && asks_square && !one_in(p, 8))
        return false;
    if (p->kind == VAST && names_any(text, NAMES("rows", "cols"))) return false;
    return (is_moving || !asks_move) && (drawn->var_count > 0 || !strchr(text, 'X')) &&
           (drawn->var_count > 1 || !strchr(text, 'Y')) && !(drawn->layers && strstr(text, "at("));
}

static const formula *pick(const pen *p, const formula *list, bool is_moving) {
    int count = 0;
    while (list[count].text) count++;
    for (int tries = 0; tries < 20; tries++) {
        const formula *chosen = &list[roll(p, 0, count - 1)];
        if (suits(p, chosen->text, is_moving)) return chosen;
    }
    return NULL;
}

static line *add(const pen *p, verb said, const char *set) {
    line *added = &p->drawn->lines[p->drawn->line_count++];
    *added = (line){.verb = said, .set = set, .square = random_point(p->random, p->drawn)};
    return added;
}

static void add_clauses(const pen *p, line *to) {
    if (p->kind != PLAIN && one_in(p, 4)) to->condition = pick(p, conditions, true);
    if (one_in(p, p->kind == PLAIN ? 6 : 2)) to->cost = pick(p, costs, true);
    for (int i = 0; i < 2 && p->drawn->var_count > 0 && one_in(p, 2); i++) {
        change *made = &to->changes[i];
        made->var = roll(p, 0, p->drawn->var_count - 1);
        made->sign = "=++-|"[roll(p, 0, 4)];
        made->by = one_in(p, 2) ? amounts : pick(p, amounts, true);
        if (!made->by) made->by = amounts;
    }
}

static const gait *pick_gait(const pen *p) {
    if (p->drawn->layers && one_in(p, 2))
        return &gaits[roll(p, LAST_FLAT + 1, COUNT_OF(gaits) - 1)];
    if (p->kind == RIDES) return &gaits[roll(p, FIRST_RIDER, LAST_FLAT)];
    if (p->kind == VAST) return &gaits[roll(p, 0, LAST_SHORT)];
    return &gaits[roll(p, 0, p->kind == TABULAR || one_in(p, 2) ? LAST_NEAR_LEAPER : LAST_FLAT)];
}

static void draw_moves(const pen *p) {
    for (int i = roll(p, 1, 3); i > 0; i--) {
        line *move = add(p, MOVE, NULL);
        move->gait = pick_gait(p);
        if (p->kind == MIXED && move->gait->range == 1 && one_in(p, 4)) move->verb = SLIDE;
        add_clauses(p, move);
    }
    if (p->kind != PLAIN && one_in(p, 6)) add_clauses(p, add(p, STAY, NULL));
    if ((p->kind == MIXED || p->kind == VAST) && one_in(p, 4)) {
        const formula *down = pick(p, rows_to, false), *across = pick(p, cols_to, false);
        line *leap = add(p, MOVE_TO, NULL);
        leap->to_row = down ? down : rows_to;
        leap->to_col = across ? across : cols_to;
        add_clauses(p, leap);
    }
}

static void draw_ends(const pen *p) {
    bool has_sets = p->drawn->source < STORED_BOARD;
    for (int i = has_sets ? roll(p, -1, 2) : roll(p, 1, 2); i > 0; i--)
        add(p, START, has_sets && one_in(p, 4) ? "1" : NULL);
    for (int i = has_sets ? roll(p, -1, 2) : roll(p, 1, 2); i > 0; i--) {
        bool is_edge = p->drawn->rows != PLANE && one_in(p, 10);
        line *goal = add(p, is_edge ? GOAL_EDGE : GOAL, has_sets && one_in(p, 4) ? "3G" : NULL);
        if (p->kind != PLAIN && one_in(p, 4)) goal->condition = pick(p, conditions, false);
    }
    if (one_in(p, 5)) add(p, WALL, NULL);
    if (p->kind == PLAIN) return;
    for (int i = roll(p, -8, 2); i > 0; i--) add(p, VISIT, has_sets && one_in(p, 3) ? "v" : NULL);
    if (p->kind == TABULAR || !one_in(p, 4)) return;
    line *link = add(p, LINK, NULL);
    link->second_square = random_point(p->random, p->drawn);
}

static void draw_cells(const pen *p) {
    static const char *const sets[] = {"#", "1-3", ".", "2*", "~", "a-bA"};
    bool is_stored = p->kind != VAST;
    if (one_in(p, 5)) add(p, WALL, one_in(p, 2) ? "2#" : "*");
    if (one_in(p, 8)) add(p, GAP, one_in(p, 2) ? "2-3" : "#");
    if (one_in(p, 10)) add(p, FREE, "#2");
    if (p->kind == PLAIN) return;
    for (int i = roll(p, -1, 2); i > 0; i--)
        add_clauses(p, add(p, CELL, sets[roll(p, 0, COUNT_OF(sets) - 1)]));
    if (one_in(p, 4)) add(p, KEYS, "a-b")->second_set = one_in(p, 2) ? "AB" : "B#";
    if (is_stored && p->kind != TABULAR && one_in(p, 3)) add_clauses(p, add(p, PORTAL, "pq"));
    for (int i = roll(p, -6, 2); is_stored && i > 0; i--) {
        line *hazard = add(p, HAZARD, i == 1 ? "*" : "q");
        hazard->gait = pick_gait(p);
        hazard->second_set = one_in(p, 3) ? "G1#" : NULL;
    }
}

static void draw_board(const pen *p) {
    sketch *drawn = p->drawn;
    if (p->kind != PLAIN && p->kind < MANY_KINDS && one_in(p, 5)) drawn->layers = roll(p, 1, 3);
    drawn->rows = p->kind == MANY_KINDS ? 18 : roll(p, 1, drawn->layers ? 4 : 7);
    drawn->cols = p->kind == MANY_KINDS ? 19 : roll(p, 1, one_in(p, 4) ? 12 : 6);
    drawn->window = (point){drawn->layers ? drawn->layers : 1, drawn->rows, drawn->cols};
    drawn->source =
        (source)roll(p, BYTES, drawn->layers || !one_in(p, 3) ? INTEGERS : SPARSE_BOARD);
    if (p->kind == MANY_KINDS) drawn->source = NUMBERS;
    if (p->kind == VAST) {
        drawn->source = SPARSE_BOARD;
        drawn->rows = drawn->cols = one_in(p, 2) ? PLANE : INT64_C(1) << 40;
    }
    const char *alphabet =
        drawn->source >= STORED_BOARD ? "........##~" : "............####~SSGG1223abAB*pppqqv";
    for (int i = 0; i < drawn->window.layer * drawn->window.row * drawn->window.col; i++) {
        int32_t code = (unsigned char)alphabet[roll(p, 0, (int)strlen(alphabet) - 1)];
        drawn->cells[i] = code >= '0' && code <= '9' ? code - '0' : code;
        if (p->kind == MANY_KINDS && i % 6 > 0) drawn->cells[i] = 200 + i;
    }
}

/* ---- As text --------------------------------------------------------------------------------- */

__attribute__((format(printf, 2, 3))) static void say(sketch *drawn, const char *format, ...) {
    size_t used = strlen(drawn->text);
    va_list values;
    va_start(values, format);
    vsnprintf(drawn->text + used, sizeof drawn->text - used, format, values);
    va_end(values);
}

static void say_point(sketch *drawn, point at) {
    if (drawn->layers) say(drawn, " %" PRId64 ",", at.layer);
    say(drawn, " %" PRId64 ", %" PRId64, at.row, at.col);
}

static void say_line(sketch *drawn, const line *it) {
    static const char *const words[] = {
        "move", "move",  "move to", "move stay", "portal", "cell",  "wall",   "gap",
        "free", "start", "goal",    "goal edge", "keys",   "visit", "hazard", "link"};
    say(drawn, "%s", words[it->verb]);
    if (it->verb >= PORTAL && it->verb != GOAL_EDGE) {
        if (it->set)
            say(drawn, " \"%s\"", it->set);
        else
            say_point(drawn, it->square);
    }
    if (it->gait) say(drawn, " %s%s", it->gait->text, it->verb == SLIDE ? " slide" : "");
    if (it->to_row)
        say(drawn, " %s%s, %s", drawn->layers ? "layer, " : "", it->to_row->text, it->to_col->text);
    if (it->second_set)
        say(drawn, " %s \"%s\"", it->verb == KEYS ? "open" : "spares", it->second_set);
    if (it->verb == LINK) {
        say(drawn, " to");
        say_point(drawn, it->second_square);
    }
    if (it->cost) say(drawn, " cost %s", it->cost->text);
    for (int i = 0; i < 2 && it->changes[i].by; i++)
        say(drawn, "%s %c %.*s= %s", i ? "," : " do", "XY"[it->changes[i].var],
            it -> changes[i].sign != '=', &it->changes[i].sign, it->changes[i].by->text);
    if (it->condition) say(drawn, " if %s", it->condition->text);
    say(drawn, "\n");
}

static void write_text(sketch *drawn) {
    for (int i = 0; i < drawn->line_count; i++) say_line(drawn, &drawn->lines[i]);
    for (int i = 0; i < drawn->var_count; i++)
        say(drawn, "var %c %" PRId64 "..%" PRId64 " = %" PRId64 "; ", "XY"[i], drawn -> vars[i].low,
            drawn->vars[i].high, drawn->vars[i].first);
    if (drawn->has_idle_var) say(drawn, "var idle -1000000000..1000000000 = 5; ");
    if (drawn->wraps_rows || drawn->wraps_cols)
        say(drawn, "wrap %s; ",
            !drawn->wraps_rows  ? "columns"
            : drawn->wraps_cols ? "both"
                                : "rows");
    if (drawn->corners) say(drawn, "corners %s", drawn->corners == 1 ? "one" : "both");
}

void draw_sketch(uint64_t *random, flavour kind, sketch *drawn) {
    pen p = {.kind = kind, .drawn = drawn};
    p.random = random;
    *drawn = (sketch){0};
    draw_board(&p);
    if (kind != PLAIN) {
        drawn->var_count = roll(&p, 0, kind == MANY_KINDS ? 1 : 2);
        drawn->has_idle_var = kind != TABULAR && one_in(&p, 6);
        drawn->corners = one_in(&p, 3) ? roll(&p, 1, 2) : 0;
    }
    if (kind > TABULAR && drawn->rows != PLANE && one_in(&p, 3)) {
        drawn->wraps_rows = one_in(&p, 2);
        drawn->wraps_cols = !drawn->wraps_rows || one_in(&p, 2);
    }
    for (int i = 0; i < drawn->var_count; i++) {
        drawn->vars[i].low = roll(&p, -1, 0);
        drawn->vars[i].high = kind == TABULAR && one_in(&p, 8) ? 70 : roll(&p, 1, 3);
        drawn->vars[i].first = roll(&p, (int)drawn->vars[i].low, 1);
    }
    draw_moves(&p);
    draw_cells(&p);
    draw_ends(&p);
    write_text(drawn);
}
