/* A full disk, a closed pipe and an interrupt. */
#include <signal.h>
#include <stdio.h>

#include "cli/shell.h"

/* Each writes more than a pipe holds. */
static const char *const long_results[] = {
    "map knight 0,0 --board 500",
    "map knight 0,0 --board 500 --format csv",
    "map knight 0,0 --board 500 --format npy",
    "map knight 0,0 --board 500 --format json",
    "explain knight 0,0 299,299 --board 300 --json",
    "route wazir 0,0 0,99999 --board plane",
    "route wazir 0,0 99,99 --board 100 --all --limit 999999999999",
};

static const char *line_with(const char *before, const char *arguments, const char *after) {
    static char line[256];
    snprintf(line, sizeof line, "%s hoppath %s %s", before, arguments, after);
    return line;
}

static void make_earlier_file(void) {
    expect("rm -rf folder && mkdir folder && echo earlier >folder/result", 0, "");
}

static void assert_earlier_file_is_alone(void) {
    expect("ls -A folder && cat folder/result", 0, "result\nearlier\n");
}

TEST(a_full_device_is_an_error) {
    static const char *const short_results[] = {"--help", "distance knight a1 h8", "piece",
                                                "route bishop a1 a2", "map king a1 --format png"};
    for (size_t i = 0; i < COUNT_OF(short_results); i++)
        expect_refusal(line_with("", short_results[i], ">/dev/full"), 2, "No space left");
    for (size_t i = 0; i < COUNT_OF(long_results); i++)
        expect_refusal(line_with("", long_results[i], ">/dev/full"), 2, "No space left");
    expect_refusal("yes a1 h8 | hoppath distance knight --batch - >/dev/full", 2, "No space left");
}

TEST(a_write_that_fails_midway_leaves_the_earlier_file) {
    if (on_windows()) skip(); /* it has no ulimit */
    make_earlier_file();
    for (size_t i = 0; i < COUNT_OF(long_results); i++)
        expect_refusal(line_with("ulimit -f 8;", long_results[i], "-o folder/result"), 2,
                       "cannot write 'folder/result'");
    expect_refusal("ulimit -f 1; hoppath map knight 0,0 --board 500 -o folder/new.png", 2, "write");
    assert_earlier_file_is_alone();
}

TEST(a_refused_question_leaves_the_earlier_file) {
    make_earlier_file();
    expect_refusal("hoppath map king 0,0 --board 100000 -o folder/result", 3, "limit");
    expect_refusal("printf 'a1 h8\\na1\\n' | hoppath distance king --batch - -o folder/result", 2,
                   "line 2");
    expect_refusal("hoppath map king a1 --board folder/result -o ./folder/result", 2, "own input");
    assert_earlier_file_is_alone();
}

TEST(a_replaced_file_keeps_its_mode_and_its_links) {
    if (on_windows()) skip(); /* it has no modes, and Wine hides links */
    make_earlier_file();
    expect("chmod 640 folder/result && ln -s result folder/link &&"
           "hoppath distance knight a1 h8 -o folder/link &&"
           "test -L folder/link && stat -c %a folder/result && cat folder/result",
           0, "640\n6\n");
    expect("umask 027 && hoppath distance knight a1 h8 -o new && stat -c %a new", 0, "640\n");
}

TEST(a_named_pipe_is_written_in_place) {
    expect("mkfifo pipe && { cat pipe & hoppath distance knight a1 h8 -o pipe; wait; } &&"
           "test -p pipe",
           0, "6\n");
}

TEST(a_closed_pipe_ends_the_work_quietly) {
    for (size_t i = 0; i < COUNT_OF(long_results); i++)
        expect(line_with("{", long_results[i], "; echo $? >status; } | :; cat status"), 0, "0\n");
    expect("yes a1 h8 | hoppath distance knight --batch - | head -n 1", 0, "6\n");
}

TEST(closed_standard_streams_do_no_harm) {
    expect_refusal("hoppath distance knight a1 h8 >&-", 2, "cannot write");
    expect_refusal("hoppath distance knight --batch - <&-", 2, "cannot read");
    expect("hoppath map moves:0,1 0,0 --board plane --max-moves 1 -o m.csv 2>&- && cat m.csv", 0,
           "0,1\n");
}

TEST(an_interrupt_leaves_the_earlier_file) {
    if (on_windows()) skip(); /* it has no signals; see windows/console_test.c */
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        make_earlier_file();
        dialogue *talk = dialogue_begin("exec hoppath distance king --batch - -o folder/result", 0);
        dialogue_type(talk, "from to\na1 h8\n");
        dialogue_await(talk, "skipped the heading");
        expect("ls -A folder | wc -l", 0, "2\n");
        kill(talk->process, signals[i]);
        assert_int_equal(dialogue_end(talk), 128 + signals[i]);
        assert_earlier_file_is_alone();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_device_is_an_error),
        cmocka_unit_test(a_write_that_fails_midway_leaves_the_earlier_file),
        cmocka_unit_test(a_refused_question_leaves_the_earlier_file),
        cmocka_unit_test(a_replaced_file_keeps_its_mode_and_its_links),
        cmocka_unit_test(a_named_pipe_is_written_in_place),
        cmocka_unit_test(a_closed_pipe_ends_the_work_quietly),
        cmocka_unit_test(closed_standard_streams_do_no_harm),
        cmocka_unit_test(an_interrupt_leaves_the_earlier_file),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
