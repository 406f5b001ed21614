/* Pieces from step lists and from rules, their limits, and the Betza written for them. */
#include <string.h>

#include "expect.h"
#include "support/samples.h"
#include "support/test.h"

TEST(steps_keep_their_order_and_direction) {
    assert_rules("moves:0,2/-2,-1/1,1+/0,2", "0,2 -2,-1 1,1+");
    assert_rules("Moves: (\u22122, +1) / (0,1)+ ", "-2,1 0,1+");
}

TEST(faults_in_steps_point_at_their_place) {
    static const struct {
        const char *text;
        int64_t column;
    } cases[] = {{"moves:", 7},         {"moves:1", 8},      {"moves:1,2/", 11},
                 {"moves:1,2 2,1", 11}, {"moves:1,2,3", 10}, {"moves:(1,2", 11}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(assert_refused(cases[i].text, HOP_ERROR_STEP, "ROW,COL").column,
                         cases[i].column);
    assert_int_equal(assert_refused("moves:1,2/0,0", HOP_ERROR_STEP, "nowhere").column, 11);
    assert_refused("1,2/2,1", HOP_ERROR_STEP, "follow 'moves:'");
    assert_refused("move:1,2", HOP_ERROR_STEP, "follow 'moves:'");
}

TEST(bad_rules_are_refused) {
    static const hop_rule bad[] = {
        {{0, 0}, 1, 0},
        {{1, 0}, 0, 0},
        {{1, 0}, 1, HOP_RULE_MOVE_ONLY | HOP_RULE_CAPTURE_ONLY},
        {{1, 0}, 2, HOP_RULE_CANNON | HOP_RULE_GRASSHOPPER},
        {{1, 0}, 1, 32},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        hop_piece *piece;
        hop_error error;
        assert_int_equal(hop_piece_from_rules(&bad[i], 1, &piece, &error), HOP_INVALID);
        assert_int_equal(error.code, HOP_ERROR_STEP);
        assert_null(piece);
    }
}

TEST(a_piece_may_have_no_moves) {
    hop_piece *piece;
    assert_int_equal(hop_piece_from_steps(NULL, 0, &piece, NULL), HOP_OK);
    assert_string_equal(hop_piece_betza(piece), "");
    size_t count = 1;
    assert_non_null(hop_piece_rules(piece, &count));
    assert_int_equal(count, 0);
    hop_piece_free(piece);
}

TEST(leaps_have_a_limit) {
    assert_rules("moves:-1000000,1000000", "-1000000,1000000");
    assert_refused("moves:0,-1000001", HOP_ERROR_PIECE_LIMIT, "1000000");
    assert_refused("(1000001,1)", HOP_ERROR_PIECE_LIMIT, "1000000");
    assert_refused("(99999999999999999999,1)", HOP_ERROR_PIECE_LIMIT, "1000000");
    hop_piece *piece;
    assert_int_equal(hop_piece_from_steps(&(hop_step){INT64_MIN, 0}, 1, &piece, NULL), HOP_LIMIT);
}

TEST(steps_have_a_limit) {
    static hop_step steps[HOP_MAX_RULES + 1];
    for (int64_t i = 0; i <= HOP_MAX_RULES; i++) steps[i] = (hop_step){i / 256 + 1, i % 256};
    hop_piece *piece;
    hop_error error;
    assert_int_equal(hop_piece_from_steps(steps, HOP_MAX_RULES + 1, &piece, &error), HOP_LIMIT);
    assert_non_null(strstr(error.message, "65536"));
    assert_int_equal(hop_piece_from_steps(steps, HOP_MAX_RULES, &piece, &error), HOP_OK);
    hop_piece *copy = piece_of(hop_piece_betza(piece));
    size_t count;
    (void)hop_piece_rules(copy, &count);
    assert_int_equal(count, HOP_MAX_RULES);
    hop_piece_free(copy);
    hop_piece_free(piece);
}

TEST(notation_has_a_limit) {
    static char text[HOP_MAX_NOTATION + 2] = "fW";
    memset(text + 2, ' ', HOP_MAX_NOTATION - 2);
    assert_rules(text, "-1,0");
    text[HOP_MAX_NOTATION] = ' ';
    assert_refused(text, HOP_ERROR_TEXT_LIMIT, "1048576");
}

TEST(written_betza_is_the_familiar_one) {
    static const char *const cases[][2] = {
        {"moves:-2,-1/-2,1/0,-2/0,2/2,-1/2,1", "vNsD"},
        {"moves:1,1+/1,-1+/-1,1+/-1,-1+", "B"},
        {"moves:-2,1+", "rfN0"},
        {"moves:4,0/-4,0", "v(4,0)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hop_piece *piece = piece_of(cases[i][0]);
        assert_string_equal(hop_piece_betza(piece), cases[i][1]);
        hop_piece_free(piece);
    }
}

static void assert_round_trip(const hop_rule *rules, size_t count) {
    hop_piece *piece;
    assert_int_equal(hop_piece_from_rules(rules, count, &piece, NULL), HOP_OK);
    assert_same_piece(piece, hop_piece_betza(piece));
    hop_piece_free(piece);
}

TEST(every_subset_of_an_atom_reads_back) {
    static const char *const atoms[] = {"W", "F", "N", "R", "B3", "N0", "(4,1)", "(5,5)0"};
    for (size_t i = 0; i < COUNT_OF(atoms); i++) {
        hop_piece *whole = piece_of(atoms[i]);
        size_t count;
        const hop_rule *rules = hop_piece_rules(whole, &count);
        for (unsigned subset = 1; subset < 1U << count; subset++) {
            hop_rule chosen[8];
            size_t size = 0;
            for (size_t k = 0; k < count; k++)
                if (subset >> k & 1) chosen[size++] = rules[k];
            assert_round_trip(chosen, size);
        }
        hop_piece_free(whole);
    }
}

/* Side by side, these terms would spell a rider or a name. */
TEST(written_terms_do_not_run_together) {
    static const char *const texts[] = {"N N0", "fN N2",  "(4,1) (4,1)3",
                                        "R R4", "cW0AF0", "CW0AF0"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        hop_piece *piece = piece_of(texts[i]);
        size_t count;
        const hop_rule *rules = hop_piece_rules(piece, &count);
        assert_round_trip(rules, count);
        hop_piece_free(piece);
    }
}

TEST(random_rules_read_back) {
    static const uint32_t ways[] = {0, HOP_RULE_LAME, HOP_RULE_CANNON, HOP_RULE_GRASSHOPPER};
    uint64_t seed = 7;
    for (int round = 0; round < THINNED(2000); round++) {
        hop_rule rules[24];
        size_t count = (size_t)random_between(&seed, 1, COUNT_OF(rules));
        for (hop_rule *rule = rules; rule < rules + count; rule++) {
            rule->step.row = random_between(&seed, -4, 4);
            rule->step.col = random_between(&seed, rule->step.row ? -2 : 1, 2);
            rule->range = random_between(&seed, 1, 3);
            if (rule->range == 3) rule->range = HOP_UNLIMITED;
            rule->flags = ways[random_between(&seed, 0, rule->range > 1 ? 3 : 1)];
            rule->flags |= (uint32_t)random_between(&seed, 0, HOP_RULE_CAPTURE_ONLY);
        }
        assert_round_trip(rules, count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_keep_their_order_and_direction),
        cmocka_unit_test(faults_in_steps_point_at_their_place),
        cmocka_unit_test(bad_rules_are_refused),
        cmocka_unit_test(a_piece_may_have_no_moves),
        cmocka_unit_test(leaps_have_a_limit),
        cmocka_unit_test(steps_have_a_limit),
        cmocka_unit_test(notation_has_a_limit),
        cmocka_unit_test(written_betza_is_the_familiar_one),
        cmocka_unit_test(every_subset_of_an_atom_reads_back),
        cmocka_unit_test(written_terms_do_not_run_together),
        cmocka_unit_test(random_rules_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
