/* Boards too vast to store are searched through windows. Each question is put there and on a stored
 * board that is just large enough, with the same squares around the same place. */
#include <string.h>

#include "support/samples.h"
#include "support/test.h"

enum { ROUNDS = THINNED(300), MOST_MOVES = 12, LONGEST_RIDE = 2, MODEL_SIDE = 9 };

/* The model's squares, moved by `corner` on a board of their own. */
typedef struct setting {
    fixture opened;
    hop_square corner, starts[MODEL_ENDS], goals[MODEL_ENDS];
    hop_squares from, to;
} setting;

static hop_square moved(hop_square square, hop_square by) {
    return (hop_square){square.row + by.row, square.col + by.col};
}

static hop_board *with_cells_of(const model *question, hop_board *board, hop_square corner) {
    for (int cell = HOP_CELL_BLOCKER; cell <= HOP_CELL_OCCUPIED; cell++) {
        hop_square squares[MODEL_SQUARES];
        size_t count = 0;
        for (int64_t i = 0; i < question->rows * question->cols; i++)
            if (question->cells[i] == cell)
                squares[count++] =
                    moved((hop_square){i / question->cols, i % question->cols}, corner);
        hop_board *next = NULL;
        assert_int_equal(
            hop_board_with_cells(board, (hop_squares){squares, count}, (hop_cell)cell, &next, NULL),
            HOP_OK);
        hop_board_free(board);
        board = next;
    }
    return board;
}

static void set_up(setting *made, const model *question, hop_board *empty, hop_square corner) {
    hop_piece *piece = NULL;
    assert_int_equal(hop_piece_from_rules(question->rules, question->rule_count, &piece, NULL),
                     HOP_OK);
    made->opened = fixture_open(piece, with_cells_of(question, empty, corner));
    hop_search_set_max_moves(made->opened.search, question->max_moves);
    hop_search_set_capture(made->opened.search, question->capture);
    made->corner = corner;
    for (size_t i = 0; i < MODEL_ENDS; i++) {
        made->starts[i] = moved(question->starts[i], corner);
        made->goals[i] = moved(question->goals[i], corner);
    }
    made->from = (hop_squares){made->starts, question->start_count};
    made->to = (hop_squares){made->goals, question->goal_count};
}

static int64_t distance_in(const setting *place) {
    const hop_route *route = NULL;
    int64_t moves = -1;
    hop_status status =
        hop_find_distance(place->opened.search, place->from, place->to, &moves, NULL);
    assert_in_range(status, HOP_OK, HOP_UNREACHABLE);
    assert_int_equal(hop_find_route(place->opened.search, place->from, place->to, &route, NULL),
                     status);
    if (route) assert_int_equal(route->moves, moves);
    return moves;
}

static void check_maps(const setting *vast, const setting *stored) {
    const hop_map *window = NULL, *whole = NULL;
    assert_int_equal(hop_find_map(vast->opened.search, vast->from, &window, NULL), HOP_OK);
    assert_int_equal(hop_find_map(stored->opened.search, stored->from, &whole, NULL), HOP_OK);
    assert_int_equal(window->farthest, whole->farthest);
    int64_t top = window->origin.row - vast->corner.row + stored->corner.row;
    int64_t left = window->origin.col - vast->corner.col + stored->corner.col;
    for (int64_t i = 0; i < whole->rows * whole->cols; i++) {
        int64_t row = i / whole->cols - top, col = i % whole->cols - left;
        bool is_inside = row >= 0 && row < window->rows && col >= 0 && col < window->cols;
        int32_t moves = is_inside ? window->distances[row * window->cols + col] : HOP_NOT_REACHED;
        if (moves != whole->distances[i]) fail_msg("the maps differ at %d", (int)i);
    }
}

/* Bounds the question's moves, and returns how far they can go. */
static int64_t bound(model *question, uint64_t *random) {
    int64_t leap = 0;
    for (hop_rule *rule = question->rules; rule < question->rules + question->rule_count; rule++) {
        if (rule->range > LONGEST_RIDE) rule->range = LONGEST_RIDE;
        int64_t legs[] = {rule->step.row, -rule->step.row, rule->step.col, -rule->step.col};
        for (size_t i = 0; i < COUNT_OF(legs); i++)
            if (legs[i] > leap) leap = legs[i];
    }
    question->max_moves = random_between(random, 0, MOST_MOVES);
    return leap * LONGEST_RIDE * question->max_moves;
}

TEST(windows_agree_with_a_stored_board) {
    const int64_t last = HOP_MAX_SIDE - MODEL_SIDE, far = HOP_MAX_COORDINATE - MODEL_SIDE;
    int reached = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        uint64_t random = seed;
        model question = random_model(&random, MODEL_SIDE);
        int64_t room = bound(&question, &random), side = MODEL_SIDE + 2 * room;
        /* The first corner, the last corner, and far out on the plane. */
        const hop_square corners[3][2] = {
            {{0, 0}, {0, 0}}, {{last, last}, {2 * room, 2 * room}}, {{-far, far}, {room, room}}};
        setting vast, stored;
        set_up(&vast, &question,
               seed % 3 == 2 ? plane_board() : empty_board(HOP_MAX_SIDE, HOP_MAX_SIDE),
               corners[seed % 3][0]);
        set_up(&stored, &question, empty_board(side, side), corners[seed % 3][1]);
        assert_int_equal(hop_search_set_kernel(stored.opened.search, "plain", NULL), HOP_OK);
        int64_t moves = distance_in(&stored);
        assert_int_equal(distance_in(&vast), moves);
        reached += moves > 0;
        check_maps(&vast, &stored);
        fixture_close(&vast.opened);
        fixture_close(&stored.opened);
    }
    assert_true(reached > ROUNDS / 5);
}

static hop_board *plane_with(hop_squares blockers) {
    hop_board *plane = plane_board(), *board = NULL;
    assert_int_equal(hop_board_with_cells(plane, blockers, HOP_CELL_BLOCKER, &board, NULL), HOP_OK);
    hop_board_free(plane);
    return board;
}

static fixture wazir_on_the_plane(hop_squares blockers) {
    return fixture_open(piece_of("wazir"), plane_with(blockers));
}

TEST(windows_grow_until_the_question_is_settled) {
    const hop_square walls[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    fixture opened = wazir_on_the_plane((hop_squares){walls, COUNT_OF(walls)});
    assert_int_equal(distance_between(opened.search, (hop_square){0, -150}, (hop_square){0, 150}),
                     304);
    assert_int_equal(
        distance_between(opened.search, (hop_square){0, 0}, (hop_square){HOP_MAX_COORDINATE, 0}),
        -1);
    fixture_close(&opened);
}

/* Thick enough that a hopper which passes one blocker meets another. */
static hop_board *plane_with_walls_around(const model *question) {
    enum { WALL = 6, SIDE = MODEL_SIDE + 2 * WALL };
    hop_square walls[SIDE * SIDE];
    size_t count = 0;
    for (int64_t row = -WALL; row < question->rows + WALL; row++)
        for (int64_t col = -WALL; col < question->cols + WALL; col++)
            if (row < 0 || col < 0 || row >= question->rows || col >= question->cols)
                walls[count++] = (hop_square){row, col};
    return plane_with((hop_squares){walls, count});
}

/* One more start or goal lies far outside the walls, so that no window holds the question. */
TEST(ends_that_are_shut_in_are_unreachable) {
    int ruled_out = 0, answered = 0;
    for (uint64_t seed = 0; seed < 2 * (uint64_t)ROUNDS; seed++) {
        uint64_t random = seed;
        model question = random_model(&random, MODEL_SIDE);
        question.max_moves = HOP_UNLIMITED;
        int32_t distances[MODEL_SQUARES];
        bool has_route = model_solve(&question, distances) >= 0;
        setting place;
        set_up(&place, &question, plane_with_walls_around(&question), (hop_square){0, 0});
        hop_squares *more = seed % 2 ? &place.from : &place.to;
        hop_square ends[MODEL_ENDS + 1] = {{HOP_MAX_COORDINATE, -HOP_MAX_COORDINATE}};
        memcpy(ends + 1, more->at, more->count * sizeof *ends);
        *more = (hop_squares){ends, more->count + 1};
        const hop_map *map = NULL;
        int64_t moves = 0;
        hop_search *search = place.opened.search;
        hop_status status = hop_find_distance(search, place.from, place.to, &moves, NULL);
        if ((status == HOP_UNREACHABLE) == has_route) fail_msg("seed %d", (int)seed);
        if (!has_route)
            assert_int_equal(hop_find_waves(search, place.from, place.to, &map, NULL), status);
        ruled_out += !has_route && !map;
        answered += status == HOP_OK;
        fixture_close(&place.opened);
    }
    assert_true(ruled_out > ROUNDS / 4 && answered > ROUNDS / 4);
}

TEST(what_no_window_settles_is_refused) {
    const hop_square blocker = {5, 5}, start = {0, 0}, goal = {INT64_C(1) << 40, 0};
    fixture opened = wazir_on_the_plane(hop_only(&blocker));
    hop_error error;
    int64_t moves;
    const hop_map *map;
    assert_int_equal(
        hop_find_distance(opened.search, hop_only(&start), hop_only(&goal), &moves, &error),
        HOP_LIMIT);
    assert_int_equal(error.code, HOP_ERROR_NO_METHOD);
    assert_int_equal(hop_find_map(opened.search, hop_only(&start), &map, &error), HOP_INVALID);
    assert_int_equal(error.code, HOP_ERROR_NEEDS_CAP);
    hop_search_set_max_moves(opened.search, 1000000);
    assert_int_equal(hop_find_map(opened.search, hop_only(&start), &map, &error), HOP_LIMIT);
    assert_int_equal(error.code, HOP_ERROR_BOARD_LIMIT);
    fixture_close(&opened);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(windows_agree_with_a_stored_board),
                                       cmocka_unit_test(windows_grow_until_the_question_is_settled),
                                       cmocka_unit_test(ends_that_are_shut_in_are_unreachable),
                                       cmocka_unit_test(what_no_window_settles_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
