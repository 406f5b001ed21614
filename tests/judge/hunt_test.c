/* What `judge hunt` reports. */
#include <string.h>

#include "judge/hunting.h"

#define SOLVE "hoppath judge solve boj-16948"

TEST(a_fault_is_shown_with_its_input_output_and_board) {
    write_program("bishop", NULL, "turns off the board");
    const outcome *got = run("hoppath judge hunt boj-9204 p.c --budget 600 -o saved");
    assert_int_equal(got->status, 1);
    assert_holds(got->out, "wrong answer: case 1: B 9 is off the board\n\n"
                           "Input\n  1\n  C 8 A 8\n\n"
                           "Your output\n  2 C 8 B 9 A 8\n\n"
                           "A right output\n  2 C 8 B 7 A 8\n\n"
                           "A shortest route\n");
    assert_holds(got->out, "8  G! .  S  .");
    expect("cat saved", 0, "1\nC 8 A 8\n");
}

TEST(a_pass_claims_no_more_than_was_tried) {
    const outcome *got = hunt("boj-16948 --budget 0.001 -o unsaved -- " SOLVE);
    assert_verdict(got, "pass");
    assert_holds(got->out, "\"exhaustive\": false");
    assert_holds(got->out, "some of those up to size");
    assert_in_range(reported_number(got, "cases"), 1, reported_number(got, "runs"));
    expect("test ! -e unsaved", 0, "");

    got = hunt("boj-16509 --budget 0.001 -- hoppath judge solve boj-16509");
    assert_holds(got->out, "not all that the problem allows");
    got = hunt("hackerrank-knightl --budget 600 --time-limit 60 -- "
               "hoppath judge solve hackerrank-knightl");
    assert_holds(got->out, "\"cases\": 21, \"exhaustive\": true");
}

/* The program uses up the budget on the one input that holds every pair. */
TEST(all_cases_count_as_all_in_whatever_order_they_came) {
    const outcome *got = hunt("boj-9204 --jobs 1 --budget 3 --time-limit 60 -- sh -c 'read count; "
                              "test $count != 4096 || sleep 3; "
                              "{ echo $count; cat; } | hoppath judge solve boj-9204'");
    assert_verdict(got, "pass");
    bool all = reported_number(got, "cases") == 4096;
    assert_holds(got->out, all ? "\"exhaustive\": true" : "\"exhaustive\": false");
}

TEST(a_fault_that_does_not_show_again_is_no_counterexample) {
    const outcome *got =
        hunt("boj-16948 --budget 0.001 -- sh -c 'mkdir once && exit 1; " SOLVE "'");
    assert_verdict(got, "pass");
    assert_int_equal(reported_number(got, "unconfirmed"), 1);
    assert_holds(got->out, "no fault that shows again");
}

TEST(the_output_file_counts_only_where_the_judge_has_one) {
    assert_verdict(hunt("hackerrank-castle --budget 0.2 -- sh -c "
                        "'echo a note; hoppath judge solve hackerrank-castle > $OUTPUT_PATH'"),
                   "pass");
    assert_verdict(hunt("boj-16948 -- sh -c '" SOLVE " > ${OUTPUT_PATH:-/dev/null}'"), "format");
    const outcome *got = hunt("hackerrank-castle --budget 0.2 -- sh -c 'yes > $OUTPUT_PATH'");
    assert_verdict(got, "format");
    assert_holds(got->out, "endless");
}

/* Only the search and the proof wait for a megabyte. The program notes when it is half way. */
TEST(endless_output_is_shrunk_without_waiting_for_all_of_it) {
    const outcome *got = hunt("boj-16948 --jobs 1 --budget 600 --time-limit 60 -- sh -c "
                              "'yes | head -c 500000 && echo >> halfway; yes'");
    assert_verdict(got, "format");
    assert_true(reports(got, "input", "5\\n0 0 0 0\\n"));
    expect("wc -l < halfway", 0, "2\n");
}

TEST(memory_is_limited) {
    const outcome *got = hunt("boj-16948 --memory-limit 16M --time-limit 60 --budget 0.001 -- "
                              "awk 'BEGIN { for (;;) kept[count++] = count }'");
    assert_verdict(got, "crash");
    assert_holds(got->out, "more than 16 MB");
}

static void assert_no_control_codes(const outcome *got) {
    assert_null(strpbrk(got->out, "\033\a\r"));
    assert_null(strpbrk(got->err, "\033\a\r"));
    assert_lacks(got->out, "\xc2\x9b");
    assert_holds(got->status == 2 ? got->err : got->out, "\\x1b");
}

TEST(no_control_code_reaches_the_terminal) {
    assert_no_control_codes(run("hoppath judge hunt boj-16948 -- sh -c "
                                "'printf \"\\033[2J\\a\\302\\233\" | tee /dev/stderr'"));
    assert_no_control_codes(
        run("printf '#error \\033[2J\\n' > e.c; hoppath judge hunt boj-9204 e.c"));
    assert_no_control_codes(run("hoppath judge hunt boj-9204 -- \"$(printf 'a\\033[2J')\""));
    assert_no_control_codes(run("hoppath judge hunt boj-9204 \"$(printf 'a\\033[2J.c')\""));
    assert_no_control_codes(run("hoppath judge hunt \"$(printf 'a\\033[2J')\" a.c"));
}

TEST(bad_usage_is_refused_before_the_hunt) {
    expect_refusal("hoppath judge hunt boj-9204", 2, "needs a source file");
    expect_refusal("hoppath judge hunt bjo-9204 a.c", 2, "did you mean 'boj-9204'");
    expect_refusal("hoppath judge hunt boj-9204 missing.c", 2, "missing.c");
    expect_refusal("hoppath judge hunt boj-9204 -- ./missing", 2, "cannot start './missing'");
    expect_refusal("touch a.hs; hoppath judge hunt boj-9204 a.hs", 2, "put -- before a command");
    expect_refusal("touch a.c; hoppath judge hunt boj-9204 a.c -o a.c", 2, "write over");
    expect_refusal("hoppath judge hunt boj-9204 a.c -o no/folder", 2, "no/folder");
    expect_refusal("hoppath judge hunt boj-9204 a.c --budget soon", 2, "soon");
}

TEST(a_signal_is_named_in_the_readers_language) {
    assert_holds(hunt("boj-16948 --budget 0.1 -- sh -c 'kill -SEGV $$'")->out,
                 "signal 11 (Segmentation fault)");
    const outcome *got =
        run("hoppath judge hunt boj-16948 --lang ko --budget 0.1 -- sh -c 'kill -SEGV $$'");
    assert_holds(got->out, "11(세그멘테이션");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_signal_is_named_in_the_readers_language),
        cmocka_unit_test(a_fault_is_shown_with_its_input_output_and_board),
        cmocka_unit_test(a_pass_claims_no_more_than_was_tried),
        cmocka_unit_test(all_cases_count_as_all_in_whatever_order_they_came),
        cmocka_unit_test(a_fault_that_does_not_show_again_is_no_counterexample),
        cmocka_unit_test(the_output_file_counts_only_where_the_judge_has_one),
        cmocka_unit_test(endless_output_is_shrunk_without_waiting_for_all_of_it),
        cmocka_unit_test(memory_is_limited),
        cmocka_unit_test(no_control_code_reaches_the_terminal),
        cmocka_unit_test(bad_usage_is_refused_before_the_hunt),
    };
    return cmocka_run_group_tests(tests, hunting_enter, shell_leave);
}
