#include "lib/search/ground.h"

#include <stdlib.h>

#include "lib/search/ray.h"
#include "lib/search/rover.h"

hop_cell hop_ground_cell(const hop_ground *ground, hop_square square) {
    if (hop_same_square(square, ground->vacated)) return HOP_CELL_FREE;
    hop_squares enemies = ground->enemies;
    if (enemies.count > 0 &&
        bsearch(&square, enemies.at, enemies.count, sizeof square, hop_compare_squares))
        return HOP_CELL_BLOCKER;
    hop_cell cell = hop_board_cell(ground->board, square);
    return cell == HOP_CELL_OCCUPIED ? HOP_CELL_BLOCKER : cell;
}

static int64_t short_of(int64_t clearance, hop_square square, hop_square closed) {
    int64_t away = hop_step_length(hop_step_between(square, closed));
    return away == 0 ? clearance : hop_min(clearance, away - 1);
}

int64_t hop_ground_clearance(hop_ground *ground, hop_square square, int64_t wanted) {
    const hop_board *board = ground->board;
    int64_t cost = (int64_t)(board->placed_count + ground->enemies.count);
    if (hop_board_is_stored(board) || wanted <= cost || ground->calls_to_skip-- > 0) return 0;
    for (size_t i = 0; i < board->placed_count; i++)
        wanted = short_of(wanted, square, board->placed[i].square);
    for (size_t i = 0; i < ground->enemies.count; i++)
        wanted = short_of(wanted, square, ground->enemies.at[i]);
    ground->calls_to_skip = cost - wanted;
    return wanted;
}

static bool blocks(const hop_ground *ground, hop_square square) {
    return hop_ground_cell(ground, square) == HOP_CELL_BLOCKER;
}

bool hop_ground_way_is_clear(hop_ground *ground, hop_square from, hop_step step) {
    for (int64_t left = hop_step_length(step) - 1; left > 0;) {
        hop_square square = hop_way_square(from, step, left);
        if (blocks(ground, square)) return false;
        left -= 1 + hop_ground_clearance(ground, square, left - 1);
    }
    return true;
}

/* Takes a ray with no grid on until it has made `steps`, which end on the board. */
static bool ride_on(hop_ground *ground, hop_ray *ray, int64_t steps) {
    hop_step step = ray->rule->step;
    int64_t length = hop_step_length(step);
    while (ray->steps < steps) {
        if (ray->steps > 0 && blocks(ground, ray->at) && !hop_ray_hop(ray)) return false;
        if (steps > ray->range) return false;
        int64_t clear =
            hop_ground_clearance(ground, ray->at, (steps - ray->steps) * length) / length;
        if (clear == 0 && (ray->rule->flags & HOP_RULE_LAME) &&
            !hop_ground_way_is_clear(ground, ray->at, step))
            return false;
        ray->at = hop_square_after(ray->at, step, hop_max(clear, 1));
        ray->steps += hop_max(clear, 1);
    }
    return true;
}

/* How many of `step` make `shift`; 0 if no number does. */
static int64_t steps_in(hop_step shift, hop_step step) {
    int64_t steps = hop_step_length(shift) / hop_max(1, hop_step_length(step));
    return hop_same_step(hop_step_times(step, steps), shift) ? steps : 0;
}

bool hop_ground_joins(hop_ground *ground, const hop_piece *piece, hop_square from, hop_square to,
                      bool capturing) {
    for (const hop_rule *rule = piece->rules; rule < piece->rules + piece->rule_count; rule++) {
        int64_t steps = steps_in(hop_step_between(from, to), rule->step);
        if (steps == 0 || !hop_rule_serves(rule, capturing)) continue;
        hop_ray ray = hop_ray_from(NULL, rule, from);
        if (ride_on(ground, &ray, steps) && !ray.needs_hurdle) return true;
    }
    return false;
}

/* A lame step passes a square for each of its length; any other only lands. */
static int64_t squares_in_step(const hop_rule *rule) {
    return rule->flags & HOP_RULE_LAME ? hop_step_length(rule->step) : 1;
}

hop_square hop_move_passed(const hop_move *move, int64_t index) {
    hop_step step = move->rule->step;
    if (move->rule->flags & HOP_RULE_BENT) return hop_walker_square(move->path, index, &step);
    int64_t each = squares_in_step(move->rule);
    return hop_way_square(hop_square_after(move->from, step, index / each), step,
                          each - 1 - index % each);
}

hop_step hop_move_step(const hop_move *move, int64_t index) {
    hop_step step;
    if (!(move->rule->flags & HOP_RULE_BENT))
        return hop_step_between(index > 0 ? hop_move_passed(move, index - 1) : move->from,
                                hop_move_passed(move, index));
    (void)hop_walker_square(move->path, index, &step);
    return step;
}

typedef struct ground_walker {
    hop_ground_walker on; /* first, so that its floor can find the rest */
    bool capture;
    hop_move_fn *visit;
    void *context;
} ground_walker;

hop_cell hop_ground_under(const hop_walker *walker, hop_square square) {
    return hop_ground_cell(&((const hop_ground_walker *)walker)->ground, square);
}

bool hop_ground_next_blocker(const hop_walker *walker, int64_t *cursor, hop_square *square) {
    const hop_ground *ground = &((const hop_ground_walker *)walker)->ground;
    const hop_board *board = ground->board;
    if (hop_board_is_stored(board)) return hop_next_closed(&board->grid, cursor, square);
    size_t at = (size_t)(*cursor)++, placed = board->placed_count;
    if (at == placed + ground->enemies.count) return false;
    *square = at < placed ? board->placed[at].square : ground->enemies.at[at - placed];
    return true;
}

static bool offer_move(hop_walker *walker, hop_square square, hop_cell cell) {
    ground_walker *own = (ground_walker *)walker;
    size_t count = 0;
    hop_move move = {own->on.ground.vacated, square, hop_piece_rules(walker->piece, &count),
                     hop_walker_length(walker) - 1, walker};
    return (cell != HOP_CELL_FREE && !own->capture) || own->visit(own->context, &move);
}

static void each_bent_move(const hop_piece *piece, ground_walker own, int64_t most_steps) {
    static const hop_floor floor = {hop_ground_under, hop_ground_next_blocker, NULL, NULL,
                                    offer_move};
    const hop_board *board = own.on.ground.board;
    own.on.walker = hop_walker_on(&floor, piece, board->rows, board->cols);
    if (hop_board_is_plane(board))
        own.on.walker.edges = (hop_box){{-HOP_MAX_COORDINATE, -HOP_MAX_COORDINATE},
                                        {HOP_MAX_COORDINATE, HOP_MAX_COORDINATE}};
    own.on.walker.most_steps = hop_max(most_steps, 0);
    (void)hop_walk_paths(&own.on.walker, own.on.ground.vacated, own.capture);
}

hop_status hop_each_move(const hop_piece *piece, const hop_board *board, hop_square from,
                         bool capture, int64_t most_steps, hop_move_fn *visit, void *context,
                         hop_error *error) {
    if (!visit) return HOP_FAIL(error, HOP_ERROR_ARGUMENT, "there is no function to visit moves");
    hop_status status = hop_require_traits(piece->traits, HOP_TRAITS_WALKED, error);
    if (status == HOP_OK) status = hop_check_edges(piece, board->rows, error);
    if (status == HOP_OK) status = hop_board_check_square(board, from, NULL, error);
    if (status != HOP_OK) return status;
    hop_ground ground = {.board = board, .vacated = from};
    if (hop_piece_bends(piece))
        each_bent_move(
            piece,
            (ground_walker){
                .on.ground = ground, .capture = capture, .visit = visit, .context = context},
            most_steps);
    for (const hop_rule *rule = piece->rules; rule < piece->rules + piece->rule_count; rule++) {
        hop_ray ray = hop_ray_from(NULL, rule, from);
        while (hop_rule_serves(rule, capture) && ray.steps < most_steps) {
            hop_square to = hop_square_after(ray.at, rule->step, 1);
            if (hop_board_check_square(board, to, NULL, NULL) != HOP_OK ||
                !ride_on(&ground, &ray, ray.steps + 1))
                break;
            hop_cell cell = hop_ground_cell(&ground, to);
            if (ray.needs_hurdle || cell == HOP_CELL_GAP || (cell != HOP_CELL_FREE && !capture))
                continue;
            hop_move move = {from, to, rule, ray.steps * squares_in_step(rule) - 1, NULL};
            if (!visit(context, &move)) return HOP_OK;
        }
    }
    return HOP_OK;
}
