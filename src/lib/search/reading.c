/* Routes read from the last map or range. They go from a square to its distance's source, so those
 * of a forward answer are found last move first. */
#include "lib/search/ray.h"
#include "lib/search/search.h"

void hop_keep_for_reading(hop_search *search, hop_readable readable, const hop_question *question) {
    search->known.readable = readable;
    search->answered = *question;
    search->answered_revision = search->terms.board->revision;
}

static int64_t distance_in(const hop_map *map, hop_square square) {
    uint64_t row = (uint64_t)square.row - (uint64_t)map->origin.row;
    uint64_t col = (uint64_t)square.col - (uint64_t)map->origin.col;
    if (row >= (uint64_t)map->rows || col >= (uint64_t)map->cols) return HOP_NOT_REACHED;
    return map->distances[row * (uint64_t)map->cols + col];
}

typedef struct looking {
    const hop_search *search;
    int64_t enough; /* no neighbour is nearer than this */
    hop_reached best;
} looking;

static bool look_at(void *context, int64_t index) {
    looking *look = context;
    const hop_grid *grid = &look->search->stage.grid;
    hop_square square = hop_grid_square(grid, index);
    square = (hop_square){grid->origin.row + square.row, grid->origin.col + square.col};
    int64_t moves = distance_in(&look->search->map, square);
    if (moves != HOP_NOT_REACHED && moves < look->best.moves)
        look->best = (hop_reached){square, moves};
    return look->best.moves > look->enough;
}

/* hop_rove, for any piece. */
static void look_around(looking *look, hop_square square, unsigned manner) {
    const hop_stage *stage = &look->search->stage;
    const hop_piece *piece = look->search->terms.piece;
    bool capturing = manner & HOP_ROVE_CAPTURING;
    square = (hop_square){square.row - stage->grid.origin.row, square.col - stage->grid.origin.col};
    if (stage->rover) (void)hop_rove(stage->rover, square, manner, look_at, look);
    for (size_t i = 0; i < piece->rule_count && look->best.moves > look->enough; i++) {
        if (!hop_rule_serves(&piece->rules[i], capturing)) continue;
        hop_ray ray = hop_ray_from(&stage->grid, &piece->rules[i], square);
        ray.backward = manner & HOP_ROVE_BACKWARD;
        if (capturing && hop_ray_find_prey(&ray)) (void)look_at(look, ray.index);
        while (!capturing && hop_ray_next(&ray) && look_at(look, ray.index)) continue;
    }
}

/* The first of the nearest squares one move on; its `moves` is HOP_UNLIMITED if there is none. */
static hop_reached next_on_map(const hop_search *search, hop_square square, int64_t enough) {
    looking look = {search, enough, {square, HOP_UNLIMITED}};
    if (search->answered.capture && enough == 0) look_around(&look, square, HOP_ROVE_CAPTURING);
    if (look.best.moves > enough)
        look_around(&look, square, search->answered.is_backward ? 0 : HOP_ROVE_BACKWARD);
    return look.best;
}

static uint32_t place_of(const hop_survey *survey, hop_square square) {
    return hop_index_find(&survey->places, square.row, square.col);
}

static hop_square next_square(const hop_search *search, hop_square square, int64_t moves) {
    const hop_survey *survey = &search->survey;
    if (search->known.readable == HOP_READ_MAP) return next_on_map(search, square, moves).square;
    return survey->at[survey->parents[place_of(survey, square)]].square;
}

static hop_status follow(hop_search *search, hop_square square, int64_t count, hop_error *error) {
    hop_step *moves = hop_grow(&search->terms.context.budget, search->moves, (uint64_t)count,
                               sizeof *moves, error);
    if (!moves) return HOP_LIMIT;
    search->moves = moves;
    bool backward = search->answered.is_backward;
    hop_square at = square;
    for (int64_t left = count - 1; left >= 0; left--) {
        hop_square next = next_square(search, at, left);
        moves[backward ? count - 1 - left : left] =
            backward ? hop_step_between(at, next) : hop_step_between(next, at);
        at = next;
    }
    hop_route_begin(&search->route, backward ? square : at);
    hop_status status = hop_route_add_moves(&search->route, moves, (size_t)count, error);
    /* A bent route is straightened on the stage, which a survey does not set. */
    if (status != HOP_OK || hop_piece_bends(search->terms.piece)) return status;
    return hop_straighten_route(search, &search->answered, error);
}

/* In a search of its own, so that the map lasts. */
static hop_status search_aside(hop_search *search, hop_square square, hop_error *error) {
    hop_question question = search->answered;
    *(question.is_backward ? &question.from : &question.to) = hop_only(&square);
    question.want = HOP_WANT_ROUTE;
    question.is_backward = false;
    hop_search *aside = NULL;
    const hop_route *route = NULL;
    hop_status status =
        hop_search_new_aside(search, search->terms.piece, search->terms.board, &aside, error);
    if (status == HOP_OK) status = hop_ask_route(aside, &question, &route, error);
    if (route) hop_route_begin(&search->route, route->start);
    for (size_t i = 0; route && status == HOP_OK && i < route->run_count; i++) {
        const hop_run *run = &route->runs[i];
        status = hop_route_add(&search->route, run->steps, run->step_count, run->repeat, error);
    }
    hop_search_free(aside);
    return status;
}

/* The map was made with this piece standing. Lifting it shortens no route of plain leaps and rides,
 * since a ride over its square could as well begin there. */
static hop_status read_for_piece(hop_search *search, hop_square square, hop_error *error) {
    if (search->known.readable != HOP_READ_MAP ||
        !hop_piece_within(search->terms.piece, HOP_TRAITS_PLAIN | HOP_TRAIT_CAPTURE_DIFFERS))
        return search_aside(search, square, error);
    int64_t rest = next_on_map(search, square, 0).moves;
    return rest < search->answered.max_moves ? follow(search, square, rest + 1, error)
                                             : HOP_UNREACHABLE;
}

static hop_status read_route(hop_search *search, hop_square square, hop_error *error) {
    int64_t moves = HOP_NOT_REACHED;
    if (search->known.readable != HOP_READ_SURVEY)
        moves = distance_in(&search->map, square);
    else if (place_of(&search->survey, square) != HOP_ABSENT)
        moves = search->survey.at[place_of(&search->survey, square)].moves;
    if (moves > 0 && search->known.readable == HOP_READ_GROUPS)
        return search_aside(search, square, error);
    if (moves != HOP_NOT_REACHED) return follow(search, square, moves, error);
    bool holds_piece = hop_board_cell(search->terms.board, square) == HOP_CELL_OCCUPIED;
    return search->answered.is_backward && holds_piece ? read_for_piece(search, square, error)
                                                       : HOP_UNREACHABLE;
}

hop_status hop_read_route(hop_search *search, hop_square square, const hop_route **route,
                          hop_error *error) {
    *route = NULL;
    if (search->known.readable == HOP_READ_NOTHING)
        return HOP_FAIL(error, HOP_ERROR_ARGUMENT,
                        "the last question left no map or range to read a route from");
    if (search->answered_revision != search->terms.board->revision)
        return HOP_FAIL(error, HOP_ERROR_ARGUMENT,
                        "the board has changed since the map or range was made");
    hop_status status = hop_board_check_square(search->terms.board, square, NULL, error);
    if (status == HOP_OK) status = read_route(search, square, error);
    if (status == HOP_OK) *route = hop_route_finish(&search->route);
    return status;
}
