/* Choosing the language, what it changes, and what it must leave alone. Errors are checked by
 * `run`, which replays in Korean every line of any test that provokes one. */
#include <stdio.h>

#include "base/text/utf8.h"
#include "cli/english.h"
#include "cli/shell.h"

static const outcome *run_with(const char *settings, const char *line) {
    char whole[2048];
    snprintf(whole, sizeof whole, "unset LC_ALL LC_MESSAGES; export LANG= %s; %s", settings, line);
    return run_once(whole);
}

static const char *korean_of(const char *line) {
    const outcome *got = run_with("LANG=ko_KR.UTF-8", line);
    const char *english = find_english(got->out, IN_ANY_LINE);
    if (!english) english = find_english(got->err, IN_ANY_LINE);
    if (english || !*got->out) fail_msg("%s\nsays: %s", line, english ? english : got->err);
    return got->out;
}

static bool is_korean(const char *settings, const char *line) {
    const outcome *got = run_with(settings, line);
    assert_true(*got->out || *got->err);
    return !find_english(got->out, IN_ANY_LINE) && !find_english(got->err, IN_ANY_LINE);
}

TEST(english_is_found_even_in_part_of_a_line) {
    static const char *const english[] = {
        "hoppath: line 3", "읽을 수 없습니다: No such file or directory",
        "고르세요: lance or alfil", "가\n  print one JSON object of it\n",
        "'나이트' moves like some horse"};
    for (size_t i = 0; i < COUNT_OF(english); i++)
        assert_non_null(find_english(english[i], IN_ANY_LINE));
    assert_null(find_english("hoppath: 'this is a file'은 text, json, svg, png 중 하나가 아닙니다",
                             IN_ANY_LINE));
    assert_non_null(find_english(run_once("hoppath route knigt a1 b2")->err, WHOLE_MESSAGES));
}

TEST(the_first_variable_that_is_not_empty_decides) {
    static const char *const korean[] = {"LANG=ko",
                                         "LANG=ko_KR.UTF-8",
                                         "LANG=ko_KR.eucKR",
                                         "LC_ALL= LC_MESSAGES= LANG=ko_KR",
                                         "LC_MESSAGES=ko_KR LANG=en_US",
                                         "LC_ALL=ko_KR LC_MESSAGES=C"};
    static const char *const english[] = {"",
                                          "LANG=C.UTF-8",
                                          "LANG=kok_IN",
                                          "LANG=fr_FR",
                                          "LC_ALL=C.UTF-8 LANG=ko_KR",
                                          "LC_MESSAGES=POSIX LANG=ko_KR",
                                          "LC_CTYPE=ko_KR LANG=C"};
    for (size_t i = 0; i < COUNT_OF(korean); i++) assert_true(is_korean(korean[i], "hoppath x"));
    for (size_t i = 0; i < COUNT_OF(english); i++)
        assert_false(is_korean(english[i], "hoppath route"));
}

TEST(the_option_may_stand_wherever_options_do) {
    static const char *const lines[] = {"hoppath --lang ko",
                                        "hoppath --lang=ko route",
                                        "hoppath route --help --lang ko",
                                        "hoppath route --limit x --lang ko",
                                        "hoppath route --bord --lang en --lang ko",
                                        "hoppath --lang ko help judge hunt",
                                        "hoppath judge --lang ko show",
                                        "hoppath judge list --seed 1 --lang=ko",
                                        "hoppath route --lang fr --lang ko"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        if (!is_korean("", lines[i])) fail_msg("%s", lines[i]);
    assert_false(is_korean("LANG=ko", "hoppath route --lang en"));
    assert_false(is_korean("", "hoppath route -- --lang=ko"));
    expect_refusal("hoppath route knight a1 h8 --lang fr", 2, "--lang takes en or ko, not 'fr'");
    expect_refusal("hoppath --help --lang=", 2, "--lang takes en or ko, not ''");
    expect_refusal("hoppath judge list --lang", 2, "--lang needs a value");
    assert_holds(run("hoppath judge hunt 16948 a.txt --lang python")->err, "--language");
}

/* The overview is printed from the table of commands, a line for each. */
static size_t check_helps_under(const char *parent) {
    char line[256], names[1024];
    snprintf(line, sizeof line, "%s --help | sed -n '/^Usage:/,$s/^  %s \\([a-z]*\\) .*/\\1/p'",
             parent, parent);
    snprintf(names, sizeof names, "%.1000s", run(line)->out);
    size_t count = 0;
    for (const char *name = names; *name; name += strcspn(name, "\n") + 1, count++) {
        snprintf(line, sizeof line, "%s %.*s --help", parent, (int)strcspn(name, "\n"), name);
        assert_holds(korean_of(line), "--");
    }
    return count;
}

TEST(every_help_is_korean) {
    korean_of("hoppath --help");
    assert_true(check_helps_under("hoppath") >= 8);
    assert_true(check_helps_under("hoppath judge") >= 9);
}

/* It is right for boj-16948 but for one missing step. */
#define WRONG_PROGRAM "hoppath judge show 16948 --source | sed 's/^move .*/move vN/' > wrong.hop; "
#define HUNT WRONG_PROGRAM "hoppath judge hunt 16948 -j 1 "
#define ITS_COMMAND " -- hoppath judge solve \"$SCRATCH/wrong.hop\""

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long lines are written in parts
TEST(results_for_people_are_korean) {
    static const char *const lines[] = {
        "hoppath route 나이트 a1 h8",
        "hoppath route bishop a1 a2",
        "hoppath route zebra 0,0 99,7 --board plane --runs",
        "hoppath explain '데스 나이트' 6,6 0,1 --board 7",
        "hoppath map knight a1 --format histogram",
        "hoppath piece",
        "hoppath piece gryphon",
        "hoppath piece king --rule 'move 장기 상 cost 2; wrap columns'",
        "hoppath show wazir --fen 8/8/8/3p4/8/8/8/K7",
        "hoppath judge show boj-2206",
        "hoppath judge list | grep -v '^[a-z]'",
        "hoppath judge gen 16948 -o tests",
        "hoppath judge audit 16948 tests",
        "echo 7 6 6 0 1 > in; echo 9 | hoppath judge check 16948 in - 2>&1",
        HUNT ITS_COMMAND};
    for (size_t i = 0; i < COUNT_OF(lines); i++) korean_of(lines[i]);
}

TEST(an_svg_is_korean_and_says_so) {
    const char *svg = run("hoppath route bishop a1 a2 --lang ko --format svg | head -3")->out;
    assert_holds(svg, "xml:lang=\"ko\"");
    assert_holds(svg, "'Malgun Gothic'");
    assert_holds(
        korean_of("hoppath route bishop a1 a2 --format svg | sed 's/<[^>]*>//g' | tail -n +3"),
        "비숍");
}

TEST(what_programs_read_is_the_same_in_any_language) {
    static const char *const lines[] = {
        "hoppath route bishop a1 a2 --format png",
        "hoppath piece knight --format png",
        "hoppath explain wazir 0,0 2,2 --board 3 --rule 'wrap rows' --format png",
        "hoppath map bishop a1 --format csv",
        "hoppath map knight a1 --format npy",
        "printf 'a1 a2\\nz9 a1\\n' | hoppath distance bishop --batch -",
        "printf 'a1 a2\\nz9 a1\\n' | hoppath distance bishop --batch - --json",
        "hoppath piece --json",
        "hoppath judge list --json",
        "hoppath judge show 2206 --json",
        "hoppath judge show 2206 --source",
        "echo 1 A 1 A 2 | hoppath judge solve 9204",
        "rm -rf p; hoppath judge gen 16948 -o p --package kattis >&2; find p -type f | sort | "
        "xargs cat",
        "mkdir -p few; echo 7 6 6 0 1 > few/1.in; hoppath judge audit 16948 few --json",
        "echo 7 6 6 0 1 > in; echo 4 > ans; echo 9 > out; hoppath judge check 16948 in out ans "
        "report -appes 2>&1; cat report",
        "hoppath judge check 16948 --icpc in ans . < out 2>&1; cat judgemessage.txt",
        "hoppath judge check 16948 nothing out ans 2>&1 | tail -1",
        "hoppath judge validate 16948 --icpc in",
        HUNT "--json" ITS_COMMAND " | sed 's/\"cases\".*//'",
        "mkdir -p class; echo 'int main(void) { return 3; }' > class/a.c; : > class/b.c; "
        "hoppath judge grade 16948 class -o class.csv --json | sed 's/\"compiler.*//'; cat "
        "class.csv"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        char line[1024];
        snprintf(line, sizeof line, "{ %s; echo $?; } > $LANG.out", lines[i]);
        run_with("LANG=en", line);
        run_with("LANG=ko", line);
        if (run_once("cmp en.out ko.out && test $(wc -c < ko.out) -gt 2")->status != 0)
            fail_msg("%s", lines[i]);
    }
}
// NOLINTEND(bugprone-suspicious-missing-comma)

TEST(a_hunted_program_is_not_told_the_language) {
    expect("for l in en ko; do hoppath judge hunt 16948 --json --lang $l -- sh -c "
           "'echo \"$LANG $LC_ALL $LC_MESSAGES $LANGUAGE $*\"' x --lang=fr | grep -o '\"output\": "
           "\"[^\"]*lang=fr'; done | uniq -c | awk '{ print $1 }'",
           0, "2\n");
}

TEST(a_tables_columns_line_up) {
    const char *table =
        run("mkdir -p 반; echo 'int main(void) { return 3; }' | tee 반/김철수.c > 반/a.c; "
            "hoppath judge grade 16948 반 --lang ko | head -3 | sed 's/\\(  \\+\\)[^ ].*/\\1/'")
            ->out;
    size_t width = hop_display_width((hop_span){table, strcspn(table, "\n")}), rows = 0;
    for (; *table; table += strcspn(table, "\n") + 1, rows++)
        assert_int_equal(hop_display_width((hop_span){table, strcspn(table, "\n")}), width);
    assert_int_equal(rows, 3);
}

TEST(rules_take_a_korean_name_with_its_space) {
    expect(
        "echo 'move 데스 나이트 cost 2 # 주석' > k.hop; hoppath distance k.hop 6,6 0,1 --board 7",
        0, "8\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(english_is_found_even_in_part_of_a_line),
        cmocka_unit_test(the_first_variable_that_is_not_empty_decides),
        cmocka_unit_test(the_option_may_stand_wherever_options_do),
        cmocka_unit_test(every_help_is_korean),
        cmocka_unit_test(results_for_people_are_korean),
        cmocka_unit_test(an_svg_is_korean_and_says_so),
        cmocka_unit_test(what_programs_read_is_the_same_in_any_language),
        cmocka_unit_test(a_hunted_program_is_not_told_the_language),
        cmocka_unit_test(a_tables_columns_line_up),
        cmocka_unit_test(rules_take_a_korean_name_with_its_space),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
