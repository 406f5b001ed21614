/* Ranges, maps to goals, routes read from them and approaches, against the naive model, on boards
 * that are edited between the questions. */
#include <string.h>

#include "lib/search/search.h"
#include "support/samples.h"
#include "support/test.h"

enum { ROUNDS = THINNED(400), TURNS = 8 };

static const char *const kernels[] = {"auto", "plain", "queue", "tiles", "word"};

typedef struct game {
    model now;
    fixture open;
    uint64_t random;
} game;

static int64_t squares_of(const model *now) { return now->rows * now->cols; }
static hop_square square_at(const model *now, int64_t i) {
    return (hop_square){i / now->cols, i % now->cols};
}
static int64_t index_of(const model *now, hop_square at) { return at.row * now->cols + at.col; }

static bool is_among(hop_square square, hop_squares set) {
    for (size_t i = 0; i < set.count; i++)
        if (set.at[i].row == square.row && set.at[i].col == square.col) return true;
    return false;
}

static model only_from(model now, hop_square start) {
    now.starts[0] = start;
    now.start_count = 1;
    return now;
}

static void check_route(const model *now, const hop_route *route, int64_t moves) {
    hop_square squares[MODEL_SQUARES];
    assert_int_equal(route->moves, moves);
    assert_int_equal(hop_route_squares(route, squares, MODEL_SQUARES), moves + 1);
    assert_true(is_among(squares[0], model_starts(now)));
    assert_memory_equal(&squares[moves], &route->goal, sizeof route->goal);
    model own = model_from(now, route->start);
    for (int64_t i = 0; i < moves; i++) assert_true(model_allows(&own, squares[i], squares[i + 1]));
}

static void check_routes_to(const model *now, hop_search *search, const int32_t *distances) {
    for (int64_t i = 0; i < squares_of(now); i++) {
        const hop_route *route = NULL;
        assert_int_equal(hop_read_route(search, square_at(now, i), &route, NULL),
                         distances[i] < 0 ? HOP_UNREACHABLE : HOP_OK);
        if (!route) continue;
        check_route(now, route, distances[i]);
        assert_int_equal(index_of(now, route->goal), i);
    }
}

static void check_map(game *it) {
    model now = it->now;
    now.capture = false;
    int32_t distances[MODEL_SQUARES];
    (void)model_solve(&now, distances);
    const hop_map *map = NULL;
    assert_int_equal(hop_find_map(it->open.search, model_starts(&now), &map, NULL), HOP_OK);
    check_routes_to(&now, it->open.search, distances);
    assert_memory_equal(map->distances, distances, (size_t)squares_of(&now) * sizeof *distances);
}

static void check_range(game *it) {
    model now = only_from(it->now, it->now.starts[0]);
    int64_t moves = random_between(&it->random, 0, 6), last = 0;
    now.capture = false;
    if (moves < now.max_moves) now.max_moves = moves;
    int32_t distances[MODEL_SQUARES], listed[MODEL_SQUARES];
    (void)model_solve(&now, distances);
    memset(listed, -1, sizeof listed);
    const hop_range *range = NULL;
    assert_int_equal(hop_find_range(it->open.search, now.starts[0], moves, &range, NULL), HOP_OK);
    check_routes_to(&now, it->open.search, distances);
    for (const hop_reached *at = range->at; at < range->at + range->count; at++) {
        assert_int_equal(listed[index_of(&now, at->square)], -1);
        assert_true(at->moves >= last);
        listed[index_of(&now, at->square)] = (int32_t)(last = at->moves);
    }
    assert_memory_equal(listed, distances, (size_t)squares_of(&now) * sizeof *distances);
}

static void check_approach(game *it) {
    model now = only_from(it->now, it->now.starts[0]);
    now.capture = false;
    hop_square goal = square_at(&now, random_between(&it->random, 0, squares_of(&now) - 1));
    int32_t distances[MODEL_SQUARES];
    (void)model_solve(&now, distances);
    int64_t best = 0, least = INT64_MAX;
    for (int64_t i = 0; i < squares_of(&now); i++) {
        int64_t rows = i / now.cols - goal.row, cols = i % now.cols - goal.col;
        int64_t score = (rows * rows + cols * cols) * MODEL_SQUARES + distances[i];
        if (distances[i] < 0 || score >= least) continue;
        least = score;
        best = i;
    }
    const hop_route *route = NULL;
    assert_int_equal(hop_find_approach(it->open.search, now.starts[0], goal, &route, NULL), HOP_OK);
    assert_int_equal(index_of(&now, route->goal), best);
    check_route(&now, route, distances[best]);
}

/* Leaves the goals that the library should keep. */
static model with_open_goals(model now, hop_squares starts) {
    size_t kept = 0;
    for (size_t i = 0; i < now.goal_count; i++) {
        int cell = now.cells[index_of(&now, now.goals[i])];
        if (cell == HOP_CELL_FREE || (now.capture && cell != HOP_CELL_GAP) ||
            is_among(now.goals[i], starts))
            now.goals[kept++] = now.goals[i];
    }
    now.goal_count = kept;
    return now;
}

static void check_distance(game *it) {
    model now = with_open_goals(it->now, model_starts(&it->now));
    int32_t distances[MODEL_SQUARES];
    int64_t expected = model_solve(&now, distances), moves = -1;
    hop_squares from = model_starts(&now), to = model_goals(&it->now);
    hop_status status = expected < 0 ? HOP_UNREACHABLE : HOP_OK;
    const hop_count *count = NULL;
    const hop_route *route = NULL;
    const hop_reason *reason = NULL;
    assert_int_equal(hop_find_distance(it->open.search, from, to, &moves, NULL), status);
    assert_int_equal(moves, expected);
    assert_int_equal(hop_count_routes(it->open.search, from, to, &count, NULL), status);
    assert_int_equal(hop_find_route(it->open.search, from, to, &route, NULL), status);
    if (route) check_route(&now, route, expected);
    assert_int_equal(hop_find_reason(it->open.search, from, to, &reason, NULL),
                     expected < 0 ? HOP_OK : HOP_INVALID);
}

static int64_t distance_in(const hop_map *map, hop_square at) {
    int64_t row = at.row - map->origin.row, col = at.col - map->origin.col;
    if (row < 0 || row >= map->rows || col < 0 || col >= map->cols) return HOP_NOT_REACHED;
    return map->distances[row * map->cols + col];
}

static void check_route_from(const model *now, hop_search *search, const hop_map *map, int64_t i) {
    hop_square start = square_at(now, i);
    model own = only_from(*now, start);
    int32_t distances[MODEL_SQUARES];
    bool is_goal = is_among(start, model_goals(now));
    bool can_start = now->cells[i] == HOP_CELL_FREE || now->cells[i] == HOP_CELL_OCCUPIED;
    int64_t moves = is_goal ? 0 : can_start ? model_solve(&own, distances) : -1;
    assert_int_equal(distance_in(map, start),
                     is_goal || now->cells[i] == HOP_CELL_FREE ? moves : HOP_NOT_REACHED);
    const hop_route *route = NULL;
    assert_int_equal(hop_read_route(search, start, &route, NULL),
                     moves < 0 ? HOP_UNREACHABLE : HOP_OK);
    if (!route) return;
    check_route(&own, route, moves);
    assert_true(is_among(route->goal, model_goals(now)));
}

static void check_map_to(game *it) {
    model now = with_open_goals(it->now, (hop_squares){0});
    const hop_map *map = NULL;
    assert_int_equal(hop_find_map_to(it->open.search, model_goals(&it->now), &map, NULL),
                     now.goal_count > 0 ? HOP_OK : HOP_UNREACHABLE);
    if (!map) return;
    int64_t farthest = 0;
    for (int64_t i = 0; i < squares_of(&now); i++) {
        check_route_from(&now, it->open.search, map, i);
        if (map->distances[i] > farthest) farthest = map->distances[i];
    }
    assert_int_equal(map->farthest, farthest);
}

/* Now and then there are more than a search can catch up with. */
static void edit(game *it) {
    int64_t edits = random_between(&it->random, 0, 9) ? random_between(&it->random, 0, 4) : 600;
    while (edits-- > 0) {
        int64_t i = random_between(&it->random, 0, squares_of(&it->now) - 1);
        hop_square at = square_at(&it->now, i);
        int64_t roll = random_between(&it->random, -5, HOP_CELL_OCCUPIED);
        hop_cell cell = roll < 0 ? HOP_CELL_FREE : (hop_cell)roll;
        if (cell != HOP_CELL_FREE && is_among(at, model_starts(&it->now))) cell = HOP_CELL_OCCUPIED;
        assert_int_equal(hop_board_set_cell(it->open.board, at, cell, NULL), HOP_OK);
        it->now.cells[i] = (uint8_t)cell;
    }
}

static void play(model (*make)(uint64_t *, int64_t), int64_t side) {
    static void (*const checks[])(game *) = {check_map, check_range, check_approach, check_distance,
                                             check_map_to};
    game it = {.random = 18};
    for (size_t round = 0; round < ROUNDS; round++) {
        it.now = make(&it.random, side);
        it.open = fixture_of_model(&it.now);
        if (round % 2) {
            hop_board_free(it.open.board);
            hop_search_set_board(it.open.search, it.open.board = sparse_board_of(&it.now));
        }
        const char *kernel = kernels[round % COUNT_OF(kernels)];
        assert_int_equal(hop_search_set_kernel(it.open.search, kernel, NULL), HOP_OK);
        hop_search_set_skip_closed_goals(it.open.search, true);
        for (int turn = 0; turn < TURNS; turn++) {
            checks[random_between(&it.random, 0, COUNT_OF(checks) - 1)](&it);
            edit(&it);
        }
        fixture_close(&it.open);
    }
}

TEST(straight_pieces_agree_with_the_model) { play(random_model, 9); }
TEST(bent_pieces_agree_with_the_model) { play(random_bent_model, 6); }

TEST(a_larger_map_is_right_after_the_last_gap_has_gone) {
    fixture open = fixture_open(piece_of("R3"), plane_board());
    const hop_square start = {0, 0}, gap = {0, 1}, far_gap = {290, 0};
    const hop_map *map = NULL;
    assert_int_equal(hop_board_set_cell(open.board, gap, HOP_CELL_GAP, NULL), HOP_OK);
    hop_search_set_max_moves(open.search, 1);
    assert_int_equal(hop_find_map(open.search, hop_only(&start), &map, NULL), HOP_OK);
    assert_int_equal(hop_board_set_cell(open.board, gap, HOP_CELL_BLOCKER, NULL), HOP_OK);
    hop_search_set_max_moves(open.search, 100);
    assert_int_equal(hop_find_map(open.search, hop_only(&start), &map, NULL), HOP_OK);
    const hop_grid *grid = &open.search->stage.grid;
    assert_true(hop_capacity(grid->gaps, 8) >= hop_plane_words(grid->rows * grid->cols));
    assert_int_equal(distance_in(map, (hop_square){0, 2}), 3);
    assert_int_equal(hop_board_set_cell(open.board, far_gap, HOP_CELL_GAP, NULL), HOP_OK);
    assert_int_equal(hop_find_map(open.search, hop_only(&start), &map, NULL), HOP_OK);
    assert_int_equal(distance_in(map, far_gap), HOP_NOT_REACHED);
    assert_int_equal(distance_in(map, (hop_square){300, 0}), 100);
    fixture_close(&open);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(straight_pieces_agree_with_the_model),
        cmocka_unit_test(bent_pieces_agree_with_the_model),
        cmocka_unit_test(a_larger_map_is_right_after_the_last_gap_has_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
