/* What happens at a stop of a route. It is told by what the rules do, whatever their vars are
 * called. */
#include <inttypes.h>

#include "base/arithmetic.h"
#include "base/language.h"
#include "lib/rules/puzzle.h"
#include "lib/rules/words/spell.h"

typedef struct teller {
    const hop_puzzle *puzzle;
    const hop_stop *first, *stop;
    const hop_kind *kind;
    const hop_language *language;
    hop_buffer out;
} teller;

HOP_PRINTF(2, 3) static void tell(teller *telling, const char *format, ...) {
    if (telling->out.size > 0) hop_buffer_add(&telling->out, "; ");
    va_list values;
    va_start(values, format);
    hop_say_list(&telling->out, telling->language, format, values);
    va_end(values);
}

static const hop_kind *kind_at(const hop_puzzle *puzzle, hop_place place) {
    return &puzzle->terrain.kinds[hop_kind_of(&puzzle->terrain, place)];
}

static bool wraps(int64_t from, int64_t shift, int64_t to) { return to - from != shift; }

static void tell_way(teller *telling) {
    const hop_stop *stop = telling->stop, *last = stop - 1;
    size_t var_bytes = telling->puzzle->rules->var_count * sizeof(int64_t);
    if (stop->by == HOP_BY_STAY) {
        if (var_bytes > 0 && memcmp(stop->values, last->values, var_bytes) != 0)
            tell(telling, "stays on its square");
        else
            tell(telling, "waits");
    }
    if (stop->by == HOP_BY_PORTAL)
        tell(telling, "goes through portal %s",
             hop_spell_cell(kind_at(telling->puzzle, last->at)).text);
    if (wraps(last->at.row, stop->shift.row, stop->via.row) ||
        wraps(last->at.col, stop->shift.col, stop->via.col))
        tell(telling, "wraps round the edge");
    if (!hop_same_place(stop->via, stop->at)) tell(telling, "follows a link");
}

/* ---- Walls ----------------------------------------------------------------------------------- */

/* What landing on a cell does. `change` is 0 unless it always moves `var` by that much. */
typedef struct toll {
    bool is_due;
    uint32_t var;
    int64_t change;
} toll;

static int64_t fixed_change(const hop_rules *rules, hop_assignment assignment) {
    const hop_node *sum = &rules->nodes[assignment.value];
    const hop_node *left = &rules->nodes[sum->operands[0]];
    const hop_node *right = &rules->nodes[sum->operands[1]];
    if ((sum->op != HOP_OP_PLUS && sum->op != HOP_OP_MINUS) || left->op != HOP_OP_VAR ||
        left->value != rules->nodes[assignment.var].value || right->op != HOP_OP_NUMBER)
        return 0;
    return sum->op == HOP_OP_PLUS ? right->value : -right->value;
}

static toll toll_of(const hop_rules *rules, const hop_kind *kind) {
    toll found = {0};
    uint32_t complications = 0;
    for (uint32_t i = 0; i < rules->statement_count; i++) {
        const hop_statement *cell = &rules->statements[i];
        if (cell->verb != HOP_VERB_CELL || !hop_kind_is_in(rules, kind, cell->set)) continue;
        found.is_due |= cell->cost || cell->assignments.count > 0;
        complications += cell->assignments.count + (cell->condition || cell->list ? 2 : 0);
        if (cell->assignments.count == 0) continue;
        hop_assignment assignment = rules->assignments[cell->assignments.first];
        found.var = (uint32_t)rules->nodes[assignment.var].value;
        found.change = fixed_change(rules, assignment);
    }
    if (complications > 1) found.change = 0;
    return found;
}

/* On a board of 0 and 1, the 1 is the wall, unless a goal may ask that they be collected. */
static bool are_ones_walls(const hop_puzzle *puzzle) {
    const hop_terrain *terrain = &puzzle->terrain;
    for (size_t i = 0; i < puzzle->goals.count; i++)
        if (puzzle->goals.at[i].statement->uses & HOP_USES_VARS) return false;
    for (uint32_t i = 1; i < terrain->kind_count; i++) {
        const hop_kind *kind = &terrain->kinds[i];
        if (kind->value != 0 && kind->value != 1 && kind->value != 'S' && kind->value != 'G')
            return false;
    }
    return true;
}

/* Returns the var that it has accounted for, or HOP_MAX_VARS. */
static uint32_t tell_wall(teller *telling) {
    const hop_kind *kind = telling->kind;
    bool is_hash = kind->value == '#' && !kind->is_number;
    if (!is_hash && kind->value != 1) return HOP_MAX_VARS;
    toll due = toll_of(telling->puzzle->rules, kind);
    if (is_hash ? !due.is_due : due.change == 0 || !are_ones_walls(telling->puzzle))
        return HOP_MAX_VARS;
    int64_t value = due.change ? telling->stop->values[due.var] : 0;
    if (due.change == 0 || value - telling->stop[-1].values[due.var] != due.change) {
        tell(telling, "breaks a wall");
        return HOP_MAX_VARS;
    }
    const hop_var *var = &telling->puzzle->vars[due.var];
    tell(telling, "breaks a wall, %" PRId64 " left",
         ((due.change > 0 ? var->high : var->low) - value) / due.change);
    return due.var;
}

/* ---- The rest -------------------------------------------------------------------------------- */

static void tell_door(teller *telling) {
    const hop_stop *earlier = telling->stop - 1;
    for (; earlier > telling->first; earlier--)
        if (earlier->by != HOP_BY_STAY &&
            kind_at(telling->puzzle, earlier->at)->base == telling->kind->base)
            break;
    if (earlier > telling->first)
        tell(telling, "goes through door %s", hop_spell_cell(telling->kind).text);
    else
        tell(telling, "opens door %s", hop_spell_cell(telling->kind).text);
}

static void tell_visit(teller *telling) {
    uint32_t left = telling->puzzle->visit_count;
    for (const hop_stop *stop = telling->first; stop <= telling->stop; stop++) left -= stop->visits;
    if (left > 0)
        tell(telling, "visits a square, %" PRIu32 " to go", left);
    else
        tell(telling, "visits the last square");
}

static void tell_stop(teller *telling) {
    const hop_puzzle *puzzle = telling->puzzle;
    const hop_stop *stop = telling->stop;
    bool has_moved = stop > telling->first, lands = has_moved && stop->by != HOP_BY_STAY;
    if (has_moved) tell_way(telling);
    uint32_t told = lands ? tell_wall(telling) : HOP_MAX_VARS;
    if (lands && (telling->kind->roles & HOP_ROLE_DOOR)) tell_door(telling);
    if (stop->takes_key) tell(telling, "takes key %s", hop_spell_cell(telling->kind).text);
    if (stop->visits) tell_visit(telling);
    for (uint32_t i = 0; has_moved && i < puzzle->rules->var_count; i++)
        if (i != told && stop->values[i] != stop[-1].values[i])
            tell(telling, "%s becomes %" PRId64, puzzle->vars[i].name, stop->values[i]);
}

size_t hop_stop_text(const hop_puzzle *puzzle, const hop_course *course, size_t index,
                     const char *language, char *text, size_t size) {
    if (size == 0) return 0;
    teller telling = {.puzzle = puzzle,
                      .first = course->stops,
                      .language = hop_language_named(language),
                      .out = hop_buffer_over(text, size)};
    telling.out.allocator = puzzle->rules->allocator;
    if (index >= course->count) return 0;
    telling.stop = &course->stops[index];
    telling.kind = kind_at(puzzle, telling.stop->at);
    tell_stop(&telling);
    return telling.out.size;
}
