/* A problem whose answers come from a program. */
#include "judge/hunting.h"

static void write_files(void) {
    expect("printf 'input N:2..50\\ninput N times v:-99..99\\n' > gap.hop && "
           "printf '#!/bin/sh\\ntail -n +2 | sort -n | sed -n \\047$p\\047\\n' > most && "
           "printf '#!/bin/sh\\n(echo 0; tail -n +2) | sort -n | tail -n 1\\n' > wrong && "
           "printf '#!/bin/sh\\necho no luck >&2; exit 4\\n' > broken && "
           "chmod +x most wrong broken && printf '2\\n-5\\n-3\\n' > in && echo 0 > out",
           0, "");
}

TEST(the_program_gives_the_answers) {
    write_files();
    expect("hoppath judge solve gap.hop in --reference most", 0, "-3\n");
    assert_int_equal(run("hoppath judge check gap.hop in out --reference most")->status, 1);
    assert_int_equal(run("hoppath judge check gap.hop in out --reference wrong")->status, 0);
    expect("hoppath judge gen gap.hop -o tests --reference most > log && for f in tests/*.in; do "
           "./most < $f | cmp - ${f%in}ans || exit 1; done",
           0, "");
    const outcome *got = run("hoppath judge audit gap.hop tests --reference most");
    assert_int_equal(got->status, 0);
    assert_holds(got->out, "only size and stale-state can be looked for");
    got = run(
        "mkdir few && cp in few/1.in && hoppath judge audit gap.hop few --reference most --json");
    assert_holds(got->out, "\"missed\": [\"size\"]");
    assert_int_equal(run("hoppath judge hunt gap.hop wrong --reference most -o found")->status, 1);
    expect("cat found", 0, "2\n-1\n-1\n");
}

TEST(a_reference_that_fails_is_blamed) {
    write_files();
    const outcome *got = run("hoppath judge solve gap.hop in --reference broken");
    assert_int_equal(got->status, 2);
    assert_holds(got->err, "'broken' exited with status 4: no luck");
    assert_int_equal(run("hoppath judge hunt gap.hop most --reference broken")->status, 2);
    assert_int_equal(run("hoppath judge check gap.hop in out --reference missing")->status, 3);
    assert_holds(run("hoppath judge solve boj-16948 in --reference most")->err, "--reference");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_program_gives_the_answers),
        cmocka_unit_test(a_reference_that_fails_is_blamed),
    };
    return cmocka_run_group_tests(tests, hunting_enter, shell_leave);
}
