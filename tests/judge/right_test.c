/* Programs that share no code with the library agree with it, and so pass. */
#include <stdio.h>
#include <string.h>

#include "judge/hunting.h"

static void passes_generated_tests(const char *problem, const char *source) {
    char line[512];
    snprintf(line, sizeof line,
             "id=%s; cc -O2 -o program %s && hoppath judge gen $id -o $id > /dev/null || exit 9\n"
             "for input in $id/*.in; do\n"
             "    OUTPUT_PATH=/dev/stdout ./program < $input > out &&\n"
             "    hoppath judge check $id $input out ${input%%.in}.ans --shortest 2> said ||\n"
             "    { echo $input; cat said; exit 1; }\n"
             "done; rm -r $id",
             problem, source);
    expect(line, 0, "");
}

TEST(the_death_knight_example_gives_the_librarys_answers) {
    passes_generated_tests("boj-16948", "\"$EXAMPLES/boj-16948.c\"");
    assert_verdict(hunt("boj-16948 \"$EXAMPLES/boj-16948.c\" --budget 0.5"), "pass");
}

TEST(the_bishop_example_gives_a_shortest_route_for_every_pair) {
    const outcome *got = hunt("boj-9204 \"$EXAMPLES/boj-9204.c\" --shortest --budget 600");
    assert_verdict(got, "pass");
    assert_holds(got->out, "\"cases\": 4096, \"exhaustive\": true");
}

TEST(a_longer_route_passes_unless_the_shortest_is_asked_for) {
    write_program("bishop", NULL, "a detour");
    assert_verdict(hunt("boj-9204 p.c --budget 600"), "pass");
    assert_verdict(hunt("boj-9204 p.c --budget 600 --shortest"), "wrong");
}

TEST(the_elephant_is_tried_on_all_its_inputs) {
    const outcome *got = hunt("boj-16509 \"$PROGRAMS/elephant.c\" --budget 600");
    assert_verdict(got, "pass");
    assert_holds(got->out, "\"cases\": 1602, \"exhaustive\": true");
}

TEST(the_faulty_programs_are_right_without_their_faults) {
    static const char *const rows[][3] = {
        {"boj-16948", "death_knight"}, {"boj-9204", "bishop"},
        {"boj-7562", "knight"},        {"kattis-grasshopper", "knight", "OBLONG"},
        {"atcoder-abc246e", "rider"},  {"hackerrank-castle", "rider", "ROOK"},
        {"cses-3218", "quarter"},      {"atcoder-abc184c", "ryuma"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (IS_SANITIZED && !strcmp(rows[i][0], "atcoder-abc246e")) continue; /* boards of 1500 */
        write_program(rows[i][1], rows[i][2], "");
        char line[128];
        snprintf(line, sizeof line,
                 "cc -O2 -o program p.c && hoppath judge grade %s ./program --shortest --json",
                 rows[i][0]);
        assert_verdict(run(line), "pass");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_death_knight_example_gives_the_librarys_answers),
        cmocka_unit_test(the_bishop_example_gives_a_shortest_route_for_every_pair),
        cmocka_unit_test(a_longer_route_passes_unless_the_shortest_is_asked_for),
        cmocka_unit_test(the_elephant_is_tried_on_all_its_inputs),
        cmocka_unit_test(the_faulty_programs_are_right_without_their_faults),
    };
    return cmocka_run_group_tests(tests, hunting_enter, shell_leave);
}
