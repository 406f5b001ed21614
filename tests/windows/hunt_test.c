/* Programs run by the Windows build: a Python source, and C that MinGW has compiled. */
#include <stdio.h>

#include "judge/hunting.h"

#define QUICKLY " --budget 0.1 -j 2 --time-limit 60"
#define ONE_TRY " --budget 0.1 -j 1 --time-limit "

static void save(const char *name, const char *text) {
    FILE *file = fopen(name, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static int enter(void **state) {
    return hunting_enter(state) || run("cc=x86_64-w64-mingw32-gcc-posix; mkdir '임시 폴더' && "
                                       "$cc -O1 $EXAMPLES/boj-16948.c -o '바른 풀이.exe' && "
                                       "$cc -O1 $PROGRAMS/../../windows/unruly.c -o unruly.exe")
                                       ->status;
}

static void assert_crash(const outcome *got, const char *reason) {
    assert_verdict(got, "crash");
    assert_holds(got->out, reason);
}

TEST(c_is_judged) {
    assert_verdict(hunt("boj-16948 '바른 풀이.exe'" QUICKLY), "pass");
    assert_verdict(hunt("boj-16948" QUICKLY " -- ./unruly wrong"), "wrong");
    assert_crash(hunt("boj-16948" QUICKLY " -- ./unruly fail"), "it exited with status -1");
    assert_crash(hunt("boj-16948" QUICKLY " -- ./unruly crash"), "exception 0xC0000005");
    assert_crash(hunt("boj-16948" QUICKLY " -- ./unruly divide"), "divided by zero");
}

TEST(limits_hold) {
    assert_verdict(hunt("boj-16948" ONE_TRY "0.3 -- ./unruly spin"), "timeout");
    assert_verdict(hunt("boj-16948" ONE_TRY "0.3 -- ./unruly sleep"), "timeout");
    assert_holds(hunt("boj-16948" ONE_TRY "20 -- ./unruly print")->out, "seems endless");
    assert_crash(hunt("boj-16948 --memory-limit 32M" ONE_TRY "20 -- ./unruly eat"),
                 "more than 32 MB");
    assert_crash(hunt("boj-16948 --memory-limit 32M" ONE_TRY "20 -- ./unruly start eat"),
                 "more than 32 MB");
}

/* `linger` adds to a file for as long as it lives. */
static void nothing_lingers(void) {
    expect("test -e beats && for try in $(seq 20); do before=$(wc -c < beats); sleep 0.5; "
           "test $before = $(wc -c < beats) && rm beats && exit; done; exit 1",
           0, "");
}

TEST(grandchildren_die_with_the_run_and_the_hunt) {
    assert_verdict(hunt("boj-16948" ONE_TRY "60 -- ./unruly leave"), "wrong");
    nothing_lingers();
    run("hoppath judge hunt boj-16948" ONE_TRY "600 -- ./unruly start linger & "
        "until test -s beats; do sleep 0.1; done; kill -9 $!");
    nothing_lingers();
}

TEST(python_is_hunted_in_korean_folders) {
    save("틀린 풀이.py", "# 한글\nprint(len(open('/dev/stdin').read().split()))\n");
    const outcome *got =
        run("export LC_ALL=C.UTF-8; iconv -f UTF-8 -t CP949 '틀린 풀이.py' > '풀이 2.py'; "
            "wine unruly.exe korean \"Z:$HOPPATH_EXE\" "
            "judge hunt boj-16948 --json '풀이 2.py'" QUICKLY);
    assert_verdict(got, "wrong");
    assert_holds(got->out, "\"5\\n\"");
    expect("ls -A '임시 폴더'", 0, "");
}

TEST(python_passes_and_meets_its_limits) {
    save("slow.py", "while True: pass\n");
    save("greedy.py", "import time\na = b'x' * (200 << 20)\ntime.sleep(60)\n");
    assert_verdict(hunt("boj-16948 slow.py" ONE_TRY "0.5"), "timeout");
    const outcome *got = run("cp $PROGRAMS/bishop.py right.py; hoppath judge grade boj-9204 "
                             "greedy.py right.py --time-limit 60 --memory-limit 64M -j 2 --json");
    assert_int_equal(got->status, 0);
    assert_holds(got->out, "\"verdict\": \"pass\"");
    assert_holds(got->out, "more than 64 MB");
}

TEST(words_stay_as_they_are) {
    hunt("boj-16948" ONE_TRY
         "20 -- ./unruly words 'a b' '' 'c\"d' 'e\\' 'f g\\' '\\\"' '%%PATH%%&*'");
    expect("cat words", 0, "[a b][][c\"d][e\\][f g\\][\\\"][%PATH%&*]");
    save("pass.bat", "@unruly.exe words %*\r\n");
    hunt("boj-16948" ONE_TRY "20 -- ./pass 'a b' 'c&echo>made'");
    expect("cat words; test ! -e made", 0, "[a b][c&echo>made]");
    expect_refusal("hoppath judge hunt boj-16948 -- ./pass.bat '%PATH%'", 2,
                   "a batch file cannot be given '%PATH%'");
}

TEST(tools_are_found_where_windows_keeps_them) {
    expect_refusal("WINEPATH=. hoppath judge hunt boj-16948 -- unruly wrong", 2,
                   "cannot start 'unruly'");
    expect("mkdir -p WindowsApps jdk/bin; cp unruly.exe WindowsApps/python.exe; "
           "cp unruly.exe jdk/bin/javac.exe; cp unruly.exe jdk/bin/java.exe; echo pass > a.py",
           0, "");
    expect_refusal("WINEPATH=Z:$PWD/WindowsApps hoppath judge hunt boj-16948 a.py", 2,
                   "python3 is not installed; get it from https://www.python.org");
    assert_verdict(run("cp unruly.exe WindowsApps/py.exe; WINEPATH=Z:$PWD/WindowsApps "
                       "hoppath judge hunt boj-16948 --json" QUICKLY " -- python3 wrong"),
                   "wrong");
    assert_verdict(
        run("JAVA_HOME=Z:$PWD/jdk hoppath judge hunt boj-16948 --json" QUICKLY " -- java wrong"),
        "wrong");
}

TEST(a_reference_and_a_program_to_kill_are_run) {
    expect("cp unruly.exe wrong.exe; echo 'input N:2..50' > any.hop; "
           "echo 7 | hoppath judge solve any.hop --reference wrong.exe",
           0, "1\n");
    const outcome *got = run("hoppath judge gen boj-16948 -o set --kill wrong.exe");
    assert_int_equal(got->status, 0);
    assert_holds(got->out, "wrong.exe");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(c_is_judged),
        cmocka_unit_test(limits_hold),
        cmocka_unit_test(grandchildren_die_with_the_run_and_the_hunt),
        cmocka_unit_test(python_is_hunted_in_korean_folders),
        cmocka_unit_test(python_passes_and_meets_its_limits),
        cmocka_unit_test(words_stay_as_they_are),
        cmocka_unit_test(tools_are_found_where_windows_keeps_them),
        cmocka_unit_test(a_reference_and_a_program_to_kill_are_run),
    };
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, enter, shell_leave);
}
