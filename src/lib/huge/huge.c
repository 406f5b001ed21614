/* Chooses the engines for a piece and a board, and puts each start and goal to them. */
#include "lib/huge/huge.h"

#include <string.h>

#include "lib/huge/leaper.h"
#include "lib/huge/lines.h"
#include "lib/huge/riders.h"
#include "lib/huge/writer.h"

typedef enum piece_kind { LEAPER, ROOK, BISHOP, RIDER } piece_kind;

struct hop_huge {
    hop_context *context;
    hop_moves moves;
    piece_kind kind;
    int64_t longest; /* move, along either axis */
    hop_writer writer;

    /* Every move as a leap, if they are few enough. Made when first needed. */
    bool can_spell, is_spelt;
    hop_step_list leaps;
    hop_leaper leaper;

    /* For a RIDER. The walker has its steps as leaps, and so reaches just the same squares. */
    hop_riders riders;
    hop_step_list steps;
    hop_leaper walker;
};

/* ---- The piece ---- */

static bool make_leaper(hop_huge *huge, bool rides, hop_step_list *steps, hop_leaper *leaper,
                        const hop_task *task) {
    steps->count = 0;
    for (size_t i = 0; i < huge->moves.rules.count; i++) {
        const hop_rule *rule = &huge->moves.rules.at[i];
        if (!hop_steps_add(steps, rule->step, rides ? hop_moves_reach(&huge->moves, rule) : 1,
                           task))
            return false;
    }
    hop_steps_tidy(steps);
    hop_leaper_init(leaper, steps, huge->moves.rows, huge->moves.cols);
    return true;
}

static bool spell_out(hop_huge *huge, const hop_task *task) {
    if (!huge->is_spelt)
        huge->is_spelt = make_leaper(huge, true, &huge->leaps, &huge->leaper, task);
    return huge->is_spelt;
}

static bool classify(hop_huge *huge, const hop_task *task) {
    bool rides = false;
    int64_t spelt = 0;
    huge->can_spell = true;
    for (size_t i = 0; i < huge->moves.rules.count; i++) {
        const hop_rule *rule = &huge->moves.rules.at[i];
        int64_t reach = hop_moves_reach(&huge->moves, rule);
        rides |= reach > 1;
        huge->can_spell &= hop_moves_can_spell(&huge->moves, rule, &spelt);
        huge->longest =
            hop_max(huge->longest, hop_capped_product(reach, hop_step_length(rule->step)));
    }
    if (hop_holds_rook(&huge->moves))
        huge->kind = ROOK;
    else if (hop_is_bishop(&huge->moves))
        huge->kind = BISHOP;
    else
        huge->kind = rides && huge->longest > HOP_SHORT_LEAP ? RIDER : LEAPER;
    if (huge->kind == LEAPER) return spell_out(huge, task);
    return huge->kind != RIDER || (hop_riders_init(&huge->riders, &huge->moves, task) &&
                                   make_leaper(huge, false, &huge->steps, &huge->walker, task));
}

hop_status hop_huge_new(const hop_rule *rules, size_t rule_count, int64_t rows, int64_t cols,
                        hop_context *context, hop_huge **huge, hop_error *error) {
    hop_huge *made = hop_alloc(&context->budget, 1, sizeof *made, error);
    if (!made) return HOP_LIMIT;
    made->context = context;
    hop_task task = {.context = context, .error = error};
    if (!hop_moves_init(&made->moves, rules, rule_count, rows, cols, &task) ||
        !classify(made, &task)) {
        hop_huge_free(made);
        return HOP_LIMIT;
    }
    *huge = made;
    return HOP_OK;
}

void hop_huge_inherit(hop_huge *huge, hop_huge *former) {
    hop_step_list leaps = huge->leaps;
    if (!former->is_spelt || leaps.count == 0 || leaps.count != former->leaps.count ||
        huge->leaper.work_limit != former->leaper.work_limit ||
        memcmp(leaps.at, former->leaps.at, leaps.count * sizeof *leaps.at) != 0)
        return;
    /* The tables point into the list that they were made from. */
    huge->leaps = former->leaps;
    former->leaps = leaps;
    hop_leaper_init(&huge->leaper, &huge->leaps, huge->moves.rows, huge->moves.cols);
    huge->leaper.plane = former->leaper.plane;
    former->leaper.plane = (hop_plane){0};
}

void hop_huge_free(hop_huge *huge) {
    if (!huge) return;
    hop_budget *budget = &huge->context->budget;
    hop_free(budget, huge->moves.rules.at);
    hop_free(budget, huge->writer.loose.at);
    hop_free(budget, huge->leaps.at);
    hop_leaper_release(&huge->leaper, budget);
    hop_riders_release(&huge->riders, budget);
    hop_free(budget, huge->steps.at);
    hop_leaper_release(&huge->walker, budget);
    hop_free(budget, huge);
}

/* ---- One start and one goal ---- */

static hop_status solve_rider(hop_huge *huge, const hop_trip *trip, hop_cost *moves,
                              hop_task *task) {
    hop_status status = hop_riders_solve(&huge->riders, trip, moves, task);
    if (!hop_task_was_refused(task, status)) return status;
    if (huge->can_spell) {
        status =
            spell_out(huge, task) ? hop_leaper_solve(&huge->leaper, trip, moves, task) : HOP_LIMIT;
        if (!hop_task_was_refused(task, status)) return status;
    }
    hop_error refusal = *task->error;
    hop_trip walk = {trip->from, trip->to, HOP_TOO_FAR, NULL};
    status = hop_leaper_solve(&huge->walker, &walk, moves, task);
    if (status != HOP_OK && !hop_task_was_refused(task, status)) return status;
    *task->error = refusal;
    return HOP_LIMIT;
}

static hop_status solve_trip(hop_huge *huge, const hop_trip *trip, hop_cost *moves,
                             hop_task *task) {
    hop_step shift = hop_step_between(trip->from, trip->to);
    if (huge->kind == LEAPER && huge->longest <= HOP_SHORT_LEAP)
        return hop_leaper_solve(&huge->leaper, trip, moves, task);
    if (hop_moves_allow(&huge->moves, shift)) {
        *moves = 1;
        if (trip->writer) hop_writer_put(trip->writer, shift, 1);
        return HOP_OK;
    }
    if (trip->cap < 2) return HOP_UNREACHABLE;
    switch (huge->kind) {
    case ROOK: return hop_rook_solve(trip, moves);
    case BISHOP: return hop_bishop_solve(huge->moves.rows, huge->moves.cols, trip, moves);
    case RIDER: return solve_rider(huge, trip, moves, task);
    default: return hop_leaper_solve(&huge->leaper, trip, moves, task);
    }
}

/* ---- Several ---- */

typedef struct contest {
    hop_trip best;
    hop_cost moves; /* of the best, or HOP_NO_ROUTE */
    hop_cost cap;   /* on any better one */
    int64_t span;   /* no better one is longer along an axis */
    bool was_refused;
    int64_t refused_work;
} contest;

static void set_cap(const hop_huge *huge, contest *all, hop_cost cap) {
    all->cap = cap;
    all->span = cap == HOP_TOO_FAR ? INT64_MAX : hop_capped_product((int64_t)cap, huge->longest);
}

/* A pair that is refused need not matter, if another turns out nearer than it could be. */
static hop_status enter_pair(hop_huge *huge, contest *all, hop_square from, hop_square to,
                             hop_task *task) {
    hop_trip trip = {from, to, all->cap, NULL};
    hop_cost moves = 0;
    int64_t spent_before = task->spent;
    hop_status status = solve_trip(huge, &trip, &moves, task);
    if (status == HOP_OK) {
        all->best = trip;
        all->moves = moves;
        set_cap(huge, all, moves - 1);
    } else if (hop_task_was_refused(task, status)) {
        all->was_refused = true;
        all->refused_work += task->spent - spent_before;
        return all->refused_work > HOP_WORK_LIMIT ? status : HOP_OK;
    }
    return status == HOP_UNREACHABLE ? HOP_OK : status;
}

static hop_status enter_pairs(hop_huge *huge, contest *all, hop_squares from, hop_squares to,
                              hop_task *task) {
    all->was_refused = false;
    for (size_t i = 0; i < from.count && all->cap > 0; i++) {
        hop_status status = hop_task_tick(task, (int64_t)to.count);
        for (size_t j = 0; status == HOP_OK && j < to.count; j++)
            if (hop_step_length(hop_step_between(from.at[i], to.at[j])) <= all->span)
                status = enter_pair(huge, all, from.at[i], to.at[j], task);
        if (status != HOP_OK) return status;
    }
    return HOP_OK;
}

static bool has_too_many_pairs(const hop_huge *huge, hop_squares from, hop_squares to) {
    enum { FEW_PAIRS = 16, RIDER_COST = 256, LINE_COST = 4 };
    int64_t squares = hop_capped_product(huge->moves.rows, huge->moves.cols);
    int64_t pairs = hop_capped_product((int64_t)from.count, (int64_t)to.count);
    int64_t cost = huge->kind == LEAPER  ? hop_leaper_trip_cost(&huge->leaper)
                   : huge->kind == RIDER ? RIDER_COST
                                         : LINE_COST;
    return squares <= HOP_MAX_SQUARES && pairs > FEW_PAIRS && pairs > squares / cost;
}

/* Sets the trip's ends to the nearest pair, the first among equals. */
static hop_status find_nearest(hop_huge *huge, hop_squares from, hop_squares to, hop_trip *trip,
                               hop_cost *moves, hop_task *task) {
    if (has_too_many_pairs(huge, from, to)) return hop_task_decline(task);
    contest all = {.moves = HOP_NO_ROUTE};
    set_cap(huge, &all, trip->cap);
    hop_status status = enter_pairs(huge, &all, from, to, task);
    if (status == HOP_OK && all.was_refused && all.moves != HOP_NO_ROUTE)
        status = enter_pairs(huge, &all, from, to, task);
    if (status != HOP_OK) return status;
    if (all.was_refused) return HOP_LIMIT;
    if (all.moves == HOP_NO_ROUTE) return HOP_UNREACHABLE;
    *trip = all.best;
    *moves = all.moves;
    return HOP_OK;
}

hop_status hop_huge_solve(hop_huge *huge, hop_squares from, hop_squares to, int64_t max_moves,
                          int64_t *moves, hop_route_builder *route, hop_error *error) {
    if (max_moves == 0) return HOP_UNREACHABLE;
    hop_task task = {.context = huge->context, .error = error};
    hop_cost cap = max_moves == HOP_UNLIMITED ? HOP_TOO_FAR : (hop_cost)max_moves, fewest = 0;
    hop_trip trip = {from.at[0], to.at[0], cap, NULL};
    bool is_single = from.count == 1 && to.count == 1;
    hop_status status = is_single ? HOP_OK : find_nearest(huge, from, to, &trip, &fewest, &task);
    if (status == HOP_OK && route) {
        trip.writer = &huge->writer;
        hop_writer_begin(trip.writer, route, trip.from, &task);
        if (trip.writer->failed) return HOP_LIMIT;
    }
    if (status == HOP_OK && (is_single || route)) status = solve_trip(huge, &trip, &fewest, &task);
    if (status != HOP_OK) return status;
    if (fewest == HOP_TOO_FAR)
        return HOP_FAIL(error, HOP_ERROR_OVERFLOW,
                        "the goal can be reached, but it takes more than 2^63-1 moves");
    *moves = (int64_t)fewest;
    return route ? hop_writer_finish(&huge->writer) : HOP_OK;
}
