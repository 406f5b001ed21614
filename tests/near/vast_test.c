/* Short questions on boards that no search could cover, through the public calls. */
#include <string.h>

#include "near/planted.h"
#include "support/test.h"

#define PLANE HOP_UNLIMITED
#define FAR INT64_C(1000000000000)

static effort asked;

static void assert_answered(const planted *question) {
    fixture opened = fixture_of_planted(question);
    hop_search_set_max_memory(opened.search, (size_t)256 << 20);
    hop_squares from = hop_only(&question->start), to = hop_only(&question->goal);
    const hop_route *route = NULL;
    int64_t moves = 0;
    hop_error error = {.message = "it is called unreachable"};
    if (hop_find_distance(opened.search, from, to, &moves, &error) != HOP_OK ||
        hop_find_route(opened.search, from, to, &route, &error) != HOP_OK)
        fail_planted(question, error.message);
    else if (moves > question->moves || route->moves != moves || !planted_allows(question, route))
        fail_planted(question, "the route is too long or illegal");
    fixture_close(&opened);
}

TEST(no_route_of_up_to_four_moves_is_refused) {
    static const int64_t sides[][2] = {{PLANE, PLANE},   {PLANE, PLANE},
                                       {FAR, FAR},       {7, FAR},
                                       {100000, 100000}, {HOP_MAX_SIDE, HOP_MAX_SIDE}};
    uint64_t random = asked.seed;
    for (int64_t i = 0; i < THINNED(1500) * asked.scale; i++) {
        const int64_t *side = sides[i % (int64_t)COUNT_OF(sides)];
        planted question = plant(&random, side[0], side[1]);
        assert_answered(&question);
    }
}

typedef struct known {
    const char *piece;
    int64_t side;
    hop_square from, to, blockers[4];
    size_t blocker_count;
    int64_t moves;      /* -1 if unreachable */
    const char *routes; /* "endless", or NULL if they are not counted */
} known;

static fixture fixture_of_known(const known *question) {
    hop_board *bare =
        question->side == PLANE ? plane_board() : empty_board(question->side, question->side);
    hop_board *board = NULL;
    hop_squares blockers = {question->blockers, question->blocker_count};
    assert_int_equal(hop_board_with_cells(bare, blockers, HOP_CELL_BLOCKER, &board, NULL), HOP_OK);
    hop_board_free(bare);
    return fixture_open(piece_of(question->piece), board);
}

static bool stop_listing(void *context, const hop_route *route) {
    *(int64_t *)context = route->moves;
    return false;
}

static void assert_counted(hop_search *search, const known *question) {
    hop_squares from = hop_only(&question->from), to = hop_only(&question->to);
    const hop_count *count = NULL;
    hop_error error;
    hop_status status = hop_count_routes(search, from, to, &count, &error);
    bool is_endless = strcmp(question->routes, "endless") == 0;
    assert_int_equal(status, is_endless ? HOP_LIMIT : HOP_OK);
    if (is_endless)
        assert_int_equal(error.code, HOP_ERROR_OVERFLOW);
    else
        assert_string_equal(count->digits, question->routes);
    bool is_listed = !is_endless && strlen(question->routes) < 6;
    int64_t moves = 0;
    assert_int_equal(hop_each_route(search, from, to, stop_listing, &moves, &error),
                     is_listed ? HOP_OK : HOP_LIMIT);
    assert_int_equal(moves, is_listed ? question->moves : 0);
}

TEST(known_answers_take_little_memory) {
    static const known questions[] = {
        {"rook", PLANE, {0, 0}, {0, 2}, {{5, 5}}, 1, 1, "1"},
        {"fRW", PLANE, {0, 0}, {2, 2}, .moves = 4, "6"},
        {"rook", 100000, {0, 0}, {5, 5}, .moves = 2, "2"},
        {"nightrider", PLANE, {0, 0}, {1, 2}, .moves = 1, "1"},
        {"queen", 20000, {0, 0}, {1, 2}, .moves = 2, "7"},
        /* Out to any other row, along it, and back. */
        {"rook", FAR, {0, 0}, {0, 5}, {{0, 3}}, 1, 3, "999999999999"},
        {"rook", FAR, {0, 0}, {0, 5}, {{0, 3}, {77, 2}}, 2, 3, "999999999998"},
        {"rook", PLANE, {0, 0}, {0, 5}, {{0, 3}}, 1, 3, "endless"},
        {"fsRbW", PLANE, {0, 0}, {0, 5}, {{0, 3}}, 1, 3, "2"},
        {"(1000000,1)", PLANE, {0, 0}, {0, 4}, {{5, 5}}, 1, 4, "6"},
        {"moves:1,2/2,-1/-1,0+", PLANE, {0, 0}, {7, 7}, .moves = 9},
        /* No three rides along the row pass the pair of blockers. */
        {"sRsDDvW",
         PLANE,
         {0, 0},
         {0, 2 * FAR},
         {{0, FAR}, {0, FAR + 1}, {1, 0}, {-1, 0}},
         4,
         4,
         NULL},
        {"wazir", 40000, {5, 5}, {0, 0}, {{0, 1}, {1, 0}}, 2, -1, NULL},
        {"knight", PLANE, {0, 0}, {800, 800}, {{1, 2}}, 1, 534, NULL}};
    for (const known *question = questions; question < questions + COUNT_OF(questions);
         question++) {
        fixture opened = fixture_of_known(question);
        hop_search_set_max_memory(opened.search, (size_t)200 << 20);
        assert_int_equal(distance_between(opened.search, question->from, question->to),
                         question->moves);
        if (question->routes) assert_counted(opened.search, question);
        fixture_close(&opened);
    }
}

TEST(one_move_repeated_is_preferred) {
    known question = {"R1000", PLANE, {0, 0}, {0, 2700}, {{5, 5}}, .blocker_count = 1};
    fixture opened = fixture_of_known(&question);
    const hop_route *route = NULL;
    assert_int_equal(hop_find_route(opened.search, hop_only(&question.from), hop_only(&question.to),
                                    &route, NULL),
                     HOP_OK);
    assert_int_equal(route->moves, 3);
    for (hop_walk walk = hop_walk_begin(route); hop_walk_next(&walk);)
        assert_int_equal(walk.at.col, 900 * walk.move);
    fixture_close(&opened);
}

int main(int argc, char **argv) {
    asked = effort_of(argc, argv);
    const struct CMUnitTest tests[] = {cmocka_unit_test(known_answers_take_little_memory),
                                       cmocka_unit_test(one_move_repeated_is_preferred),
                                       cmocka_unit_test(no_route_of_up_to_four_moves_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
