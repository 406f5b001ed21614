/* Listing shortest routes: the right ones, in the promised order. */
#include <stdlib.h>
#include <string.h>

#include "support/samples.h"
#include "support/test.h"

enum { ROUNDS = THINNED(4000), LONGEST = 128 };

/* The routes must rise strictly in the promised order, be legal, and be as many as were counted. */
typedef struct audit {
    const model *question;
    int64_t moves, routes;
    int64_t last_key[LONGEST];
} audit;

static int64_t place_among(hop_square square, hop_squares set) {
    for (size_t i = 0; i < set.count; i++)
        if (set.at[i].row == square.row && set.at[i].col == square.col) return (int64_t)i;
    fail_msg("the route has a wrong end");
    return -1;
}

/* By the first rule that allows it, then the nearer landing. */
static int64_t rank_of_move(const model *question, hop_square from, hop_square to) {
    model one_rule = *question;
    one_rule.rule_count = 1;
    for (size_t i = 0; i < question->rule_count; i++) {
        one_rule.rules[0] = question->rules[i];
        if (model_allows(&one_rule, from, to))
            return (int64_t)i * MODEL_SQUARES + llabs(to.row - from.row) + llabs(to.col - from.col);
    }
    fail_msg("the route has an illegal move");
    return -1;
}

static bool audit_route(void *context, const hop_route *route) {
    audit *seen = context;
    int64_t key[LONGEST] = {place_among(route->start, model_starts(seen->question))};
    assert_int_equal(route->moves, seen->moves);
    hop_walk walk = hop_walk_begin(route);
    model own = model_from(seen->question, route->start);
    for (hop_square from = walk.at; hop_walk_next(&walk); from = walk.at)
        key[walk.move] = rank_of_move(&own, from, walk.at);
    assert_int_equal(walk.move, seen->moves);
    assert_memory_equal(&walk.at, &route->goal, sizeof walk.at);
    place_among(walk.at, model_goals(seen->question));
    size_t differs = 0;
    while (differs + 1 < LONGEST && key[differs] == seen->last_key[differs]) differs++;
    assert_true(key[differs] > seen->last_key[differs]);
    memcpy(seen->last_key, key, sizeof key);
    seen->routes++;
    return true;
}

TEST(every_route_comes_once_and_in_order) {
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        uint64_t random = seed;
        model question = random_model(&random, 9);
        int32_t distances[MODEL_SQUARES];
        audit seen = {&question, model_solve(&question, distances), .last_key = {-1}};
        fixture opened = fixture_of_model(&question);
        hop_squares from = model_starts(&question), to = model_goals(&question);
        assert_int_equal(hop_each_route(opened.search, from, to, audit_route, &seen, NULL),
                         seen.moves < 0 ? HOP_UNREACHABLE : HOP_OK);
        const hop_count *count = NULL;
        (void)hop_count_routes(opened.search, from, to, &count, NULL);
        assert_int_equal(seen.routes, count ? strtoll(count->digits, NULL, 10) : 0);
        fixture_close(&opened);
    }
}

typedef struct quota {
    int64_t left;
    hop_square goal;
} quota;

static bool take_some(void *context, const hop_route *route) {
    quota *wanted = context;
    assert_memory_equal(&route->goal, &wanted->goal, sizeof route->goal);
    return --wanted->left > 0;
}

TEST(a_vast_number_of_routes_streams_in_fixed_memory) {
    fixture opened = fixture_open(piece_of("wazir"), empty_board(100, 100));
    hop_search_set_max_memory(opened.search, 1 << 19);
    hop_square start = {0, 0};
    for (int64_t routes = 1; routes <= 40000; routes *= 200) {
        quota wanted = {routes, {99, 99}};
        assert_int_equal(hop_each_route(opened.search, hop_only(&start), hop_only(&wanted.goal),
                                        take_some, &wanted, NULL),
                         HOP_OK);
        assert_int_equal(wanted.left, 0);
    }
    fixture_close(&opened);
}

TEST(routes_on_the_plane_keep_their_coordinates) {
    fixture opened = fixture_open(piece_of("knight"), plane_board());
    hop_square start = {-HOP_MAX_COORDINATE, 5000000000};
    quota wanted = {100, {start.row + 2, start.col + 2}};
    assert_int_equal(hop_each_route(opened.search, hop_only(&start), hop_only(&wanted.goal),
                                    take_some, &wanted, NULL),
                     HOP_OK);
    assert_int_equal(100 - wanted.left, 54);
    fixture_close(&opened);
}

TEST(a_route_of_a_million_moves_needs_no_stack) {
    fixture opened = fixture_open(piece_of("wazir"), empty_board(1, 1000001));
    hop_square start = {0, 0};
    quota wanted = {2, {0, 1000000}};
    assert_int_equal(hop_each_route(opened.search, hop_only(&start), hop_only(&wanted.goal),
                                    take_some, &wanted, NULL),
                     HOP_OK);
    assert_int_equal(wanted.left, 1);
    fixture_close(&opened);
}

TEST(a_missing_visitor_is_an_error) {
    fixture opened = fixture_open(piece_of("wazir"), empty_board(2, 2));
    hop_square square = {0, 0};
    hop_error error;
    assert_int_equal(
        hop_each_route(opened.search, hop_only(&square), hop_only(&square), NULL, NULL, &error),
        HOP_INVALID);
    assert_int_equal(error.code, HOP_ERROR_ARGUMENT);
    fixture_close(&opened);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_route_comes_once_and_in_order),
        cmocka_unit_test(a_vast_number_of_routes_streams_in_fixed_memory),
        cmocka_unit_test(routes_on_the_plane_keep_their_coordinates),
        cmocka_unit_test(a_route_of_a_million_moves_needs_no_stack),
        cmocka_unit_test(a_missing_visitor_is_an_error)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
