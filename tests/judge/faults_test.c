/* Each fault of the programs in programs/ is found and shrunk. The argument names one program. */
#include <stdio.h>
#include <string.h>

#include "judge/hunting.h"

/* With one job the search follows a fixed order, so this bound on its runs holds on any machine. */
enum { MOST_RUNS = 1200 };

/* A sanitizer watches the same code in every hunt, so it takes a few, with every verdict. */
enum { SANITIZED_STRIDE = 6 };

typedef struct subject {
    const char *problem; /* with any options */
    const char *program, *variant;
} subject;

static const subject death_knight = {"boj-16948", "death_knight", NULL},
                     hurried = {"boj-16948 --time-limit 0.4", "death_knight", NULL},
                     bishop = {"boj-9204", "bishop", NULL}, knight = {"boj-7562", "knight", NULL},
                     oblong = {"kattis-grasshopper", "knight", "OBLONG"},
                     rider = {"atcoder-abc246e", "rider", NULL},
                     rook = {"hackerrank-castle", "rider", "ROOK"},
                     elephant = {"boj-16509", "elephant", NULL},
                     quarter = {"cses-3218", "quarter", NULL},
                     ryuma = {"atcoder-abc184c", "ryuma", NULL};

typedef struct fault {
    const subject *of;
    const char *name, *verdict;
    const char *input;  /* how the shrunk input starts, with / between lines */
    const char *reason; /* a part of it */
} fault;

#define ALONE "Each case passes alone"

static fault faults[] = {
    {&death_knight, "start gives 2", "wrong", "5/0 0 0 0/", "printed 2, but the answer is 0"},
    {&death_knight, "start gives -1", "wrong", "5/0 0 0 0/", "printed -1"},
    {&hurried, "slow", "timeout", "200/0 0 1 0/", "within 0.4 s"},
    {&death_knight, "swapped", "wrong", "5/0 0 2 0/", ""},
    {&death_knight, "short rows", "wrong", "101/0 0 1 0/", ""},
    {&death_knight, "rows one short", "wrong", "200/", ""},
    {&death_knight, "short queue", "crash", "141/", "signal 6"},
    {&death_knight, "no last line", "wrong", "5/0 0 0 4/", ""},
    {&death_knight, "a step is missing", "wrong", "5/0 0 2 1/", ""},
    {&death_knight, "no route gives 0", "wrong", "5/0 0 0 1/", ""},
    {&death_knight, "counts in a byte", "wrong", "172/", "the answer is 128"},
    {&death_knight, "one pair", "wrong", "5/3 2 1 3/", ""},
    {&hurried, "hangs on large boards", "timeout", "151/0 0 1 0/", ""},
    {&death_knight, "a prompt", "format", "5/0 0 0 0/", "found 'N?'"},
    {&death_knight, "endless output", "format", "5/0 0 0 1/", "endless"},
    {&death_knight, "exit status", "crash", "5/0 0 0 0/", "its output is right"},

    {&bishop, "start is printed twice", "format", "1/A 1 A 1/", "extra 'A'"},
    {&bishop, "turns off the board", "wrong", "1/C 8 A 8/", "B 9 is off the board"},
    {&bishop, "stays put", "wrong", "1/A 2 B 1/", "move 2 stays put"},
    {&bishop, "state is kept", "wrong", "2/A 1 A 3/A 1 C 1/", ALONE},
    {&bishop, "no newline", "wrong", "2/", "line break missing"},
    {&bishop, "some answers are missing", "format", "1/A 1 A 4/", "case 1: no answer"},
    {&bishop, "hangs", "timeout", "1/A 1 C 1/", "within 1 s"},
    {&bishop, "hangs on one pair", "timeout", "1/F 3 B 5/", ""},
    {&bishop, "swapped", "wrong", "1/A 1 ", "the route ends on"},
    {&bishop, "lower case", "format", "1/A 1 ", "found 'impossible'"},
    {&bishop, "room for 100 cases", "crash", "101/", ""},

    {&knight, "never cleared", "wrong", "2/4/", ALONE},
    {&knight, "cleared in part", "wrong", "2/41/", ALONE},
    {&oblong, "swapped", "wrong", "2 3 1 1 2 3/", ""},
    {&oblong, "strips are impossible", "wrong", "2 3 1 1 2 3/", ""},

    {&rider, "passes blockers", "wrong", "3/1 1/3 3/.../.#./.../", ""},
    {&rider, "stops at visited", "wrong", "4/", "printed 3, but the answer is 2"},
    {&rider, "swapped", "wrong", "3/", ""},
    {&rook, "passes blockers", "wrong", "3/.X./.../.../0 0 0 2/", ""},
    {&rook, "stops at visited", "wrong", "3/", "printed 3, but the answer is 2"},
    {&rook, "infinity is 100", "wrong", "", "printed -1, but the answer is 10"},

    {&elephant, "the king does not block", "wrong", "0 1/1 3/", "the answer is 5"},
    {&elephant, "only the first square blocks", "wrong", "0 1/1 3/", ""},
    {&quarter, "the plane's formula", "wrong", "1/2 2/", "printed 2, but the answer is 4"},
    {&quarter, "overflow", "wrong", "1/", "the answer is 357913942"},
    {&ryuma, "overflow", "wrong", "1 1/65537 1/", ""},
    {&ryuma, "no two leaps", "wrong", "1 1/6 1/", ""},
};

static bool is_as_listed(const outcome *got, const fault *listed) {
    char input[128], *end = input;
    for (const char *at = listed->input; *at; at++)
        if (*at == '/')
            end = stpcpy(end, "\\n");
        else
            *end++ = *at;
    *end = '\0';
    return got->status == 1 && reports(got, "verdict", listed->verdict) &&
           reports(got, "input", input) && strstr(got->out, listed->reason);
}

static void is_found_and_shrunk(void **state) {
    const fault *listed = *state;
    const subject *of = listed->of;
    write_program(of->program, of->variant, listed->name);
    const outcome *got = hunt("%s p.c --budget 5 --jobs 1 -o found", of->problem);
    if (!is_as_listed(got, listed)) {
        print_message("5 s were too few; if the machine is busy, more will do\n");
        got = hunt("%s p.c --budget 120 --jobs 1 -o found", of->problem);
    }
    if (!is_as_listed(got, listed))
        fail_msg("wanted %s, got %s%s", listed->input, got->out, got->err);
    assert_in_range(reported_number(got, "runs"), 1, MOST_RUNS);

    /* Input past the problem's limits would draw a note. */
    char line[128];
    snprintf(line, sizeof line, "hoppath judge solve %.*s found > /dev/null",
             (int)strcspn(of->problem, " "), of->problem);
    expect(line, 0, "");
}

int main(int argc, char **argv) {
    struct CMUnitTest tests[COUNT_OF(faults)];
    size_t count = 0;
    size_t nth = 0;
    for (fault *at = faults; at < faults + COUNT_OF(faults); at++) {
        if (argc > 1 && strcmp(argv[1], at->of->program) != 0) continue;
        if (nth++ % SANITIZED_STRIDE == 0 || !IS_SANITIZED)
            tests[count++] = (struct CMUnitTest){at->name, is_found_and_shrunk, NULL, NULL, at};
    }
    return !count || _cmocka_run_group_tests("faults", tests, count, hunting_enter, shell_leave);
}
