/* Windows' names and streams. */
#include <stdio.h>

#include "cli/shell.h"

#define CMD(line) "LC_ALL=C.UTF-8 wine cmd /c '" line "'"

/* Both builds run the line's arguments, and must print the same bytes. */
static void assert_same_as_linux(const char *arguments) {
    char line[1024];
    snprintf(line, sizeof line,
             "hoppath %s >ours && " LINUX_HOPPATH " %s >theirs && test -s ours && cmp ours theirs",
             arguments, arguments);
    expect(line, 0, "");
}

TEST(korean_names_and_arguments_arrive_whole) {
    expect("mkdir '내 문서' && printf 'S길G\\n' >'내 문서/미로😀.txt' && hoppath distance wazir "
           "--board '내 문서\\미로😀.txt' --free 길 -o '내 문서\\답.txt' && cat '내 문서/답.txt'",
           0, "2\n");
    expect_refusal("hoppath map king --board 없음.txt", 2, "없음.txt");
}

TEST(paths_may_have_drives_and_backslashes) {
    expect("here=Z:$(pwd | tr / '\\\\') && hoppath judge gen boj-16948 -o \"$here\\\\a\\\\b\\\\\" "
           ">/dev/null && hoppath distance knight a1 h8 -o \"$here\\\\a\\\\six\" && cat a/six && "
           "hoppath judge audit boj-16948 'a\\' >/dev/null",
           0, "6\n");
    expect_refusal("hoppath map king a1 --board 'a\\six' -o A/SIX", 2, "own input");
    expect_refusal("hoppath map king a1 --board a", 2, "directory");
    expect_refusal("hoppath map king a1 -o a", 2, "directory");
    expect_refusal("hoppath map king a1 -o 'what?.txt'", 2, "cannot write");
}

TEST(nul_is_neither_a_file_nor_a_terminal) {
    expect("mkdir empty && cd empty && hoppath map knight a1 --format png -o NUL && ls -A", 0, "");
    expect_refusal("hoppath distance knight --batch nul", 0, "no questions");
    expect("cp \"$HOPPATH_EXE\" h.exe && " CMD("h map knight a1 --format npy >NUL"), 0, "");
}

/* A distance of 10 is a line feed, and 26 is Ctrl-Z. */
TEST(output_is_the_same_bytes_as_on_linux) {
    assert_same_as_linux("map wazir 0,0 --board 30 --format npy");
    assert_same_as_linux("route knight a1 h8 --format png");
    assert_same_as_linux("explain knight a1 h8 --format svg --lang ko");
    assert_same_as_linux("piece knight --json");
    assert_same_as_linux("judge show boj-9204 --lang ko");
    assert_same_as_linux("count wazir 0,0 99,99 --board 100");
    expect("hoppath map wazir 0,0 --board 30 -o m.npy && " LINUX_HOPPATH
           " map wazir 0,0 --board 30 --format npy | cmp - m.npy",
           0, "");
}

TEST(input_keeps_its_returns_and_goes_on_past_ctrl_z) {
    expect("printf 'P5 5 1 255\\n\\r\\n\\032\\377\\377' >b.pgm && exec 2>notes && "
           "cat b.pgm | hoppath distance wazir 0,3 0,4 --board - && "
           "hoppath distance wazir 0,3 0,4 --board - <b.pgm && "
           "hoppath distance wazir 0,3 0,4 --board b.pgm",
           0, "1\n1\n1\n");
}

TEST(every_kernel_runs) {
    expect("for kernel in plain queue tiles $(grep -ow -m 1 avx2 /proc/cpuinfo); do "
           "HOPPATH_KERNEL=$kernel hoppath distance knight 0,0 599,599 --board 600 --block 5,5; "
           "done | uniq",
           0, "400\n");
}

TEST(wildcards_are_expanded_for_the_judge_alone) {
    expect("mkdir -p 반/가 반/나 && echo 7 6 6 0 1 >반/가/1.in && touch 반/나/.hidden.in && "
           "hoppath judge solve boj-16948 '반\\*\\*.in'",
           0, "4\n");
    expect_refusal("hoppath judge solve boj-16948 '*.none'", 2, "*.none");
    expect("echo 'S*G' | hoppath distance wazir --board - --free '*'", 0, "2\n");
}

TEST(the_environment_chooses_the_language) {
    expect("LC_ALL= LC_MESSAGES= LANG=ko_KR.UTF-8 hoppath --help >korean && " LINUX_HOPPATH
           " --help --lang ko | cmp - korean",
           0, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(korean_names_and_arguments_arrive_whole),
        cmocka_unit_test(paths_may_have_drives_and_backslashes),
        cmocka_unit_test(nul_is_neither_a_file_nor_a_terminal),
        cmocka_unit_test(output_is_the_same_bytes_as_on_linux),
        cmocka_unit_test(input_keeps_its_returns_and_goes_on_past_ctrl_z),
        cmocka_unit_test(every_kernel_runs),
        cmocka_unit_test(wildcards_are_expanded_for_the_judge_alone),
        cmocka_unit_test(the_environment_chooses_the_language),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
