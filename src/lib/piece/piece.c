#include <inttypes.h>
#include <string.h>

#include "base/geometry.h"
#include "base/list.h"
#include "base/memory.h"
#include "base/sort.h"
#include "lib/piece/notation.h"

enum { KNOWN_FLAGS = HOP_RULE_USES | HOP_RULE_LAME | HOP_RULE_HOPS };

static bool is_short_enough(int64_t leg) { return leg >= -HOP_MAX_LEAP && leg <= HOP_MAX_LEAP; }

hop_status hop_check_step(hop_step step, hop_error *error) {
    if (step.row == 0 && step.col == 0)
        return HOP_FAIL(error, HOP_ERROR_STEP, "the step 0,0 goes nowhere");
    if (!is_short_enough(step.row) || !is_short_enough(step.col))
        return HOP_FAIL(error, HOP_ERROR_PIECE_LIMIT,
                        "a leap is past the limit of %d squares along an axis", HOP_MAX_LEAP);
    return HOP_OK;
}

static hop_status check_rule(hop_rule rule, hop_error *error) {
    if (rule.flags == HOP_RULE_BENT && rule.range == 0)
        return HOP_FAIL(error, HOP_ERROR_STEP,
                        "rules cannot describe a piece that bends; make it from its notation");
    hop_status status = hop_check_step(rule.step, error);
    if (status != HOP_OK) return status;
    if (rule.range < 1)
        return HOP_FAIL(error, HOP_ERROR_STEP, "a rule's range is %" PRId64 "; a leap has range 1",
                        rule.range);
    if ((rule.flags & ~(uint32_t)KNOWN_FLAGS) || (rule.flags & HOP_RULE_USES) == HOP_RULE_USES ||
        (rule.flags & HOP_RULE_HOPS) == HOP_RULE_HOPS)
        return HOP_FAIL(error, HOP_ERROR_STEP,
                        "a rule's flags are unknown or contradict each other");
    return HOP_OK;
}

hop_status hop_piece_add_rule(hop_piece *piece, hop_rule rule, hop_error *error) {
    hop_status status = check_rule(rule, error);
    if (status != HOP_OK) return status;
    if (piece->rule_count == HOP_MAX_RULES)
        return HOP_FAIL(error, HOP_ERROR_PIECE_LIMIT, "the piece is past the limit of %d steps",
                        HOP_MAX_RULES);
    if (hop_step_length(rule.step) == 1) rule.flags &= ~(uint32_t)HOP_RULE_LAME;
    return HOP_APPEND(HOP_FROM(piece->allocator), error, piece->rules, piece->rule_count, rule);
}

typedef struct numbered_rule {
    hop_rule rule;
    size_t number;
} numbered_rule;

static int compare_rules(const hop_rule *a, const hop_rule *b) {
    if (!hop_same_step(a->step, b->step)) return hop_step_compare(a->step, b->step);
    if (a->range != b->range) return a->range < b->range ? -1 : 1;
    return (int)a->flags - (int)b->flags;
}

static int compare_numbered(const void *left, const void *right) {
    const numbered_rule *a = left, *b = right;
    int order = compare_rules(&a->rule, &b->rule);
    return order ? order : (a->number > b->number) - (a->number < b->number);
}

static hop_status drop_repeats(hop_piece *piece, hop_error *error) {
    size_t count = piece->rule_count;
    numbered_rule *sorted = hop_alloc(HOP_FROM(piece->allocator), count, sizeof *sorted, error);
    if (!sorted) return HOP_LIMIT;
    for (size_t i = 0; i < count; i++) sorted[i] = (numbered_rule){piece->rules[i], i};
    hop_sort(sorted, count, sizeof *sorted, compare_numbered);
    for (size_t i = 1; i < count; i++)
        if (compare_rules(&sorted[i - 1].rule, &sorted[i].rule) == 0)
            piece->rules[sorted[i].number].range = 0;
    hop_free(NULL, sorted);
    piece->rule_count = 0;
    for (size_t i = 0; i < count; i++)
        if (piece->rules[i].range != 0) piece->rules[piece->rule_count++] = piece->rules[i];
    return HOP_OK;
}

static void work_out_traits(hop_piece *piece) {
    for (const hop_rule *rule = piece->rules; rule < piece->rules + piece->rule_count; rule++) {
        hop_step size = {hop_abs(rule->step.row), hop_abs(rule->step.col)};
        int64_t *vertical = rule->step.row < 0 ? &piece->up : &piece->down;
        int64_t *sideways = rule->step.col < 0 ? &piece->left : &piece->right;
        *vertical = hop_max(*vertical, hop_capped_product(size.row, rule->range));
        *sideways = hop_max(*sideways, hop_capped_product(size.col, rule->range));
        piece->longest_step = (hop_step){hop_max(piece->longest_step.row, size.row),
                                         hop_max(piece->longest_step.col, size.col)};
        hop_lattice_add(&piece->lattice, rule->step);
        piece->traits |= hop_rule_traits(rule);
    }
}

hop_status hop_require_traits(hop_traits traits, hop_traits accepted, hop_error *error) {
    if (hop_traits_within(traits, accepted)) return HOP_OK;
    return HOP_FAIL(error, HOP_ERROR_NO_METHOD,
                    "no exact method answers this question for a piece that moves in this way");
}

hop_status hop_check_edges(const hop_piece *piece, int64_t rows, hop_error *error) {
    if (rows != HOP_UNLIMITED || !(piece->traits & HOP_TRAIT_EDGES)) return HOP_OK;
    return HOP_FAIL(error, HOP_ERROR_ARGUMENT,
                    "this piece's moves depend on the board's edges, and the plane has none");
}

hop_status hop_piece_finish(hop_piece **piece, hop_status status, hop_error *error) {
    /* Never NULL, so that the end of a piece with no rules can be computed. */
    if (status == HOP_OK && !(*piece)->rules) {
        (*piece)->rules = hop_alloc(HOP_FROM((*piece)->allocator), 0, sizeof(hop_rule), error);
        if (!(*piece)->rules) status = HOP_LIMIT;
    }
    if (status == HOP_OK) status = drop_repeats(*piece, error);
    if (status == HOP_OK && (*piece)->paths.count) status = hop_piece_finish_paths(*piece, error);
    if (status == HOP_OK) work_out_traits(*piece);
    if (status == HOP_OK && !(*piece)->betza) status = hop_write_betza(*piece, error);
    if (status != HOP_OK) {
        hop_piece_free(*piece);
        *piece = NULL;
    }
    return status;
}

hop_piece *hop_piece_begin(const hop_allocator *allocator, hop_error *error) {
    hop_piece *piece = hop_alloc(HOP_FROM(allocator), 1, sizeof *piece, error);
    if (piece) piece->allocator = allocator;
    return piece;
}

hop_status hop_piece_from_rules_in(const hop_allocator *allocator, const hop_rule *rules,
                                   size_t count, hop_piece **piece, hop_error *error) {
    *piece = hop_piece_begin(allocator, error);
    hop_status status = *piece ? HOP_OK : HOP_LIMIT;
    for (size_t i = 0; status == HOP_OK && i < count; i++)
        status = hop_piece_add_rule(*piece, rules[i], error);
    return hop_piece_finish(piece, status, error);
}

hop_status hop_piece_from_rules(const hop_rule *rules, size_t count, hop_piece **piece,
                                hop_error *error) {
    return hop_piece_from_rules_in(NULL, rules, count, piece, error);
}

hop_status hop_piece_from_steps(const hop_step *steps, size_t count, hop_piece **piece,
                                hop_error *error) {
    *piece = hop_piece_begin(NULL, error);
    hop_status status = *piece ? HOP_OK : HOP_LIMIT;
    for (size_t i = 0; status == HOP_OK && i < count; i++)
        status = hop_piece_add_rule(*piece, (hop_rule){.step = steps[i], .range = 1}, error);
    return hop_piece_finish(piece, status, error);
}

hop_status hop_piece_turned(const hop_piece *piece, hop_piece **turned, hop_error *error) {
    hop_piece *made = *turned = hop_piece_begin(piece->allocator, error);
    if (!made) return HOP_LIMIT;
    hop_status status =
        hop_piece_bends(piece) ? hop_read_spelling(made, piece->betza, true, error) : HOP_OK;
    for (size_t i = 0; status == HOP_OK && i < piece->rule_count; i++) {
        hop_rule rule = piece->rules[i];
        rule.step = hop_step_times(rule.step, -1);
        status = hop_piece_add_rule(made, rule, error);
    }
    made->name = piece->name;
    memcpy(made->notes, piece->notes, sizeof made->notes);
    return hop_piece_finish(turned, status, error);
}

bool hop_piece_bends(const hop_piece *piece) { return piece->traits & HOP_TRAIT_BENT; }

void hop_piece_free(hop_piece *piece) {
    if (!piece) return;
    hop_free(NULL, piece->rules);
    hop_free(NULL, piece->paths.at);
    hop_free(NULL, piece->paths.legs);
    hop_free(NULL, piece->betza);
    hop_free(NULL, piece);
}

const char *hop_piece_name(const hop_piece *piece) { return piece->name; }
const char *hop_piece_betza(const hop_piece *piece) { return piece->betza; }

const hop_error *hop_piece_note_at(const hop_piece *piece, size_t index) {
    for (size_t kind = 0; kind < HOP_PIECE_NOTE_KINDS; kind++)
        if (*piece->notes[kind].message && index-- == 0) return &piece->notes[kind];
    return NULL;
}

const char *hop_piece_note(const hop_piece *piece) {
    const hop_error *note = hop_piece_note_at(piece, 0);
    return note ? note->message : NULL;
}

const hop_rule *hop_piece_rules(const hop_piece *piece, size_t *count) {
    static const hop_rule bent = {.flags = HOP_RULE_BENT};
    *count = hop_piece_bends(piece) ? 1 : piece->rule_count;
    return hop_piece_bends(piece) ? &bent : piece->rules;
}
