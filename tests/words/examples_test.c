/* Each puzzle in examples/, against the answer of a search that was written for it alone, from the
 * game's rules. */
#include <glob.h>
#include <stdio.h>

#include "hoppath_rules.h"
#include "support/test.h"

static const struct example {
    const char *name;
    int64_t distance;
} examples[] = {
    {"xiangqi-soldier", 9}, {"xiangqi-elephant", 4},
    {"xiangqi-general", 6}, {"janggi-chariot", 3},
    {"janggi-soldier", 9},  {"promoting-pawn", 7},
    {"stars", 16},          {"ice", 8},
    {"torus", 5},           {"hexagons", 11},
    {"knight-3d", 3},       {"terrain", 174},
    {"keys", 32},           {"fire", 6},
    {"break-a-wall", 13},   {"portals", 10},
};

static int64_t distance_in(const char *name) {
    char path[1024], text[4096];
    (void)snprintf(path, sizeof path, "%s/%s.hop", EXAMPLES, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(text, 1, sizeof text, file);
    assert_int_equal(fclose(file), 0);
    hop_rules *rules = NULL;
    hop_puzzle *puzzle = NULL;
    hop_solver *solver = NULL;
    hop_error error = {0};
    int64_t distance = -1;
    if (hop_rules_parse(text, size, &rules, &error) ||
        hop_puzzle_new(rules, NULL, &puzzle, &error) || hop_solver_new(puzzle, &solver, &error) ||
        hop_solve_distance(solver, (hop_places){0}, (hop_places){0}, &distance, &error))
        fail_msg("%s has no route: %s", name, error.message);
    hop_solver_free(solver);
    hop_puzzle_free(puzzle);
    hop_rules_free(rules);
    return distance;
}

TEST(each_example_has_its_answer) {
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        int64_t distance = distance_in(examples[i].name);
        if (distance != examples[i].distance)
            fail_msg("%s gives %lld", examples[i].name, (long long)distance);
    }
}

TEST(no_example_is_left_out) {
    glob_t found;
    assert_int_equal(glob(EXAMPLES "/*.hop", 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, COUNT_OF(examples));
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_example_has_its_answer),
                                       cmocka_unit_test(no_example_is_left_out)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
