/* Looser questions, each put to a search of its own. With nothing in the way a ride is just its
 * single steps, so any piece loosens to a plain leaper. */
#include "base/geometry.h"
#include "base/list.h"
#include "lib/analysis/fan.h"
#include "lib/analysis/inquiry.h"
#include "lib/core/lattice.h"

/* How far back from a goal a ride that only captures is followed. */
enum { LONGEST_CAPTURE = 4096 };
#define LARGEST_STAND_IN (INT64_C(1) << 24)

/* Do these steps lead from a start to a target? */
typedef struct loose {
    const hop_inquiry *asked;
    hop_box bounds;
    hop_rule *rules; /* with room for one more */
    hop_square *targets;
    size_t rule_count, target_count;
    bool is_partial; /* targets were left out, so only a yes can be trusted */
} loose;

static hop_budget *budget_of(const hop_inquiry *asked) { return &asked->terms->context.budget; }

static hop_status search_aside(const hop_inquiry *asked, const hop_rule *rules, size_t rule_count,
                               const hop_board *board, bool capture) {
    hop_piece *piece = NULL;
    hop_search *search = NULL;
    hop_status status = hop_piece_from_rules_in(budget_of(asked)->allocator, rules, rule_count,
                                                &piece, asked->error);
    if (status == HOP_OK)
        status = hop_search_new_aside(asked->search, piece, board, &search, asked->error);
    if (status == HOP_OK) {
        hop_question question = {HOP_WANT_DISTANCE, asked->from, asked->to,
                                 HOP_UNLIMITED,     capture,     false};
        int64_t moves = 0;
        status = hop_ask_distance(search, &question, &moves, asked->error);
    }
    hop_search_free(search);
    hop_piece_free(piece);
    if (status == HOP_LIMIT && asked->error->code == HOP_ERROR_OVERFLOW) return HOP_OK;
    /* A square that was moved past the plane's limit. */
    return status == HOP_INVALID ? HOP_LIMIT : status;
}

/* Sides of HOP_UNLIMITED ask for the plane. */
static hop_status search_empty_board(const loose *question, hop_squares from, int64_t rows,
                                     int64_t cols) {
    hop_inquiry aside = *question->asked;
    aside.from = from;
    aside.to = (hop_squares){question->targets, question->target_count};
    hop_board *board = NULL;
    hop_status status =
        rows == HOP_UNLIMITED
            ? hop_board_new_plane_in(aside.terms->piece->allocator, &board, aside.error)
            : hop_board_new_in(aside.terms->piece->allocator, rows, cols, &board, aside.error);
    if (status == HOP_OK)
        status = search_aside(&aside, question->rules, question->rule_count, board, false);
    hop_board_free(board);
    return status;
}

static hop_status add_target(loose *question, hop_square square) {
    return HOP_APPEND(budget_of(question->asked), question->asked->error, question->targets,
                      question->target_count, square);
}

/* The squares from `nearest` to `farthest` steps before each goal. */
static hop_status add_targets(loose *question, hop_step step, int64_t nearest, int64_t farthest) {
    hop_squares goals = question->asked->to;
    for (size_t i = 0; i < goals.count; i++)
        for (int64_t steps = nearest; steps <= farthest; steps++) {
            hop_square square = hop_square_after(goals.at[i], step, -steps);
            if (!hop_box_holds(&question->bounds, square)) break;
            if (steps > LONGEST_CAPTURE) {
                question->is_partial = true;
                break;
            }
            if (add_target(question, square) != HOP_OK) return HOP_LIMIT;
        }
    return HOP_OK;
}

/* All but the last step of a capturing ride can be left to a rule that moves the same way. */
static int64_t capture_range(const loose *question, const hop_rule *rule) {
    if (rule->range == 1 || hop_rule_moves(rule)) return 1;
    for (size_t i = 0; i < question->rule_count; i++)
        if (hop_same_step(question->rules[i].step, rule->step)) return 1;
    return rule->range;
}

/* The targets are the goals, or the squares that a capture can be made from. */
static hop_status loosen(loose *question, const hop_inquiry *asked, int64_t rows, int64_t cols) {
    const hop_piece *piece = asked->terms->piece;
    const hop_rule *end = piece->rules + piece->rule_count;
    *question = (loose){.asked = asked, .bounds = hop_box_of_board(rows, cols)};
    question->rules =
        hop_alloc(budget_of(asked), piece->rule_count + 1, sizeof(hop_rule), asked->error);
    if (!question->rules) return HOP_LIMIT;
    for (const hop_rule *rule = piece->rules; rule < end; rule++)
        if (hop_rule_can_serve(rule, false))
            question->rules[question->rule_count++] = (hop_rule){.step = rule->step, .range = 1};
    if (!asked->capture || !(piece->traits & HOP_TRAIT_CAPTURE_DIFFERS))
        return add_targets(question, (hop_step){0, 0}, 0, 0);
    hop_status status = HOP_OK;
    for (const hop_rule *rule = piece->rules; status == HOP_OK && rule < end; rule++) {
        if (!hop_rule_can_serve(rule, true)) continue;
        int64_t range = capture_range(question, rule);
        /* On the plane, endless rides are for add_up_with_endless_captures. */
        if (range != HOP_UNLIMITED || rows != HOP_UNLIMITED)
            status = add_targets(question, rule->step, 1, range);
    }
    return status;
}

static hop_status conclude(loose *question, hop_status status) {
    hop_free(budget_of(question->asked), question->rules);
    hop_free(budget_of(question->asked), question->targets);
    return status == HOP_UNREACHABLE && question->is_partial ? HOP_LIMIT : status;
}

hop_status hop_steps_stay_on_board(const hop_inquiry *asked) {
    int64_t rows = asked->terms->board->rows, cols = asked->terms->board->cols;
    loose question;
    hop_status status = loosen(&question, asked, rows, cols);
    if (status == HOP_OK)
        status = question.target_count ? search_empty_board(&question, asked->from, rows, cols)
                                       : HOP_UNREACHABLE;
    return conclude(&question, status);
}

static bool lattice_joins(const hop_lattice *lattice, hop_squares from, hop_squares to) {
    for (size_t i = 0; i < from.count; i++)
        for (size_t k = 0; k < to.count; k++)
            if (hop_lattice_holds(lattice, hop_step_between(from.at[i], to.at[k]))) return true;
    return false;
}

static void move_squares(const hop_square *from, size_t count, hop_square origin, hop_square *to) {
    for (size_t i = 0; i < count; i++)
        to[i] = (hop_square){from[i].row - origin.row, from[i].col - origin.col};
}

/* Steps can be put in an order that strays at most four leaps from the straight way (the Steinitz
 * lemma). So a board with that margin can stand in for the plane, and a search of it always ends.
 */
static hop_status search_plane(loose *question, int64_t leap) {
    hop_squares from = question->asked->from;
    hop_box box = hop_box_around(hop_box_of_square(from.at[0]), from);
    box = hop_box_around(box, (hop_squares){question->targets, question->target_count});
    hop_step span = hop_step_between(box.low, box.high);
    int64_t rows = span.row + 8 * leap + 1, cols = span.col + 8 * leap + 1;
    hop_square origin = {box.low.row - 4 * leap, box.low.col - 4 * leap};
    if (hop_capped_product(rows, cols) > LARGEST_STAND_IN) {
        rows = cols = HOP_UNLIMITED;
        origin = (hop_square){box.low.row + span.row / 2, box.low.col + span.col / 2};
    }
    hop_square *starts =
        hop_alloc(budget_of(question->asked), from.count, sizeof *starts, question->asked->error);
    if (!starts) return HOP_LIMIT;
    move_squares(from.at, from.count, origin, starts);
    move_squares(question->targets, question->target_count, origin, question->targets);
    hop_status status = search_empty_board(question, (hop_squares){starts, from.count}, rows, cols);
    hop_free(budget_of(question->asked), starts);
    return status;
}

/* Uses the targets up. */
static hop_status add_up(loose *question) {
    hop_squares from = question->asked->from, to = {question->targets, question->target_count};
    if (to.count == 0) return HOP_UNREACHABLE;
    hop_lattice lattice = {0};
    hop_fan fan = {0};
    int64_t leap = 0;
    for (size_t i = 0; i < question->rule_count; i++) {
        hop_lattice_add(&lattice, question->rules[i].step);
        hop_fan_add(&fan, question->rules[i].step);
        leap = hop_max(leap, hop_step_length(question->rules[i].step));
    }
    hop_step right, left;
    if (hop_fan_sides(&fan, &right, &left) || !hop_has_few_pairs(from, to))
        return search_plane(question, leap);
    return lattice_joins(&lattice, from, to) ? HOP_OK : HOP_UNREACHABLE;
}

/* Order does not matter to a sum, so such a ride is one step at the end and any number before. */
static hop_status add_up_with_endless_captures(loose *question, hop_status status) {
    const hop_terms *terms = question->asked->terms;
    for (size_t i = 0; question->asked->capture && i < terms->piece->rule_count; i++) {
        const hop_rule *rule = &terms->piece->rules[i];
        if (status == HOP_OK || status == HOP_CANCELLED) break;
        if (!hop_rule_captures(rule) || capture_range(question, rule) != HOP_UNLIMITED) continue;
        question->is_partial |= status == HOP_LIMIT;
        question->target_count = 0;
        question->rules[question->rule_count++] = (hop_rule){.step = rule->step, .range = 1};
        status = add_targets(question, rule->step, 1, 1);
        if (status == HOP_OK) status = add_up(question);
        question->rule_count--;
    }
    return status;
}

hop_status hop_steps_add_up(const hop_inquiry *asked) {
    loose question;
    hop_status status = loosen(&question, asked, HOP_UNLIMITED, HOP_UNLIMITED);
    if (status == HOP_OK) status = add_up_with_endless_captures(&question, add_up(&question));
    return conclude(&question, status);
}

hop_status hop_hurdles_would_do(const hop_inquiry *asked) {
    const hop_terms *terms = asked->terms;
    size_t count = 0;
    hop_rule *rules =
        hop_alloc(budget_of(asked), 2 * terms->piece->rule_count, sizeof *rules, asked->error);
    if (!rules) return HOP_LIMIT;
    for (size_t i = 0; i < terms->piece->rule_count; i++) {
        hop_rule rule = terms->piece->rules[i];
        if (!hop_inquiry_uses(asked, &rule)) continue;
        rules[count++] = rule;
        if (rule.flags & HOP_RULE_HOPS)
            rules[count++] =
                (hop_rule){rule.step, rule.range, rule.flags & ~(uint32_t)HOP_RULE_HOPS};
    }
    hop_status status = search_aside(asked, rules, count, terms->board, asked->capture);
    hop_free(budget_of(asked), rules);
    return status;
}
