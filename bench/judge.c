/* `judge solve` as a whole process: the founding problems against a program that does nothing, and
 * every problem on the slowest input of its test set. Many small cases are set against a
 * contestant's program, and against an older hoppath if one is given.
 * Usage: bench_judge HOPPATH EMPTY_PROGRAM GRASSHOPPER_PROGRAM [OLDER_HOPPATH], in a folder where
 * it may write. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mazes.h"
#include "measure.h"

enum { FOUNDING_ROUNDS = 30, RACE_ROUNDS = 7, ROUNDS = 3, UNSTATED_CASES = 1000, NAME_SIZE = 64 };

static cost least_cost(const char *const *command, const char *input, int rounds) {
    cost least = {0};
    while (rounds--) {
        cost spent = run_command(command, input, NULL);
        keep_least(&least.wall, spent.wall);
        keep_least(&least.memory, spent.memory);
    }
    return least;
}

static cost solving(const char *hoppath, const char *id, const char *input, int rounds) {
    return least_cost((const char *[]){hoppath, "judge", "solve", id, NULL}, input, rounds);
}

static FILE *create(const char *path) {
    FILE *file = fopen(path, "w");
    require(file, "cannot write an input");
    return file;
}

static void finish(FILE *file) { require(fclose(file) == 0, "cannot write an input"); }

static void print_row(const char *work, cost own, cost empty) {
    printf("%-28s %8.2f %8.2f %8.1f\n", work, own.wall * 1e3, (own.wall - empty.wall) * 1e3,
           own.memory / 1e6);
}

static void print_founding(const char *hoppath, const char *empty_program) {
    FILE *file = create("far");
    fputs("200\n0 0 198 199\n", file);
    finish(file);
    file = create("no-route");
    fputs("200\n0 0 1 0\n", file);
    finish(file);
    file = create("pairs");
    fputs("4096\n", file);
    for (int i = 0; i < 4096; i++)
        fprintf(file, "%c %d %c %d\n", 'A' + i / 512, 1 + i / 64 % 8, 'A' + i / 8 % 8, 1 + i % 8);
    finish(file);

    printf("The founding problems, in ms of wall time and MB at the peak\n%-28s %8s %8s %8s\n",
           "work", "time", "extra", "memory");
    cost empty = least_cost((const char *[]){empty_program, NULL}, NULL, FOUNDING_ROUNDS);
    print_row("an empty C program", empty, empty);
    print_row("boj-16948, 200, far corner", solving(hoppath, "boj-16948", "far", FOUNDING_ROUNDS),
              empty);
    print_row("boj-16948, 200, no route",
              solving(hoppath, "boj-16948", "no-route", FOUNDING_ROUNDS), empty);
    print_row("boj-9204, 4096 pairs", solving(hoppath, "boj-9204", "pairs", FOUNDING_ROUNDS),
              empty);
}

static void write_far_leap(FILE *file, int number) {
    fprintf(file, "%d 100 1 %d 99 %d\n", 100 - number % 2, 1 + number % 25, 100 - number / 25);
}

/* They take turns, so that a busy spell slows both. */
static void race(const char *input, const char *const *ours, const char *rival,
                 const char *const *theirs) {
    double own = 0, other = 0;
    for (int round = 0; round < RACE_ROUNDS; round++) {
        keep_least(&other, run_command(theirs, input, "theirs").cpu);
        keep_least(&own, run_command(ours, input, "ours").cpu);
        require_same_files("ours", "theirs");
    }
    printf("%-18s %-11s %-14s %8.2f %8.2f %8.2f\n", ours[3], input, rival, other * 1e3, own * 1e3,
           other / own);
}

/* After print_founding. No case has the size of the one before. */
static void print_many_cases(const char *hoppath, const char *contestant, const char *older) {
    FILE *large = create("large-sizes"), *all = create("all-sizes");
    uint64_t state = 1;
    for (int i = 0; i < UNSTATED_CASES; i++) {
        write_far_leap(large, i);
        int sides[] = {1 + i % 100, 100 - (i / 100 * 10 + i * 7) % 100};
        fprintf(all, "%d %d", sides[0], sides[1]);
        for (int k = 0; k < 4; k++)
            fprintf(all, " %d", 1 + (int)random_below(&state, sides[k % 2]));
        fputc('\n', all);
    }
    finish(large);
    finish(all);
    printf("\nMany small cases, in ms of CPU time\n%-18s %-11s %-14s %8s %8s %8s\n", "problem",
           "input", "rival", "theirs", "ours", "speed-up");
    static const char *const inputs[] = {"large-sizes", "all-sizes", "pairs"};
    for (int i = 0; i < 3; i++) {
        const char *id = i < 2 ? "kattis-grasshopper" : "boj-9204";
        const char *const ours[] = {hoppath, "judge", "solve", id, NULL};
        if (i < 2) race(inputs[i], ours, "a contestant", (const char *[]){contestant, NULL});
        if (older)
            race(inputs[i], ours, "older hoppath",
                 (const char *[]){older, "judge", "solve", id, NULL});
    }
}

/* `gen` spares contestants 1000 cases on the largest board, where no number is stated, and seldom
 * hits on a leaper with very many steps. Sizes alternate, so that no board serves twice running. */
static void add_harder_inputs(void) {
    FILE *file = create("boj-7562/1000-cases.in");
    fprintf(file, "%d\n", UNSTATED_CASES);
    for (int i = 0; i < UNSTATED_CASES; i++)
        fprintf(file, "%d\n0 %d\n298 %d\n", 300 - i % 2, i % 25, 298 - i / 25);
    finish(file);
    file = create("kattis-grasshopper/1000-cases.in");
    for (int i = 0; i < UNSTATED_CASES; i++) write_far_leap(file, i);
    finish(file);
    static const int many_steps[] = {1105, 5525, 27625, 32045, 71825, 138125, 160225};
    for (size_t i = 0; i < sizeof many_steps / sizeof *many_steps; i++) {
        char path[NAME_SIZE];
        snprintf(path, sizeof path, "atcoder-abc272d/%d.in", many_steps[i]);
        file = create(path);
        fprintf(file, "400 %d\n", many_steps[i]);
        finish(file);
    }
}

/* Demanding mazes serve their harder relatives too: the one with a night, and the one that allows
 * 100 of the largest boards, whose runner and fire have other letters. */
static void add_harder_mazes(void) {
    FILE *file = create("boj-16933/maze.in");
    write_maze(maze_of("boj-14442"), file);
    finish(file);
    FILE *fire = tmpfile();
    require(fire, "cannot make a temporary file");
    write_maze(maze_of("boj-4179"), fire);
    file = create("boj-5427/100-mazes.in");
    fputs("100\n", file);
    for (int i = 0; i < 100; i++) {
        rewind(fire);
        for (int byte; (byte = getc(fire)) != EOF;)
            putc(byte == 'J' ? '@' : byte == 'F' ? '*' : byte, file);
    }
    finish(file);
    fclose(fire);
}

static void generate(const char *hoppath, const char *id) {
    run_command((const char *[]){hoppath, "judge", "gen", id, "-o", id, NULL}, NULL, NULL);
}

static void print_slowest(const char *hoppath, const char *id) {
    char pattern[2 * NAME_SIZE];
    glob_t inputs;
    snprintf(pattern, sizeof pattern, "%s/*.in", id);
    require(glob(pattern, 0, NULL, &inputs) == 0, "no inputs were generated");
    cost worst = {0};
    const char *slowest = "";
    for (size_t i = 0; i < inputs.gl_pathc; i++) {
        cost spent = solving(hoppath, id, inputs.gl_pathv[i], ROUNDS);
        if (spent.memory > worst.memory) worst.memory = spent.memory;
        if (spent.wall <= worst.wall) continue;
        worst.wall = spent.wall;
        slowest = strchr(inputs.gl_pathv[i], '/') + 1;
    }
    printf("%-28s %8.1f %8.1f  %s\n", id, worst.wall * 1e3, worst.memory / 1e6, slowest);
    globfree(&inputs);
}

static void each_problem(const char *hoppath, void (*visit)(const char *, const char *)) {
    glob_t files;
    require(glob(PROBLEMS_FOLDER "/*.hop", 0, NULL, &files) == 0, "cannot list the problems");
    for (size_t i = 0; i < files.gl_pathc; i++) {
        *strrchr(files.gl_pathv[i], '.') = 0;
        visit(hoppath, strrchr(files.gl_pathv[i], '/') + 1);
    }
    globfree(&files);
}

int main(int argc, char **argv) {
    require(argc == 4 || argc == 5,
            "usage: bench_judge HOPPATH EMPTY_PROGRAM GRASSHOPPER_PROGRAM [OLDER_HOPPATH]");
    print_founding(argv[1], argv[2]);
    print_many_cases(argv[1], argv[3], argv[4]);
    fflush(stdout);
    each_problem(argv[1], generate);
    add_harder_inputs();
    add_harder_mazes();
    printf("\nEach problem's slowest input, in ms of wall time and MB at the peak\n%-28s %8s %8s  "
           "%s\n",
           "problem", "time", "memory", "input");
    each_problem(argv[1], print_slowest);
    return 0;
}
