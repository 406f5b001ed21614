/* A start or goal that cannot serve is an error that names it, and never "unreachable". */
#include "support/samples.h"
#include "support/test.h"

static const hop_square corner = {0, 0}, blocker = {0, 1}, gap = {0, 2}, occupied = {1, 0},
                        open_square = {1, 2};

static fixture king_among_cells(void) {
    const uint8_t cells[] = {HOP_CELL_FREE,     HOP_CELL_BLOCKER, HOP_CELL_GAP,
                             HOP_CELL_OCCUPIED, HOP_CELL_FREE,    HOP_CELL_FREE};
    hop_board *board = NULL;
    assert_int_equal(hop_board_from_cells(2, 3, cells, 3, &board, NULL), HOP_OK);
    return fixture_open(piece_of("king"), board);
}

static hop_error refusal(hop_search *search, hop_squares from, hop_squares to) {
    hop_error error;
    const hop_route *route = &(hop_route){0};
    assert_int_equal(hop_find_route(search, from, to, &route, &error), HOP_INVALID);
    assert_null(route);
    return error;
}

TEST(each_bad_end_has_its_code_and_square) {
    const struct {
        hop_square from, to;
        bool blames_start;
        hop_error_code code;
    } cases[] = {{{2, 0}, corner, true, HOP_ERROR_OFF_BOARD},
                 {{INT64_MIN, 0}, corner, true, HOP_ERROR_OFF_BOARD},
                 {corner, {0, 3}, false, HOP_ERROR_OFF_BOARD},
                 {corner, {0, -1}, false, HOP_ERROR_OFF_BOARD},
                 {blocker, corner, true, HOP_ERROR_START_NOT_FREE},
                 {gap, corner, true, HOP_ERROR_START_NOT_FREE},
                 {corner, blocker, false, HOP_ERROR_GOAL_BLOCKED},
                 {corner, occupied, false, HOP_ERROR_GOAL_BLOCKED},
                 {corner, gap, false, HOP_ERROR_GOAL_IN_GAP}};
    fixture opened = king_among_cells();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hop_error error = refusal(opened.search, hop_only(&cases[i].from), hop_only(&cases[i].to));
        assert_int_equal(error.code, cases[i].code);
        assert_memory_equal(&error.square, cases[i].blames_start ? &cases[i].from : &cases[i].to,
                            sizeof error.square);
    }
    assert_int_equal(distance_between(opened.search, corner, open_square), 2);
    fixture_close(&opened);
}

TEST(empty_sets_and_negative_caps_are_refused) {
    fixture opened = king_among_cells();
    const hop_squares none = {0}, one = hop_only(&corner);
    assert_int_equal(refusal(opened.search, none, one).code, HOP_ERROR_ARGUMENT);
    assert_int_equal(refusal(opened.search, one, none).code, HOP_ERROR_ARGUMENT);
    hop_search_set_max_moves(opened.search, -1);
    assert_int_equal(refusal(opened.search, one, one).code, HOP_ERROR_ARGUMENT);
    fixture_close(&opened);
}

TEST(a_piece_may_start_and_a_blocker_may_be_captured) {
    fixture opened = king_among_cells();
    assert_int_equal(distance_between(opened.search, occupied, open_square), 2);
    assert_int_equal(distance_between(opened.search, occupied, occupied), 0);
    hop_search_set_capture(opened.search, true);
    assert_int_equal(distance_between(opened.search, corner, blocker), 1);
    assert_int_equal(refusal(opened.search, hop_only(&corner), hop_only(&gap)).code,
                     HOP_ERROR_GOAL_IN_GAP);
    fixture_close(&opened);
}

TEST(a_piece_with_no_moves_stays_where_it_is) {
    hop_piece *piece = NULL;
    assert_int_equal(hop_piece_from_steps(NULL, 0, &piece, NULL), HOP_OK);
    fixture opened = fixture_open(piece, empty_board(20, 20));
    assert_int_equal(distance_between(opened.search, corner, corner), 0);
    const hop_reason *reason;
    assert_int_equal(
        hop_find_reason(opened.search, hop_only(&corner), hop_only(&open_square), &reason, NULL),
        HOP_OK);
    assert_int_equal(reason->proof, HOP_PROOF_NO_MOVES);
    const hop_map *map;
    assert_int_equal(hop_find_map(opened.search, hop_only(&corner), &map, NULL), HOP_OK);
    assert_int_equal(map->farthest, 0);
    fixture_close(&opened);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bad_end_has_its_code_and_square),
        cmocka_unit_test(empty_sets_and_negative_caps_are_refused),
        cmocka_unit_test(a_piece_may_start_and_a_blocker_may_be_captured),
        cmocka_unit_test(a_piece_with_no_moves_stays_where_it_is)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
