/* `judge hunt` leaves no process and no folder behind. This cannot run under ThreadSanitizer, which
 * holds a signal back for as long as waitpid lasts. */
#include <signal.h>
#include <stdlib.h>

#include "judge/hunting.h"

/* Starts a child, and another in a session of its own, notes their IDs and its own, and waits.
 * Plain POSIX cannot follow the second, which then stays in the group. */
#define LINGERER                                                                                   \
    "sh -c 'sleep 600 & echo $! >> ids; test $HOPPATH_PLAIN_POSIX || leave=setsid; "               \
    "$leave sleep 600 & echo $! $$ >> ids; : > ready; wait'"

/* `tenths` of a second are allowed for it. */
static void nothing_is_left(const char *tenths) {
    setenv("patience", tenths, 1);
    expect(
        "is_left() { for id in $(cat ids); do grep -qs 'State:.[^Z]' /proc/$id/status && return; "
        "done; test -n \"$(ls temporary)\"; }; "
        "for try in $(seq $patience); do is_left && sleep 0.1; done; "
        "test -s ids && ! is_left && rm ids ready && rmdir temporary",
        0, "");
}

TEST(nothing_outlasts_a_timeout) {
    assert_verdict(run("mkdir temporary; TMPDIR=temporary hoppath judge hunt boj-16948 --json "
                       "--budget 0.1 --time-limit 0.3 -- " LINGERER),
                   "timeout");
    nothing_is_left(getenv("HOPPATH_PLAIN_POSIX") ? "100" : "0");
}

/* Root may remove anything, so it gives up that right first. */
TEST(locked_folders_are_removed) {
    need_tool("setpriv");
    assert_verdict(run("mkdir temporary; test $(id -u) != 0 || set -- setpriv "
                       "--bounding-set=-dac_override,-dac_read_search; "
                       "TMPDIR=temporary \"$@\" hoppath judge hunt boj-16948 --json -j 1 -- sh -c "
                       "'cd $TMPDIR; mkdir -p a/b/c/d; chmod 0 a/b/c; chmod 400 a/b; chmod 500 a'"),
                   "format");
    expect("rmdir temporary", 0, "");
}

TEST(nothing_outlasts_an_interrupt) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        dialogue *talk =
            dialogue_begin("mkdir temporary; echo old > kept; TMPDIR=temporary exec hoppath judge "
                           "hunt boj-16948 --jobs 1 --time-limit 600 -o kept -- " LINGERER,
                           80);
        dialogue_await(talk, "hunting");
        expect("until test -e ready; do sleep 0.05; done", 0, "");
        if (signals[i] == SIGINT)
            dialogue_type(talk, "\003");
        else
            kill(talk->process, signals[i]);
        assert_int_equal(dialogue_end(talk), 128 + signals[i]);
        nothing_is_left(getenv("HOPPATH_PLAIN_POSIX") ? "100" : "0");
        expect("cat kept", 0, "old\n");
    }
}

TEST(nothing_outlasts_a_kill) {
    run("mkdir temporary; TMPDIR=temporary hoppath judge hunt boj-16948 -j 1 --time-limit 600 "
        "-- " LINGERER " & until test -e ready; do sleep 0.05; done; kill -9 $!");
    nothing_is_left("100");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_outlasts_a_timeout),
        cmocka_unit_test(locked_folders_are_removed),
        cmocka_unit_test(nothing_outlasts_an_interrupt),
        cmocka_unit_test(nothing_outlasts_a_kill),
    };
    return cmocka_run_group_tests(tests, hunting_enter, shell_leave);
}
