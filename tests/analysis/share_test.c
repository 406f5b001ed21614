/* A piece's share of the plane. */
#include "support/samples.h"
#include "support/test.h"

TEST(known_shares) {
    static const struct {
        const char *piece;
        hop_share share;
    } known[] = {
        {"knight", {1, 1, false}},      {"bishop", {1, 2, false}}, {"death-knight", {1, 4, false}},
        {"alfil", {1, 8, false}},       {"vR", {0, 1, false}},     {"pawn", {0, 1, true}},
        {"grasshopper", {0, 1, false}}, {"pao", {1, 1, false}},    {"fsW", {1, 2, true}},
        {"frW", {1, 4, true}},          {"fF", {1, 8, true}},      {"shogi-knight", {1, 32, true}}};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        hop_piece *piece = piece_of(known[i].piece);
        hop_share share;
        assert_int_equal(hop_piece_share(piece, &share, NULL), HOP_OK);
        assert_int_equal(share.numerator, known[i].share.numerator);
        assert_int_equal(share.denominator, known[i].share.denominator);
        assert_int_equal(share.one_way, known[i].share.one_way);
        hop_piece_free(piece);
    }
}

enum { SIDE = 201, CENTRE = SIDE / 2 };

static int64_t squares_reached(hop_search *search) {
    hop_square centre = {CENTRE, CENTRE};
    const hop_histogram *histogram = NULL;
    assert_int_equal(hop_find_histogram(search, hop_only(&centre), &histogram, NULL), HOP_OK);
    int64_t reached = 0;
    for (size_t i = 0; i < histogram->count; i++) reached += histogram->squares[i];
    return reached;
}

TEST(a_large_board_comes_close_to_the_share) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        uint64_t random = seed;
        model question = random_model(&random, 1);
        hop_piece *piece = NULL;
        size_t count = (question.rule_count + 2) / 3 + 1;
        if (count > question.rule_count) continue;
        assert_int_equal(hop_piece_from_rules(question.rules, count, &piece, NULL), HOP_OK);
        fixture opened = fixture_open(piece, empty_board(SIDE, SIDE));
        hop_share share;
        assert_int_equal(hop_piece_share(piece, &share, NULL), HOP_OK);
        /* They differ only along the edges of the board and of the piece's fan. */
        int64_t expected = share.numerator * SIDE * SIDE / share.denominator;
        int64_t slack = SIDE + expected / 8;
        assert_in_range(squares_reached(opened.search) + slack, expected, expected + 2 * slack);
        bool one_way = false;
        for (const hop_rule *rule = question.rules; rule < question.rules + count; rule++) {
            hop_square centre = {CENTRE, CENTRE};
            hop_square next = {CENTRE + rule->step.row, CENTRE + rule->step.col};
            one_way |= distance_between(opened.search, centre, next) > 0 &&
                       distance_between(opened.search, next, centre) < 0;
        }
        assert_int_equal(share.one_way, one_way);
        fixture_close(&opened);
    }
}

TEST(a_fraction_that_does_not_fit_is_refused) {
    hop_piece *piece = piece_of("moves:1000000,0/0,1000000");
    hop_share share;
    hop_error error;
    assert_int_equal(hop_piece_share(piece, &share, &error), HOP_OK);
    assert_int_equal(share.denominator, 4000000000000);
    hop_piece_free(piece);
    piece = piece_of("moves:999983,17/-13,999979");
    assert_int_equal(hop_piece_share(piece, &share, &error), HOP_LIMIT);
    assert_int_equal(error.code, HOP_ERROR_OVERFLOW);
    hop_piece_free(piece);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(known_shares),
                                       cmocka_unit_test(a_large_board_comes_close_to_the_share),
                                       cmocka_unit_test(a_fraction_that_does_not_fit_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
