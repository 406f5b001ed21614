#include "huge/trial.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"

int64_t trial_scale = 1;
uint64_t trial_seed = 1;

void trial_configure(int argc, char **argv) {
    if (argc > 1) trial_scale = strtoll(argv[1], NULL, 10);
    if (argc > 2) trial_seed = strtoull(argv[2], NULL, 10);
    if (argc > 3) cmocka_set_test_filter(argv[3]);
}

/* ---- Pieces and boards ---- */

void trial_add(trial *piece, hop_step step, int64_t range) {
    if ((step.row != 0 || step.col != 0) && piece->rule_count < TRIAL_RULES)
        piece->rules[piece->rule_count++] = (hop_rule){step, range, 0};
}

hop_step random_step(uint64_t *state, int64_t leap) {
    hop_step step = {0, 0};
    while (step.row == 0 && step.col == 0) {
        step.row = random_between(state, -leap, leap);
        step.col = random_between(state, -leap, leap);
    }
    return step;
}

static bool belongs(family kind, hop_step step, hop_step axis, int64_t modulus) {
    int64_t along = step.row * axis.row + step.col * axis.col;
    int64_t across = step.row * axis.col - step.col * axis.row;
    switch (kind) {
    case FAMILY_ONE_WAY: return along >= 0;
    case FAMILY_COLLINEAR: return across == 0;
    case FAMILY_NEARLY_COLLINEAR: return llabs(across) <= modulus;
    case FAMILY_COLOUR_BOUND: return along % modulus == 0;
    default: return true;
    }
}

void trial_add_images(trial *piece, hop_step step) {
    for (int image = 0; image < 8; image++) {
        hop_step seen = {image & 1 ? -step.row : step.row, image & 2 ? -step.col : step.col};
        trial_add(piece, image & 4 ? (hop_step){seen.col, seen.row} : seen, 1);
    }
}

trial random_leaper(uint64_t *state, family kind, int64_t leap) {
    trial piece = {.rule_count = 0};
    hop_step axis = random_step(state, leap > 2 ? 3 : 1);
    int64_t modulus = random_between(state, 2, 4);
    int64_t wanted = kind == FAMILY_DENSE       ? random_between(state, 10, 4 * leap * leap + 10)
                     : kind == FAMILY_SYMMETRIC ? random_between(state, 1, 10)
                                                : random_between(state, 2, 7);
    for (int tries = 0; tries < 5000 && (int64_t)piece.rule_count < wanted; tries++) {
        hop_step step = random_step(state, leap);
        if (kind == FAMILY_SYMMETRIC)
            trial_add_images(&piece, step);
        else if (belongs(kind, step, axis, modulus))
            trial_add(&piece, step, 1);
    }
    return piece;
}

static int64_t random_place(uint64_t *state, int64_t side, int64_t near) {
    int64_t low = side == HOP_UNLIMITED ? -HOP_MAX_COORDINATE : 0;
    int64_t high = side == HOP_UNLIMITED ? HOP_MAX_COORDINATE : side - 1;
    int64_t choice = random_between(state, 0, 2);
    if (choice == 0 || near > high - low) return random_between(state, low, high);
    int64_t depth = random_between(state, 0, random_between(state, 0, near));
    return choice == 1 ? low + depth : high - depth;
}

hop_square random_square(uint64_t *state, const trial *setup, int64_t near) {
    hop_square square;
    square.row = random_place(state, setup->rows, near);
    square.col = random_place(state, setup->cols, near);
    return square;
}

static fixture open_on(const trial *setup, hop_board *board) {
    hop_piece *piece = NULL;
    assert_int_equal(hop_piece_from_rules(setup->rules, setup->rule_count, &piece, NULL), HOP_OK);
    fixture opened = fixture_open(piece, board);
    assert_int_equal(hop_search_set_kernel(opened.search, "auto", NULL), HOP_OK);
    return opened;
}

fixture trial_open(const trial *setup) {
    if (setup->rows != HOP_UNLIMITED) return open_on(setup, empty_board(setup->rows, setup->cols));
    hop_board *plane = NULL;
    assert_int_equal(hop_board_new_plane(&plane, NULL), HOP_OK);
    return open_on(setup, plane);
}

fixture trial_open_plain(const trial *setup) {
    uint8_t *cells = calloc((size_t)setup->rows, (size_t)setup->cols);
    hop_board *board = NULL;
    hop_status status =
        hop_board_from_cells(setup->rows, setup->cols, cells, (size_t)setup->cols, &board, NULL);
    free(cells);
    assert_int_equal(status, HOP_OK);
    fixture opened = open_on(setup, board);
    assert_int_equal(hop_search_set_kernel(opened.search, "plain", NULL), HOP_OK);
    return opened;
}

/* ---- Checks ---- */

void trial_require(bool holds, const char *what, const trial *setup, hop_square from,
                   hop_square to) {
    if (holds) return;
    print_error("hoppath route ");
    for (size_t i = 0; i < setup->rule_count; i++) {
        const hop_rule *rule = &setup->rules[i];
        print_error("%s%" PRId64 ",%" PRId64, i ? "/" : "moves:", rule->step.row, rule->step.col);
        if (rule->range > 1) print_error("+");
        if (rule->range > 1 && rule->range < HOP_UNLIMITED) print_error("%" PRId64, rule->range);
    }
    print_error(" %" PRId64 ",%" PRId64 " %" PRId64 ",%" PRId64, from.row, from.col, to.row,
                to.col);
    if (setup->rows == HOP_UNLIMITED)
        print_error(" --board plane\n");
    else
        print_error(" --board %" PRId64 "x%" PRId64 "\n", setup->rows, setup->cols);
    fail_msg("%s", what);
}

static bool is_move(const trial *setup, hop_step move) {
    for (const hop_rule *rule = setup->rules; rule < setup->rules + setup->rule_count; rule++) {
        hop_step step = rule->step, whole;
        int64_t times = step.row ? move.row / step.row : move.col / step.col;
        if (times >= 1 && times <= rule->range &&
            !__builtin_mul_overflow(times, step.row, &whole.row) &&
            !__builtin_mul_overflow(times, step.col, &whole.col) && whole.row == move.row &&
            whole.col == move.col)
            return true;
    }
    return false;
}

/* In two halves, as the whole shift may not fit even though its end does. */
static bool slide(int64_t *at, int64_t step, int64_t times) {
    int64_t half;
    return !__builtin_mul_overflow(step, times / 2, &half) &&
           !__builtin_add_overflow(*at, half, at) && !__builtin_add_overflow(*at, half, at) &&
           !__builtin_add_overflow(*at, times % 2 * step, at);
}

static bool play_once(const trial *setup, const hop_run *run, hop_square *at) {
    for (const hop_step *move = run->steps; move < run->steps + run->step_count; move++) {
        if (!is_move(setup, *move) || !slide(&at->row, move->row, 1) ||
            !slide(&at->col, move->col, 1))
            return false;
        if (setup->rows != HOP_UNLIMITED &&
            (at->row < 0 || at->row >= setup->rows || at->col < 0 || at->col >= setup->cols))
            return false;
    }
    return true;
}

static bool play(const trial *setup, const hop_run *run, hop_square *at) {
    hop_square start = *at;
    if (run->repeat < 1 || run->step_count == 0 || !play_once(setup, run, at)) return false;
    return run->repeat == 1 ||
           (slide(&at->row, at->row - start.row, run->repeat - 2) &&
            slide(&at->col, at->col - start.col, run->repeat - 2) && play_once(setup, run, at));
}

void trial_check_route(const trial *setup, const hop_route *route) {
    hop_square at = route->start;
    int64_t moves = 0;
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < route->run_count; i++) {
        const hop_run *run = &route->runs[i];
        is_sound = play(setup, run, &at) && slide(&moves, (int64_t)run->step_count, run->repeat);
    }
    trial_require(is_sound, "an illegal move", setup, route->start, route->goal);
    trial_require(moves == route->moves && at.row == route->goal.row && at.col == route->goal.col,
                  "the runs do not add up", setup, route->start, route->goal);
}

static int64_t outcome(hop_status status, int64_t moves, const hop_error *error) {
    if (status == HOP_OK || status == HOP_UNREACHABLE) return status == HOP_OK ? moves : NO_ROUTE;
    if (error->code != HOP_ERROR_NO_METHOD && error->code != HOP_ERROR_OVERFLOW)
        fail_msg("%s", error->message);
    return error->code == HOP_ERROR_OVERFLOW ? TOO_FAR : REFUSED;
}

int64_t trial_answer(const trial *setup, hop_search *search, hop_square from, hop_square to) {
    hop_error error;
    int64_t moves = 0;
    hop_status status = hop_find_distance(search, hop_only(&from), hop_only(&to), &moves, &error);
    int64_t answer = outcome(status, moves, &error);
    const hop_route *route;
    status = hop_find_route(search, hop_only(&from), hop_only(&to), &route, &error);
    trial_require(answer == outcome(status, route ? route->moves : 0, &error),
                  "the route and the distance differ", setup, from, to);
    if (!route) return answer;
    trial_require(memcmp(&route->start, &from, sizeof from) == 0 &&
                      memcmp(&route->goal, &to, sizeof to) == 0,
                  "the route has other ends", setup, from, to);
    trial_check_route(setup, route);
    return answer;
}

bool used_formula(const hop_search *search) {
    return strcmp(hop_search_engine(search), "formula") == 0;
}

void trial_compare(uint64_t *state, const trial *setup, const fixture *fast, const fixture *plain,
                   int goals, tally *count) {
    enum { NEAR = 12, TRIES = 8 };
    hop_square from = random_square(state, setup, NEAR);
    const hop_map *map;
    assert_int_equal(hop_find_map(plain->search, hop_only(&from), &map, NULL), HOP_OK);
    assert_string_equal(hop_search_engine(plain->search), "plain");
    for (int i = 0; i < goals; i++) {
        hop_square to;
        int32_t expected = HOP_NOT_REACHED;
        /* Most goals are out of a weak piece's reach, so every other one gets more chances. */
        for (int tries = i % 2 ? TRIES : 1; tries > 0 && expected <= 0; tries--) {
            to = random_square(state, setup, NEAR);
            expected = map->distances[to.row * setup->cols + to.col];
        }
        if (expected == 0) continue;
        trial_require(trial_answer(setup, fast->search, from, to) == expected,
                      "the plain engine disagrees", setup, from, to);
        count->asked++;
        count->by_formula += used_formula(fast->search);
        count->reached += used_formula(fast->search) && expected > 0;
    }
}

static void compare_sets(const trial *setup, const fixture *fast, const fixture *plain,
                         hop_squares from, hop_squares to, int64_t cap) {
    hop_search_set_max_moves(fast->search, cap);
    hop_search_set_max_moves(plain->search, cap);
    int64_t expected = -1, moves = -1;
    hop_status status = hop_find_distance(plain->search, from, to, &expected, NULL);
    assert_int_equal(hop_find_distance(fast->search, from, to, &moves, NULL), status);
    assert_int_equal(moves, expected);
    const hop_route *route;
    assert_int_equal(hop_find_route(fast->search, from, to, &route, NULL), status);
    if (!route) return;
    assert_int_equal(route->moves, expected);
    trial_check_route(setup, route);
    bool starts = false, ends = false;
    for (size_t i = 0; i < from.count; i++)
        starts |= memcmp(&from.at[i], &route->start, sizeof(hop_square)) == 0;
    for (size_t i = 0; i < to.count; i++)
        ends |= memcmp(&to.at[i], &route->goal, sizeof(hop_square)) == 0;
    assert_true(starts && ends);
}

void trial_compare_sets(uint64_t *state, const trial *setup, tally *count) {
    enum { MOST = 4 };
    fixture fast = trial_open(setup), plain = trial_open_plain(setup);
    hop_square ends[2 * MOST];
    for (int i = 0; i < 2 * MOST; i++) ends[i] = random_square(state, setup, 12);
    hop_squares from = {ends, (size_t)random_between(state, 1, MOST)};
    hop_squares to = {ends + MOST, (size_t)random_between(state, 1, MOST)};
    int64_t moves = 40;
    hop_status status = hop_find_distance(plain.search, from, to, &moves, NULL);
    int64_t caps[] = {HOP_UNLIMITED, moves, moves > 0 ? moves - 1 : 0, moves / 2};
    for (size_t i = 0; moves > 0 && i < COUNT_OF(caps); i++) {
        compare_sets(setup, &fast, &plain, from, to, caps[i]);
        count->asked++;
        count->by_formula += used_formula(fast.search);
        count->reached += status == HOP_OK && caps[i] >= moves;
    }
    fixture_close(&fast);
    fixture_close(&plain);
}

void tally_print(const tally *count) {
    print_message("%" PRId64 " questions agreed; the formulas answered %" PRId64 ", %" PRId64
                  " of them with a route\n",
                  count->asked, count->by_formula, count->reached);
}
