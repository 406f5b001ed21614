/* `judge check`: its verdicts, the case that it blames, and both calling conventions. */
#include <stdio.h>
#include <string.h>

#include "cli/shell.h"

#define CHESS "printf '3\\nE 2 E 3\\nF 1 E 8\\nA 3 A 3\\n' > in; "
#define RIGHT "Impossible\\n2 F 1 B 5 E 8\\n0 A 3\\n"

static void judges(const char *problem, const char *input, const char *output, int status,
                   const char *words) {
    char line[512];
    snprintf(line, sizeof line,
             "printf '%s' > in; printf -- '%s' > out; hoppath judge check %s in out", input, output,
             problem);
    expect_refusal(line, status, words);
}

static void judges_route(const char *route, int status, const char *words) {
    judges("boj-9204", "1 A 1 A 3", route, status, words);
}

TEST(any_legal_route_of_four_moves_is_accepted) {
    judges_route("2 A 1 B 2 A 3", 0, "accepted");
    judges_route("4 A 1 B 2 A 1 B 2 A 3 \\r\\n\\r\\n", 0, "accepted");
    judges("boj-9204 --shortest", "1 A 1 A 3", "3 A 1 C 3 B 2 A 3", 1, "3 moves");
    judges("boj-9204", "2 A 1 A 1 A 1 A 2", "0 A 1 Impossible", 0, "2 cases");
}

TEST(a_well_formed_but_false_answer_is_wrong) {
    judges_route("2 A 1 B 9 A 3", 1, "case 1: B 9 is off the board");
    judges_route("3 A 1 B 2 B 2 A 3", 1, "move 2 stays put");
    judges_route("1 A 1 A 3", 1, "move 1");
    judges_route("1 A 1 B 2", 1, "ends on B 2");
    judges_route("1 B 2 A 3", 1, "starts on B 2");
    judges_route("5 A 1 B 2 C 3 D 4 B 2 A 3", 1, "at most 4");
    judges_route("Impossible", 1, "it takes 2 moves");
    judges("boj-16948", "5 0 0 0 0", "99999999999999999999999", 1, "the answer is 0");
    judges("codeforces-3a", "a8 b6", "2 D RD", 0, "accepted");
    judges("codeforces-3a", "a8 b6", "2 RD D", 0, "accepted");
    judges("codeforces-3a", "a8 b6", "3 R D D", 1, "3 moves");
    judges("hackerrank-red-knight", "7 6 6 0 1", "4 UL UL L UL", 1, "comes first");
}

TEST(a_missing_extra_or_mistyped_token_is_a_format_fault) {
    judges_route("", 2, "case 1: no answer");
    judges_route("2 A 1 B 2 A", 2, "ends");
    judges_route("2 A 1 B 2 A 3 A", 2, "extra 'A'");
    judges_route("2 a 1 b 2 a 3", 2, "'a'");
    judges_route("\\033[2J", 2, "\\x1b[2J");
    judges("boj-16948", "5 0 0 0 0", "0.0", 2, "'0.0'");
    judges("uva-439", "a1 b3", "To get from a1 to b3 takes 1 knight move.", 2, "'moves.'");
}

TEST(a_missing_line_is_not_blamed_on_a_later_case) {
    const char *input = "4 A 1 A 1 A 1 A 4 A 1 B 2 A 1 C 3";
    judges("boj-9204", input, "0 A 1\\n1 A 1 B 2\\n1 A 1 C 3\\n", 2, "case 2: no answer");
    judges("boj-9204", input, "0 A 1 A 1\\nImpossible\\n1 A 1 B 2\\n1 A 1 C 3\\n", 2,
           "case 1: extra 'A'");
}

TEST(what_is_not_the_contestants_fault_is_exit_3) {
    expect_refusal(CHESS "printf '" RIGHT "' > out; echo 1 > ans; "
                         "hoppath judge check boj-9204 in out ans",
                   3, "the jury's answer is at fault");
    assert_int_equal(run("echo 1 A 9 A 1 > in; hoppath judge check boj-9204 in out")->status, 3);
    assert_int_equal(run(CHESS "hoppath judge check boj-9204 in missing")->status, 3);
    expect_refusal("hoppath judge check boj-9204 in", 3, "too few");
    assert_int_equal(run("hoppath judge check nothing in out")->status, 3);
}

TEST(testlibs_report_file_is_written) {
    expect(CHESS "printf '" RIGHT "' > ans; : > out; "
                 "hoppath judge check boj-9204 in out ans report 2> /dev/null; echo $?; cat report",
           0, "2\nwrong format: case 1: no answer\n");
}

TEST(the_report_never_replaces_a_file_that_is_judged) {
    static const char *const tails[] = {"in out ans out", "in out ans ./in", "in out ans link",
                                        "in - ans out < out", "--icpc in ans . < judgemessage.txt"};
    expect(CHESS "printf '" RIGHT "' | tee out judgemessage.txt > ans; ln -s ans link; cat in out "
                 "ans judgemessage.txt > before",
           0, "");
    for (size_t i = 0; i < COUNT_OF(tails); i++) {
        /* Wine cannot tell which file a Unix shell opened. */
        if (on_windows() && strchr(tails[i], '<')) continue;
        char line[128];
        snprintf(line, sizeof line, "hoppath judge check boj-9204 %s", tails[i]);
        expect_refusal(line, 3, "would write over");
    }
    expect("cat in out ans judgemessage.txt | cmp before", 0, "");
    expect_refusal("hoppath judge check boj-9204 in /dev/null ans /dev/null", 2, "no answer");
}

TEST(testlibs_own_options_are_taken) {
    expect_refusal(CHESS
                   "printf '" RIGHT
                   "' > out; hoppath judge check boj-9204 --testset tests in out out --group ''",
                   0, "accepted");
}

TEST(icpc_has_its_own_exits_and_message_file) {
    expect_refusal(CHESS
                   "printf '" RIGHT "' > ans; mkdir feedback; "
                   "hoppath judge check boj-9204 --icpc in ans feedback/ case_sensitive < ans",
                   42, "accepted");
    expect_refusal("echo 0 E 2 | hoppath judge check boj-9204 --icpc in ans feedback", 43,
                   "case 1");
    assert_holds(run("cat feedback/judgemessage.txt")->out, "case 1");
    expect_refusal("hoppath judge check boj-9204 --icpc in in feedback < ans", 3, "jury");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_legal_route_of_four_moves_is_accepted),
        cmocka_unit_test(a_well_formed_but_false_answer_is_wrong),
        cmocka_unit_test(a_missing_extra_or_mistyped_token_is_a_format_fault),
        cmocka_unit_test(a_missing_line_is_not_blamed_on_a_later_case),
        cmocka_unit_test(what_is_not_the_contestants_fault_is_exit_3),
        cmocka_unit_test(testlibs_report_file_is_written),
        cmocka_unit_test(the_report_never_replaces_a_file_that_is_judged),
        cmocka_unit_test(testlibs_own_options_are_taken),
        cmocka_unit_test(icpc_has_its_own_exits_and_message_file),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
