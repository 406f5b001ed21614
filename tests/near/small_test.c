/* On boards small enough to search, src/lib/near is asked directly and compared with the naive
 * model and with the plain kernel. */
#include <stdlib.h>

#include "base/geometry.h"
#include "lib/near/near.h"
#include "near/planted.h"
#include "support/test.h"

static effort asked;
static hop_near kept;
static hop_context lent = {.budget.limit = SIZE_MAX};

static hop_near_answer solve(hop_near_question question, hop_near_want want) {
    hop_near_answer answer;
    question.want = want;
    question.most_work = HOP_UNLIMITED;
    assert_int_equal(hop_near_solve(&kept, &question, &lent, &answer, NULL), HOP_OK);
    return answer;
}

/* ---- The model ---- */

static hop_square square_at(const model *question, int64_t index) {
    return (hop_square){index / question->cols, index % question->cols};
}

static bool is_goal(const model *question, hop_square square) {
    for (size_t i = 0; i < question->goal_count; i++)
        if (hop_same_square(question->goals[i], square)) return true;
    return false;
}

static model with_one_start(const model *question, size_t start) {
    model alone = *question;
    alone.starts[0] = question->starts[start];
    alone.start_count = 1;
    return alone;
}

/* The routes of exactly `moves` from the model's one start, none being shorter. */
static int64_t model_count(const model *alone, int64_t moves) {
    int32_t distances[MODEL_SQUARES];
    int64_t routes[MODEL_SQUARES] = {0}, squares = alone->rows * alone->cols, total = 0;
    if (model_solve(alone, distances) != moves) return 0;
    routes[alone->starts[0].row * alone->cols + alone->starts[0].col] = 1;
    for (int32_t wave = 0; wave < moves; wave++)
        for (int64_t i = 0; i < squares; i++)
            for (int64_t k = 0; k < squares && distances[i] == wave; k++)
                if (distances[k] == wave + 1 &&
                    model_allows(alone, square_at(alone, i), square_at(alone, k)))
                    routes[k] += routes[i];
    for (int64_t i = 0; i < squares; i++)
        if (is_goal(alone, square_at(alone, i))) total += routes[i];
    return total;
}

static void assert_legal(const model *question, const hop_piece *piece,
                         const hop_near_route *route) {
    model alone = with_one_start(question, route->start);
    hop_step moves[HOP_NEAR_MOVES];
    hop_square at = alone.starts[0];
    for (size_t i = 0, count = hop_near_moves(piece, route, moves); i < count; i++) {
        hop_square next = hop_square_after(at, moves[i], 1);
        assert_true(model_allows(&alone, at, next));
        at = next;
    }
    assert_true(is_goal(&alone, at));
}

/* Returns the distance, or -1. */
static int64_t compare_with_model(const model *question) {
    int64_t nearest = -1, routes = 0;
    for (size_t i = 0; i < question->start_count; i++) {
        model alone = with_one_start(question, i);
        int32_t distances[MODEL_SQUARES];
        int64_t moves = model_solve(&alone, distances);
        if (moves == 0) return -1;
        bool is_repeated = false;
        for (size_t k = 0; k < i; k++)
            is_repeated |= hop_same_square(question->starts[k], alone.starts[0]);
        if (moves < 0 || is_repeated || (nearest >= 0 && moves > nearest)) continue;
        routes = (moves == nearest ? routes : 0) + model_count(&alone, moves);
        nearest = moves;
    }
    hop_piece *piece = NULL;
    assert_int_equal(hop_piece_from_rules(question->rules, question->rule_count, &piece, NULL),
                     HOP_OK);
    hop_board *board = sparse_board_of(question);
    hop_near_answer answer =
        solve((hop_near_question){piece, board, model_starts(question), model_goals(question),
                                  question->capture, .max_moves = question->max_moves},
              HOP_NEAR_COUNT);
    assert_true(answer.is_settled);
    assert_int_equal(answer.moves, hop_max(nearest, 0));
    assert_int_equal(hop_narrow(answer.count), routes);
    if (nearest > 0) assert_legal(question, piece, &answer.route);
    hop_board_free(board);
    hop_piece_free(piece);
    return nearest;
}

TEST(distances_routes_and_counts_are_the_models) {
    uint64_t random = asked.seed;
    int64_t longer = 0;
    for (int64_t i = 0; i < THINNED(6000) * asked.scale; i++) {
        model question = random_model(&random, 12);
        question.max_moves = hop_min(question.max_moves, 5);
        longer += compare_with_model(&question) >= 3;
    }
    assert_true(longer > THINNED(50) * asked.scale);
}

/* ---- The plain kernel, with room for long rides ---- */

typedef struct listing {
    const hop_piece *piece;
    const hop_near_answer *answer;
    int64_t seen;
    bool differs;
} listing;

static bool compare_listed(void *context, const hop_route *route) {
    listing *list = context;
    hop_step moves[HOP_NEAR_MOVES];
    if (list->seen == hop_narrow(list->answer->count)) return !(list->differs = true);
    (void)hop_near_moves(list->piece, &list->answer->list[list->seen++], moves);
    hop_walk walk = hop_walk_begin(route);
    for (hop_square from = walk.at; hop_walk_next(&walk); from = walk.at)
        list->differs |= !hop_same_step(hop_step_between(from, walk.at), moves[walk.move - 1]);
    return true;
}

static void compare_with_search(const planted *question) {
    fixture opened = fixture_of_planted(question);
    assert_int_equal(hop_search_set_kernel(opened.search, "plain", NULL), HOP_OK);
    hop_squares from = hop_only(&question->start), to = hop_only(&question->goal);
    const hop_count *count = NULL;
    assert_int_equal(hop_count_routes(opened.search, from, to, &count, NULL), HOP_OK);
    int64_t routes = strtoll(count->digits, NULL, 10);
    hop_near_question near = {opened.piece, opened.board,      from,
                              to,           question->capture, .max_moves = HOP_UNLIMITED};
    hop_near_answer answer = solve(near, HOP_NEAR_COUNT);
    if (!answer.is_settled || answer.moves != count->moves || hop_narrow(answer.count) != routes)
        fail_planted(question, "the count differs");
    if (routes < 5000) {
        answer = solve(near, HOP_NEAR_LIST);
        listing list = {opened.piece, &answer, 0, false};
        assert_int_equal(hop_each_route(opened.search, from, to, compare_listed, &list, NULL),
                         HOP_OK);
        if (list.differs || list.seen != hop_narrow(answer.count))
            fail_planted(question, "the lists differ");
    }
    fixture_close(&opened);
}

TEST(counts_and_lists_are_those_of_a_search) {
    uint64_t random = asked.seed;
    for (int64_t i = 0; i < THINNED(1500) * asked.scale; i++) {
        int64_t rows = random_between(&random, 1, i % 4 ? 200 : 6);
        planted question = plant(&random, rows, random_between(&random, 20, 200));
        compare_with_search(&question);
    }
}

int main(int argc, char **argv) {
    asked = effort_of(argc, argv);
    const struct CMUnitTest tests[] = {cmocka_unit_test(distances_routes_and_counts_are_the_models),
                                       cmocka_unit_test(counts_and_lists_are_those_of_a_search)};
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    hop_near_release(&kept, &lent.budget);
    return failed;
}
