/* On a vast board there may be plainly no route, because every start or every
 * goal is shut in. Each end is flooded in a window of its own, a goal by the moves that lead to it.
 */
#include "base/geometry.h"
#include "lib/search/ray.h"
#include "lib/search/search.h"

/* These bound a room. */
enum { MOST_STEPS = 1 << 12, WIDEST_ROOM = 1 << 22 };

typedef struct flood {
    hop_search *search;
    const hop_question *question;
    hop_error *error;
    bool backward;
    hop_step leg; /* the longest step along each axis */
    hop_box room; /* within the window; no step from here leaves that and stays on the board */
    size_t queued;
    int64_t work, most_work; /* in steps and rules */
    bool lacks_memory;
} flood;

/* The board's squares within `steps` steps of `centre`. */
static hop_box box_around(const flood *state, hop_square centre, int64_t steps) {
    return hop_window_around(state->search->terms.board, hop_box_of_square(centre),
                             hop_step_times(state->leg, steps));
}

/* The steps that the widest window around `end` spans; 0 if even one is too far. */
static int64_t steps_that_fit(const flood *state, hop_square end) {
    int64_t steps = MOST_STEPS;
    while (steps > 0 && hop_window_area(box_around(state, end, steps)) > WIDEST_ROOM) steps /= 2;
    return steps;
}

static bool enqueue(flood *state, int64_t index) {
    if (hop_bit(state->search->flooded, index)) return true;
    uint32_t *queue = hop_grow(&state->search->terms.context.budget, state->search->flood_queue,
                               state->queued + 1, sizeof *queue, state->error);
    state->lacks_memory = !queue;
    if (!queue) return false;
    state->search->flood_queue = queue;
    queue[state->queued++] = (uint32_t)index;
    hop_put_bit(state->search->flooded, index, true);
    return true;
}

/* False if a move may lead out of the room, or if work or memory ran out. */
static bool spread_from(flood *state, hop_square square, bool is_end) {
    const hop_piece *piece = state->search->terms.piece;
    const hop_grid *grid = &state->search->stage.grid;
    bool capture = state->question->capture, is_prey = capture && state->backward && is_end;
    for (const hop_rule *rule = piece->rules; rule < piece->rules + piece->rule_count; rule++) {
        bool lands = is_prey ? hop_rule_captures(rule) : hop_rule_moves(rule);
        bool may_take = capture && !state->backward && hop_rule_captures(rule);
        if (!lands && !may_take) continue;
        hop_ray ray =
            state->backward ? hop_ray_to(grid, rule, square) : hop_ray_from(grid, rule, square);
        while (hop_ray_next(&ray))
            if (lands && !enqueue(state, ray.index)) return false;
        state->work += ray.steps;
        if (!hop_box_holds(&state->room, ray.at)) return false;
    }
    state->work += (int64_t)piece->rule_count;
    return state->work <= state->most_work;
}

/* Sets the stage, the room and the plane for a flood from `end`. */
static bool stage_around(flood *state, hop_square end) {
    hop_terms *terms = &state->search->terms;
    const hop_question *question = state->question;
    int64_t steps = steps_that_fit(state, end);
    size_t ends = question->from.count + question->to.count;
    state->work += (int64_t)(terms->board->placed_count + ends + terms->piece->rule_count);
    if (steps == 0 || state->work > state->most_work) return false;
    hop_box window = box_around(state, end, steps);
    hop_box room = box_around(state, end, steps - 1);
    hop_step shift = hop_step_between(window.low, (hop_square){0, 0});
    state->room =
        (hop_box){hop_square_after(room.low, shift, 1), hop_square_after(room.high, shift, 1)};
    state->lacks_memory =
        hop_stage_set(&state->search->stage, terms, window, question->from, question->to,
                      question->capture, state->error) != HOP_OK ||
        !hop_reserve_plane(&state->search->flooded, hop_plane_words(hop_window_area(window)),
                           &terms->context.budget, state->error);
    return !state->lacks_memory;
}

static bool is_shut_in(flood *state, hop_square end) {
    if (!stage_around(state, end)) return false;
    const hop_stage *stage = &state->search->stage;
    const hop_grid *grid = &stage->grid;
    hop_square first = {end.row - grid->origin.row, end.col - grid->origin.col};
    bool is_shut = enqueue(state, hop_grid_index(grid, first));
    for (size_t i = 0; is_shut && i < state->queued; i++)
        is_shut = spread_from(state, hop_grid_square(grid, state->search->flood_queue[i]), i == 0);
    hop_squares sought = state->backward ? stage->starts : stage->targets;
    for (size_t i = 0; is_shut && i < sought.count; i++)
        is_shut = !hop_bit(state->search->flooded, hop_grid_index(grid, sought.at[i]));
    while (state->queued > 0)
        state->search->flooded[state->search->flood_queue[--state->queued] >> 6] = 0;
    return is_shut;
}

static hop_status flood_ends(flood state, bool backward) {
    state.backward = backward;
    hop_squares ends = backward ? state.question->to : state.question->from;
    bool are_shut = true;
    for (size_t i = 0; are_shut && i < ends.count; i++) are_shut = is_shut_in(&state, ends.at[i]);
    return state.lacks_memory ? HOP_LIMIT : are_shut ? HOP_UNREACHABLE : HOP_OK;
}

hop_status hop_find_enclosure(hop_search *search, const hop_question *question, int64_t most_work,
                              hop_error *error) {
    flood state = {search, question, error, .leg = search->terms.piece->longest_step,
                   .most_work = most_work};
    hop_status status = flood_ends(state, true);
    return status == HOP_OK ? flood_ends(state, false) : status;
}
