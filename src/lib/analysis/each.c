/* Listing routes: a depth-first walk over the traced squares. Each of those leads on to a goal, so
 * the walk meets no dead end. */
#include "lib/analysis/store.h"
#include "lib/search/ray.h"
#include "lib/search/rover.h"

typedef struct listing {
    hop_store *store;
    hop_trace *trace;
    bool capture, stopped;
    hop_route_fn *visit;
    void *context;
    hop_square at; /* within the grid */
    int64_t depth; /* moves made to get there */
} listing;

static bool is_capturing(const listing *list) {
    return list->capture && list->depth == list->trace->field.moves - 1;
}

static bool earlier_rule_lands(const listing *list, uint32_t place, hop_square landing) {
    const hop_trace *trace = list->trace;
    const hop_grid *grid = trace->field.grid;
    for (int32_t i = trace->overlaps[place].previous; i != HOP_NO_RULE;
         i = trace->overlaps[i].previous) {
        const hop_rule *rule = &trace->piece->rules[i];
        if (!hop_rule_serves(rule, is_capturing(list))) continue;
        hop_probe probe = hop_probe_to(grid, rule, landing);
        if (hop_probe_comes_from(&probe, hop_grid_index(grid, list->at))) return true;
    }
    return false;
}

static bool leads_on(const listing *list, uint32_t place, const hop_ray *ray) {
    return list->trace->field.distances[ray->index] == list->depth + 1 &&
           hop_trace_holds(list->trace, ray->index) && !earlier_rule_lands(list, place, ray->at);
}

/* The steps to the chosen rule's next landing that leads on, or 0 if it has no more. */
static int64_t next_landing(const listing *list, hop_choice choice) {
    const hop_rule *rule = &list->trace->piece->rules[choice.rule];
    bool capturing = is_capturing(list);
    if (!hop_rule_serves(rule, capturing) || (capturing && choice.steps > 0)) return 0;
    hop_ray ray = hop_ray_resume(list->trace->field.grid, rule, list->at, choice.steps);
    bool found = capturing && hop_ray_find_prey(&ray) && leads_on(list, choice.rule, &ray);
    while (!capturing && !found && hop_ray_next(&ray)) found = leads_on(list, choice.rule, &ray);
    list->trace->pace.work += ray.steps - choice.steps + 1;
    return found ? ray.steps : 0;
}

typedef struct choosing {
    const listing *list;
    int64_t least, best; /* indexes */
} choosing;

static bool keep_first_untried(void *context, int64_t index) {
    choosing *next = context;
    const hop_trace *trace = next->list->trace;
    if (index >= next->least && index < next->best &&
        trace->field.distances[index] == next->list->depth + 1 && hop_trace_holds(trace, index))
        next->best = index;
    return true;
}

/* Many paths may end on one square, so the landings are taken in reading order. */
static bool choose_bent(listing *list, hop_choice *choice, hop_step *move) {
    const hop_field *field = &list->trace->field;
    choosing next = {list, choice->steps, INT64_MAX};
    (void)hop_rove(field->rover, list->at, is_capturing(list) ? HOP_ROVE_CAPTURING : 0,
                   keep_first_untried, &next);
    list->trace->pace.work += hop_rover_take_work(field->rover);
    if (next.best == INT64_MAX) return false;
    choice->steps = (uint32_t)next.best + 1;
    *move = hop_step_between(list->at, hop_grid_square(field->grid, next.best));
    return true;
}

static bool choose_straight(listing *list, hop_choice *choice, hop_step *move) {
    for (; choice->rule < list->trace->piece->rule_count; choice->rule++) {
        choice->steps = (uint32_t)next_landing(list, *choice);
        *move = hop_step_times(list->trace->piece->rules[choice->rule].step, choice->steps);
        if (choice->steps > 0) return true;
    }
    return false;
}

/* Makes the next untried move from where the walk stands; false if there is none. */
static bool advance(listing *list) {
    hop_choice *choice = &list->store->choices[list->depth];
    hop_step move;
    if (!(list->trace->field.rover ? choose_bent : choose_straight)(list, choice, &move))
        return false;
    list->store->moves[list->depth++] = move;
    list->at = (hop_square){list->at.row + move.row, list->at.col + move.col};
    choice[1] = (hop_choice){0};
    return true;
}

/* Takes the last move back; false on the start. */
static bool retreat(listing *list) {
    if (list->depth == 0) return false;
    hop_step move = list->store->moves[--list->depth];
    list->at = (hop_square){list->at.row - move.row, list->at.col - move.col};
    return true;
}

static hop_status deliver(listing *list, hop_square start) {
    hop_route_builder *route = &list->store->route;
    hop_route_begin(route, start);
    hop_status status = hop_route_add_moves(route, list->store->moves, (size_t)list->depth,
                                            list->trace->pace.error);
    if (status == HOP_OK) list->stopped = !list->visit(list->context, hop_route_finish(route));
    list->trace->pace.work += list->depth;
    return status;
}

static hop_status list_from(listing *list, hop_square start) {
    hop_trace *trace = list->trace;
    int64_t index = hop_trace_index(trace, start);
    if (index < 0 || !hop_trace_holds(trace, index)) return HOP_OK;
    trace->serials[index] = 0; /* so that a repeated start is passed over */
    list->at = hop_grid_square(trace->field.grid, index);
    list->depth = 0;
    list->store->choices[0] = (hop_choice){0};
    for (;;) {
        bool arrived = list->depth == trace->field.moves;
        hop_status status = arrived ? deliver(list, start) : hop_pace_add(&trace->pace, 1);
        if (status != HOP_OK || list->stopped) return status;
        if ((arrived || !advance(list)) && !retreat(list)) return HOP_OK;
    }
}

static hop_status reserve_route(hop_store *store, hop_budget *budget, hop_error *error) {
    uint64_t count = (uint64_t)store->trace.field.moves + 1;
    hop_choice *choices = hop_grow(budget, store->choices, count, sizeof *choices, error);
    if (!choices) return HOP_LIMIT;
    store->choices = choices;
    hop_step *moves = hop_grow(budget, store->moves, count, sizeof *moves, error);
    if (!moves) return HOP_LIMIT;
    store->moves = moves;
    return HOP_OK;
}

/* For routes that were found with no field. */
static hop_status list_few_moves(listing *list, hop_terms *terms, const hop_question *question,
                                 const hop_near_answer *few, hop_error *error) {
    hop_route_builder *route = &list->store->route;
    hop_pace pace = {.context = &terms->context, .error = error};
    hop_status status = HOP_OK;
    for (int64_t i = 0; status == HOP_OK && !list->stopped && i < hop_narrow(few->count); i++) {
        status = hop_write_few_moves(terms, question, &few->list[i], route, error);
        if (status == HOP_OK) list->stopped = !list->visit(list->context, hop_route_finish(route));
        if (status == HOP_OK) status = hop_pace_add(&pace, few->moves);
    }
    return status;
}

static hop_status list_group(listing *list, hop_search *search, const hop_question *question,
                             hop_error *error) {
    hop_context *context = &hop_search_terms(search)->context;
    hop_near_answer few;
    hop_status status = hop_ask_few_moves(search, question, HOP_NEAR_LIST, &few, error);
    if (status == HOP_OK && few.is_settled)
        return list_few_moves(list, hop_search_terms(search), question, &few, error);
    if (status == HOP_OK) status = hop_trace_routes(list->trace, search, question, false, error);
    if (status == HOP_OK) status = reserve_route(list->store, &context->budget, error);
    list->trace->pace = (hop_pace){.context = context, .error = error};
    for (size_t i = 0; status == HOP_OK && !list->stopped && i < question->from.count; i++)
        status = list_from(list, question->from.at[i]);
    return status;
}

hop_status hop_each_route(hop_search *search, hop_squares from, hop_squares to, hop_route_fn *visit,
                          void *context, hop_error *error) {
    if (!visit) return HOP_FAIL(error, HOP_ERROR_ARGUMENT, "there is no function to visit routes");
    hop_store *store = hop_store_of(search, error);
    if (!store) return HOP_LIMIT;
    hop_question question = hop_question_of(search, HOP_WANT_WAVES, from, to);
    listing list = {store, &store->trace, question.capture, .visit = visit, .context = context};
    hop_start_groups groups;
    hop_status status = hop_choose_goals(search, &question, error);
    if (status != HOP_OK) return status;
    status = hop_begin_nearest_groups(search, &question, &groups, error);
    while (status == HOP_OK && !list.stopped && hop_next_group(&groups))
        status = hop_group_status(&groups, list_group(&list, search, &groups.question, error));
    return hop_store_settle(search, status);
}
