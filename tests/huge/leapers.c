/* Random leapers against the plain engine. `test_huge_leapers SCALE SEED` makes a longer run. */
#include "huge/trial.h"
#include "support/test.h"

enum { SHORT_LEAP = 8, STARTS = 5, GOALS = 10 };

static trial next_leaper(uint64_t *state, int64_t round) {
    int64_t leap = random_between(state, 0, 2) ? random_between(state, 2, SHORT_LEAP) : SHORT_LEAP;
    return random_leaper(state, (family)(round % FAMILY_COUNT), leap);
}

static void turn_at_random(uint64_t *state, trial *setup) {
    if (random_between(state, 0, 1)) return;
    int64_t rows = setup->rows;
    setup->rows = setup->cols;
    setup->cols = rows;
}

static void compare(uint64_t *state, const trial *setup, tally *count) {
    fixture fast = trial_open(setup), plain = trial_open_plain(setup);
    for (int i = 0; i < STARTS; i++) trial_compare(state, setup, &fast, &plain, GOALS, count);
    fixture_close(&fast);
    fixture_close(&plain);
}

static void require_formulas(const tally *count, int64_t percent) {
    tally_print(count);
    assert_true(100 * count->by_formula >= percent * count->asked);
    assert_true(5 * count->reached > count->by_formula);
}

TEST(corners_and_edges_match_the_plain_engine) {
    uint64_t random = trial_seed;
    tally count = {0};
    for (int64_t round = 0; round < THINNED(140) * trial_scale; round++) {
        trial setup = next_leaper(&random, round);
        setup.rows = random_between(&random, 16, 150);
        setup.cols = random_between(&random, 65, 150);
        turn_at_random(&random, &setup);
        compare(&random, &setup, &count);
    }
    require_formulas(&count, 100);
}

TEST(strips_match_the_plain_engine) {
    uint64_t random = trial_seed;
    tally count = {0};
    for (int64_t round = 0; round < THINNED(140) * trial_scale; round++) {
        trial setup = next_leaper(&random, round);
        setup.rows = random_between(&random, 1, INT64_C(2) * SHORT_LEAP);
        setup.cols = random_between(&random, 1025, 1400);
        turn_at_random(&random, &setup);
        compare(&random, &setup, &count);
    }
    require_formulas(&count, 100);
}

TEST(longer_leaps_match_the_plain_engine) {
    uint64_t random = trial_seed;
    tally count = {0};
    for (int64_t round = 0; round < 7 * trial_scale; round++) {
        int64_t leap = random_between(&random, SHORT_LEAP + 1, 13);
        trial setup = random_leaper(&random, (family)(round % FAMILY_DENSE), leap);
        bool is_thin = random_between(&random, 0, 1);
        setup.rows = is_thin ? random_between(&random, 2, 14) : 450;
        setup.cols = is_thin ? 40000 : random_between(&random, 450, 500);
        turn_at_random(&random, &setup);
        compare(&random, &setup, &count);
    }
    require_formulas(&count, 50);
}

/* `map` is from the same start, on a board that stands in for one corner of a vast one. */
static void compare_unless_refused(const trial *setup, const fixture *fast, hop_square from,
                                   hop_square to, const hop_map *map, tally *count) {
    int64_t moves = trial_answer(setup, fast->search, from, to);
    if (moves == REFUSED) return;
    trial_require(moves == map->distances[to.row * map->cols + to.col],
                  "the plain engine disagrees", setup, from, to);
    count->asked++;
    count->by_formula += used_formula(fast->search);
    count->reached += moves > 0;
}

/* Leaps this long overfill their cones' tables, so nearby goals fall to a search of a box. */
TEST(very_long_leaps_match_the_plain_engine_nearby) {
    enum { SIDE = 1000, NEAR = 60 };
    uint64_t random = trial_seed;
    tally count = {0};
    for (int64_t round = 0; round < trial_scale; round++) {
        trial setup = {.rows = SIDE, .cols = SIDE};
        int64_t leap = random_between(&random, 33, 45);
        trial_add_images(&setup, (hop_step){leap, leap - 1});
        if (round % 2) setup.rule_count -= (size_t)random_between(&random, 1, 2);
        fixture plain = trial_open_plain(&setup);
        int64_t corner = round % 3 == 2 ? 0 : SIDE / 2;
        hop_square from = {corner + random_between(&random, 0, NEAR), corner};
        const hop_map *map;
        assert_int_equal(hop_find_map(plain.search, hop_only(&from), &map, NULL), HOP_OK);
        setup.rows = setup.cols = HOP_MAX_SIDE;
        fixture fast = trial_open(&setup);
        for (int i = 0; i < GOALS; i++) {
            hop_square to = {from.row + random_between(&random, 1, NEAR), corner};
            to.col += random_between(&random, 0, NEAR);
            compare_unless_refused(&setup, &fast, from, to, map, &count);
        }
        fixture_close(&fast);
        fixture_close(&plain);
    }
    assert_true(2 * count.asked > GOALS * trial_scale);
    require_formulas(&count, 100);
}

/* Such strips are too thin for the plane and too long in the leap for slabs, so a refusal is
 * allowed. */
TEST(strips_past_the_slab_limit_are_exact_or_refused) {
    enum { ROWS = 3, NEAR = 20000, LENGTH = 3 * NEAR };
    uint64_t random = trial_seed;
    tally count = {0};
    for (int64_t round = 0; round < 2 * trial_scale; round++) {
        trial setup = {.rows = ROWS, .cols = LENGTH};
        trial_add(&setup, (hop_step){2, random_between(&random, -9, 9)}, 1);
        trial_add(&setup, (hop_step){-2, random_between(&random, -9, 9)}, 1);
        trial_add(&setup, (hop_step){0, random_between(&random, 171, 200)}, 1);
        trial_add(&setup, (hop_step){0, -random_between(&random, 1, 200)}, 1);
        fixture plain = trial_open_plain(&setup);
        hop_square from = {0, random_between(&random, 0, 9)};
        const hop_map *map;
        assert_int_equal(hop_find_map(plain.search, hop_only(&from), &map, NULL), HOP_OK);
        setup.cols = HOP_MAX_SIDE;
        fixture fast = trial_open(&setup);
        for (int i = 0; i < GOALS; i++) {
            hop_square to = {i % 2 ? 2 : 0, random_between(&random, 10, NEAR)};
            compare_unless_refused(&setup, &fast, from, to, map, &count);
        }
        fixture_close(&fast);
        fixture_close(&plain);
    }
    require_formulas(&count, 90);
}

/* By Steinitz's lemma some shortest route stays within four leaps of the line between its ends. */
TEST(the_plane_matches_the_middle_of_a_board) {
    enum { RADIUS = 30, CENTRE = RADIUS + 4 * SHORT_LEAP, SIDE = 2 * CENTRE + 1 };
    uint64_t random = trial_seed;
    tally count = {0};
    for (int64_t round = 0; round < THINNED(70) * trial_scale; round++) {
        trial setup = next_leaper(&random, round);
        setup.rows = setup.cols = SIDE;
        fixture plain = trial_open_plain(&setup);
        const hop_map *map;
        hop_square centre = {CENTRE, CENTRE};
        assert_int_equal(hop_find_map(plain.search, hop_only(&centre), &map, NULL), HOP_OK);
        setup.rows = setup.cols = HOP_UNLIMITED;
        fixture fast = trial_open(&setup);
        hop_square from = random_square(&random, &setup, 0);
        from = (hop_square){from.row / 2, from.col / 2};
        for (int i = 0; i < STARTS * GOALS; i++) {
            hop_step shift = random_step(&random, i % 2 ? RADIUS : 4);
            hop_square to = {from.row + shift.row, from.col + shift.col};
            int32_t expected = map->distances[(CENTRE + shift.row) * SIDE + CENTRE + shift.col];
            trial_require(trial_answer(&setup, fast.search, from, to) == expected,
                          "the plain engine disagrees", &setup, from, to);
            count.asked++;
            count.by_formula += used_formula(fast.search);
            count.reached += expected > 0;
        }
        fixture_close(&fast);
        fixture_close(&plain);
    }
    require_formulas(&count, 100);
}

static bool holds(const trial *setup, hop_square at) {
    int64_t low = setup->rows == HOP_UNLIMITED ? -HOP_MAX_COORDINATE : 0;
    return at.row >= low && at.col >= low && at.row < setup->rows && at.col < setup->cols;
}

/* True distances are the only numbers that are everywhere one more than their least neighbour. */
static void check_against_neighbours(const trial *setup, hop_search *search, hop_square from,
                                     hop_square to) {
    int64_t moves = trial_answer(setup, search, from, to), least = NO_ROUTE;
    trial_require(moves != REFUSED, "refused", setup, from, to);
    if (moves == 0) return;
    trial_require(used_formula(search), "searched", setup, from, to);
    for (size_t i = 0; i < setup->rule_count; i++) {
        hop_square next = {from.row + setup->rules[i].step.row,
                           from.col + setup->rules[i].step.col};
        if (!holds(setup, next)) continue;
        int64_t rest = trial_answer(setup, search, next, to);
        trial_require(rest != REFUSED, "refused", setup, next, to);
        if (rest == NO_ROUTE || (least >= 0 && (rest == TOO_FAR || rest + 1 > least))) continue;
        least = rest == TOO_FAR || rest == INT64_MAX ? TOO_FAR : rest + 1;
    }
    trial_require(moves == least, "its neighbours disagree", setup, from, to);
}

static int64_t vast_side(uint64_t *state) {
    int64_t most = random_between(state, 0, 1) ? HOP_MAX_SIDE : INT64_C(1) << 40;
    return random_between(state, 0, 1) ? most : random_between(state, most / 1000, most);
}

TEST(vast_boards_are_consistent_and_never_refused) {
    uint64_t random = trial_seed;
    for (int64_t round = 0; round < THINNED(84) * trial_scale; round++) {
        trial setup = next_leaper(&random, round);
        int64_t shape = round % 4;
        setup.rows = shape < 2 ? vast_side(&random) : random_between(&random, 1, 24);
        setup.cols = vast_side(&random);
        turn_at_random(&random, &setup);
        if (shape == 0 && round % 8 == 0) setup.rows = setup.cols = HOP_UNLIMITED;
        fixture fast = trial_open(&setup);
        for (int i = 0; i < (setup.rule_count > 20 ? 1 : GOALS); i++) {
            hop_square from = random_square(&random, &setup, 12);
            if (setup.rows == HOP_UNLIMITED) from = (hop_square){from.row / 2, from.col / 2};
            check_against_neighbours(&setup, fast.search, from, random_square(&random, &setup, 12));
        }
        fixture_close(&fast);
    }
}

TEST(sets_and_caps_match_the_plain_engine) {
    uint64_t random = trial_seed;
    tally count = {0};
    for (int64_t round = 0; round < THINNED(210) * trial_scale; round++) {
        trial setup = next_leaper(&random, round % FAMILY_DENSE);
        setup.rows = random_between(&random, 1, 50);
        setup.cols = setup.rows < 20 ? 1025 : 60;
        turn_at_random(&random, &setup);
        trial_compare_sets(&random, &setup, &count);
    }
    require_formulas(&count, 100);
}

int main(int argc, char **argv) {
    trial_configure(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corners_and_edges_match_the_plain_engine),
        cmocka_unit_test(strips_match_the_plain_engine),
        cmocka_unit_test(longer_leaps_match_the_plain_engine),
        cmocka_unit_test(very_long_leaps_match_the_plain_engine_nearby),
        cmocka_unit_test(strips_past_the_slab_limit_are_exact_or_refused),
        cmocka_unit_test(the_plane_matches_the_middle_of_a_board),
        cmocka_unit_test(vast_boards_are_consistent_and_never_refused),
        cmocka_unit_test(sets_and_caps_match_the_plain_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
