/* A problem package, used as a judge without hoppath would use it. */
#include "judge/hunting.h"

#define VALIDATE " | env -i chess/input_validators/validate/run 2>/dev/null"
#define CHECK " | env -i chess/output_validators/check/run in ans feedback/"

/* The three programs share all but one file, which is checked here, so one build serves.
 * The `build` script is given a cc that does not optimise, to save time. */
TEST(its_programs_need_only_a_compiler) {
    expect("hoppath judge show boj-9204 --source | sed 's/^move bishop/move 비숍/' > chess.hop && "
           "grep -q '^move 비숍' chess.hop && "
           "hoppath judge gen chess.hop -o chess --package kattis >/dev/null && cd chess && "
           "grep -c 'validation: custom' problem.yaml && test -x output_validators/check/build && "
           "for other in output_validators/check submissions/accepted/hoppath; do "
           "diff -rq input_validators/validate $other | grep -cv 'build$'; done",
           0, "1\n2\n2\n");
    expect("mkdir objects && cd objects && cc -c ../chess/submissions/accepted/hoppath/*.c && "
           "cc -o ../accepted *.o -lm && rm *_standalone_solve.o && "
           "cc -o ../chess/output_validators/check/run *.o "
           "../chess/output_validators/check/*_standalone_check.c -lm && "
           "printf '#!/bin/sh\\nexec %s \"$@\" -O0\\n' \"$(command -v cc)\" > cc && "
           "chmod +x cc && PATH=$PWD:$PATH ../chess/input_validators/validate/build",
           0, "");

    expect("for test in chess/data/sample/*.in chess/data/secret/*.in; do "
           "cat $test" VALIDATE "; valid=$?; cp $test in; ./accepted < in" CHECK "; "
           "echo $valid $?; done | sort -u",
           0, "42 42\n");
    expect("printf '1\\nA 1  B 2\\n'" VALIDATE, 43, "");
    expect("printf '1\\n\\nA 1 B 2\\n'" VALIDATE, 43, "");
    expect("printf '01\\nA 1 B 2\\n'" VALIDATE, 43, "");
    expect("printf '1\\nA 1 B 9\\n'" VALIDATE, 43, "");

    expect("mkdir feedback; printf '1\\nA 1 B 2\\n' > in; echo '2 A 1 C 3 B 2'" CHECK, 42, "");
    expect("echo Impossible" CHECK, 43, "");
    expect("test -s feedback/judgemessage.txt", 0, "");
}

TEST(a_unique_answer_needs_no_output_validator) {
    expect("hoppath judge show boj-16948 --source | sed 's/^title \".*/title \"50% #1: a_b\"/' "
           "> mine.hop; hoppath judge gen mine.hop -o mine --package kattis >/dev/null; "
           "cd mine; ls; head -3 problem.yaml; sed -n 2p problem_statement/problem.en.tex",
           0,
           "data\ninput_validators\nproblem.yaml\nproblem_statement\nsubmissions\n"
           "name: \"50% #1: a_b\"\nvalidation: default\nvalidator_flags: case_sensitive\n"
           "\\problemname{50\\% \\#1: a\\_b}\n");
    const outcome *got = run("cat mine/problem_statement/problem.en.tex");
    assert_holds(got->out, "\\section*{Input}\n\nThe input is ");
    assert_holds(got->out, "\\section*{Output}\n\nPrint ");
    assert_lacks(got->out, "distance");
    expect_refusal("hoppath judge gen boj-16948 -o other --package polygon", 2, "kattis");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_programs_need_only_a_compiler),
        cmocka_unit_test(a_unique_answer_needs_no_output_validator),
    };
    return cmocka_run_group_tests(tests, hunting_enter, shell_leave);
}
