/* Random riders against the plain engine. `test_huge_riders SCALE SEED` makes a longer run. */
#include "huge/trial.h"
#include "support/test.h"

enum { STARTS = 2, GOALS = 25 };

static void add_two_way(trial *piece, hop_step step) {
    trial_add(piece, step, HOP_UNLIMITED);
    trial_add(piece, (hop_step){-step.row, -step.col}, HOP_UNLIMITED);
}

static void add_leaps(uint64_t *state, trial *piece, int64_t most) {
    for (int64_t count = random_between(state, 0, most); count > 0; count--)
        trial_add(piece, random_step(state, 3), 1);
}

static void compare(uint64_t *state, trial *setup, int64_t least_rows, int64_t most_rows,
                    tally *count) {
    int64_t across = random_between(state, least_rows, most_rows);
    int64_t along = 1024 / across + random_between(state, 1, 40);
    bool is_upright = random_between(state, 0, 1);
    setup->rows = is_upright ? along : across;
    setup->cols = is_upright ? across : along;
    fixture fast = trial_open(setup), plain = trial_open_plain(setup);
    for (int i = 0; i < STARTS; i++) trial_compare(state, setup, &fast, &plain, GOALS, count);
    fixture_close(&fast);
    fixture_close(&plain);
}

TEST(anything_that_holds_a_rook) {
    uint64_t random = trial_seed;
    tally count = {0};
    for (int64_t round = 0; round < THINNED(20) * trial_scale; round++) {
        trial setup = {.rule_count = 0};
        add_two_way(&setup, (hop_step){0, 1});
        add_two_way(&setup, (hop_step){1, 0});
        trial_add(&setup, random_step(&random, 2), round % 2 ? HOP_UNLIMITED : 3);
        add_leaps(&random, &setup, 4);
        compare(&random, &setup, 1, round % 4 ? 40 : 2, &count);
    }
    tally_print(&count);
    assert_int_equal(count.reached, count.asked);
}

TEST(the_bishop_on_every_rectangle) {
    uint64_t random = trial_seed;
    tally count = {0};
    for (int64_t round = 0; round < THINNED(80) * trial_scale; round++) {
        trial setup = {.rule_count = 0};
        add_two_way(&setup, (hop_step){1, 1});
        add_two_way(&setup, (hop_step){1, -1});
        compare(&random, &setup, round % 40 + 1, round % 40 + 1, &count);
    }
    tally_print(&count);
    assert_int_equal(count.by_formula, count.asked);
}

TEST(rides_that_cross_a_strip_become_leaps) {
    uint64_t random = trial_seed;
    tally count = {0};
    for (int64_t round = 0; round < THINNED(40) * trial_scale; round++) {
        trial setup = {.rows = random_between(&random, 2, 5), .cols = 600};
        for (int i = 0; i < 4; i++) {
            hop_step step = random_step(&random, 2);
            trial_add(&setup, step, step.row ? HOP_UNLIMITED : 1);
        }
        fixture fast = trial_open(&setup), plain = trial_open_plain(&setup);
        trial_compare(&random, &setup, &fast, &plain, GOALS, &count);
        fixture_close(&fast);
        fixture_close(&plain);
    }
    tally_print(&count);
    assert_int_equal(count.by_formula, count.asked);
}

static trial random_rider(uint64_t *state, int64_t round) {
    trial setup = {.rule_count = 0};
    for (int64_t rides = random_between(state, 1, 4); rides > 0; rides--) {
        hop_step step = random_step(state, 3);
        if (random_between(state, 0, 1))
            add_two_way(&setup, step);
        else
            trial_add(&setup, step, round % 3 ? HOP_UNLIMITED : random_between(state, 2, 9));
    }
    add_leaps(state, &setup, 4);
    return setup;
}

/* These have no method of their own. What the formulas do answer must still be right. */
TEST(other_riders_are_exact_or_searched) {
    uint64_t random = trial_seed;
    tally count = {0};
    for (int64_t round = 0; round < THINNED(120) * trial_scale; round++) {
        trial setup = random_rider(&random, round);
        compare(&random, &setup, 3, 60, &count);
    }
    tally_print(&count);
    assert_true(count.reached > count.asked / 10);
    assert_true(count.by_formula < count.asked);
}

TEST(sets_and_caps_match_the_plain_engine) {
    uint64_t random = trial_seed;
    tally count = {0};
    for (int64_t round = 0; round < THINNED(150) * trial_scale; round++) {
        trial setup = round % 2 ? random_rider(&random, round) : (trial){.rule_count = 0};
        if (round % 2 == 0) {
            bool is_rook = round % 4 == 0;
            add_two_way(&setup, (hop_step){1, is_rook ? 0 : 1});
            add_two_way(&setup, (hop_step){is_rook ? 0 : -1, 1});
        }
        setup.rows = random_between(&random, 2, 40);
        setup.cols = 1024 / setup.rows + 30;
        trial_compare_sets(&random, &setup, &count);
    }
    tally_print(&count);
    assert_true(2 * count.by_formula > count.asked);
}

static trial random_two_way_rider(uint64_t *state) {
    trial setup = {.rows = HOP_UNLIMITED, .cols = HOP_UNLIMITED};
    for (int64_t rides = random_between(state, 1, 4); rides > 0; rides--)
        add_two_way(&setup, random_step(state, 3));
    add_leaps(state, &setup, 5);
    return setup;
}

/* A board's routes are the plane's too, and the plane's answer comes with a checked route. So it
 * may be shorter than the board's, by going far out, but never longer. */
TEST(two_way_riders_on_the_plane) {
    enum { RADIUS = 6, CENTRE = 50, SIDE = 2 * CENTRE + 1 };
    uint64_t random = trial_seed;
    int64_t asked = 0, equal = 0;
    for (int64_t round = 0; round < THINNED(60) * trial_scale; round++) {
        trial setup = random_two_way_rider(&random), bounded = setup;
        bounded.rows = bounded.cols = SIDE;
        fixture fast = trial_open(&setup), plain = trial_open_plain(&bounded);
        const hop_map *map;
        hop_square from = {CENTRE, CENTRE};
        assert_int_equal(hop_find_map(plain.search, hop_only(&from), &map, NULL), HOP_OK);
        for (int i = 0; i < GOALS; i++, asked++) {
            hop_step shift = random_step(&random, RADIUS);
            hop_square to = {CENTRE + shift.row, CENTRE + shift.col};
            int64_t moves = trial_answer(&setup, fast.search, from, to);
            int32_t most = map->distances[to.row * SIDE + to.col];
            trial_require(used_formula(fast.search) && moves >= NO_ROUTE &&
                              (most == HOP_NOT_REACHED || (moves > 0 && moves <= most)),
                          "a board has a shorter route", &setup, from, to);
            equal += moves == most;
        }
        fixture_close(&fast);
        fixture_close(&plain);
    }
    assert_true(equal > asked * 9 / 10);
}

TEST(two_way_riders_go_far_on_the_plane) {
    uint64_t random = trial_seed;
    int64_t reached = 0;
    for (int64_t round = 0; round < THINNED(200) * trial_scale; round++) {
        trial setup = random_two_way_rider(&random);
        fixture fast = trial_open(&setup);
        hop_step shift = random_step(&random, INT64_C(1) << 55);
        hop_square from = {0, 0}, to = {shift.row, shift.col};
        int64_t moves = trial_answer(&setup, fast.search, from, to);
        trial_require(moves >= NO_ROUTE && used_formula(fast.search), "refused", &setup, from, to);
        reached += moves > 0;
        fixture_close(&fast);
    }
    assert_true(reached > THINNED(100) * trial_scale);
}

int main(int argc, char **argv) {
    trial_configure(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(anything_that_holds_a_rook),
        cmocka_unit_test(the_bishop_on_every_rectangle),
        cmocka_unit_test(rides_that_cross_a_strip_become_leaps),
        cmocka_unit_test(other_riders_are_exact_or_searched),
        cmocka_unit_test(sets_and_caps_match_the_plain_engine),
        cmocka_unit_test(two_way_riders_on_the_plane),
        cmocka_unit_test(two_way_riders_go_far_on_the_plane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
