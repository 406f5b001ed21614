/* What a game does with one workspace: it asks again and again, often about the last answer. */
#include <string.h>

#include "support/samples.h"
#include "support/test.h"

enum { SIDE = 40 };

static const hop_route *route_between(hop_search *search, const hop_square *from,
                                      const hop_square *to) {
    const hop_route *route = NULL;
    assert_int_equal(hop_find_route(search, hop_only(from), hop_only(to), &route, NULL), HOP_OK);
    return route;
}

/* The formulas begin a nightrider's route, and often give up and leave it to a search. */
TEST(a_route_may_supply_the_next_ends) {
    fixture opened = fixture_open(piece_of("nightrider"), empty_board(SIDE, SIDE));
    int searched = 0;
    for (int64_t i = 1; i < (int64_t)SIDE * SIDE; i += 3) {
        const hop_square home = {0, 0}, away = {i / SIDE, i % SIDE};
        int64_t moves = distance_between(opened.search, away, home);
        const hop_route *route = route_between(opened.search, &home, &away);
        route = route_between(opened.search, &route->goal, &route->start);
        assert_int_equal(route->moves, moves);
        assert_memory_equal(&route->start, &away, sizeof away);
        assert_memory_equal(&route->goal, &home, sizeof home);
        searched += strcmp(hop_search_engine(opened.search), "formula") != 0;
    }
    assert_true(searched > 0);
    fixture_close(&opened);
}

static bool count_route(void *context, const hop_route *route) {
    *(int64_t *)context += route->moves > 0;
    return true;
}

TEST(a_map_may_supply_the_next_ends) {
    fixture opened = fixture_open(piece_of("wazir"), plane_board());
    const hop_square centre = {0, 0};
    const hop_map *map = NULL;
    const hop_count *count = NULL;
    int64_t routes = 0;
    hop_search_set_max_moves(opened.search, 2);
    assert_int_equal(hop_find_map(opened.search, hop_only(&centre), &map, NULL), HOP_OK);
    hop_search_set_max_moves(opened.search, HOP_UNLIMITED);
    assert_int_equal(hop_each_route(opened.search, hop_only(&map->origin), hop_only(&centre),
                                    count_route, &routes, NULL),
                     HOP_OK);
    assert_int_equal(routes, 6);

    hop_search_set_max_moves(opened.search, 2);
    assert_int_equal(hop_find_map(opened.search, hop_only(&centre), &map, NULL), HOP_OK);
    hop_search_set_max_moves(opened.search, HOP_UNLIMITED);
    assert_int_equal(
        hop_count_routes(opened.search, hop_only(&centre), hop_only(&map->origin), &count, NULL),
        HOP_OK);
    assert_string_equal(count->digits, "6");
    fixture_close(&opened);
}

/* Tables pass from one empty board to the next, where some leaps may no longer fit. */
TEST(a_route_does_not_depend_on_earlier_boards) {
    static const char *const pieces[] = {"knight", "death-knight", "zebra", "NW", "nightrider"};
    static const int64_t sides[][2] = {{100, 100}, {99, 100}, {2, 901},  {3, 700}, {700, 3},
                                       {40, 77},   {5, 5},    {300, 41}, {2, 600}, {64, 64}};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        fixture used = fixture_open(piece_of(pieces[i]), plane_board());
        for (size_t k = 0; k < 3 * COUNT_OF(sides); k++) {
            const int64_t *size = sides[k % COUNT_OF(sides)];
            const hop_square start = {0, (int64_t)k % 3}, goal = {size[0] - 1, size[1] - 1};
            fixture fresh = fixture_open(piece_of(pieces[i]), empty_board(size[0], size[1]));
            hop_search_set_board(used.search, fresh.board);
            const hop_route *found = NULL, *expected = NULL;
            assert_int_equal(
                hop_find_route(used.search, hop_only(&start), hop_only(&goal), &found, NULL),
                hop_find_route(fresh.search, hop_only(&start), hop_only(&goal), &expected, NULL));
            assert_string_equal(hop_search_engine(used.search), hop_search_engine(fresh.search));
            if (found && expected) {
                assert_int_equal(found->moves, expected->moves);
                assert_int_equal(found->run_count, expected->run_count);
            }
            fixture_close(&fresh);
        }
        fixture_close(&used);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_route_may_supply_the_next_ends),
                                       cmocka_unit_test(a_map_may_supply_the_next_ends),
                                       cmocka_unit_test(a_route_does_not_depend_on_earlier_boards)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
