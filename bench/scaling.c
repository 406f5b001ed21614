/* Ten times the input against time and memory, for each reader and command, as whole processes.
 * Usage: bench_scaling HOPPATH [WORK...], in a folder where it may write. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "measure.h"

enum { ROUNDS = 3, GROWTH = 10, BLOCKED_PERCENT = 20, MOST_WORDS = 16 };

/* ---- Inputs, streamed, as a child's peak memory starts at its parent's ----------------------- */

typedef void input_fn(FILE *file, int64_t size);

/* The side of a square with about `size` squares. */
static int64_t side_of(int64_t size) {
    int64_t side = 1;
    while (side * side < size) side++;
    return side;
}

/* `cells` has the text of a free square and of a blocker. S and G lie in open, opposite corners. */
static void put_rows(FILE *file, int64_t rows, int64_t cols, const char *const cells[2],
                     bool marked) {
    uint64_t state = 1;
    for (int64_t row = 0; row < rows; row++) {
        for (int64_t col = 0; col < cols; col++) {
            int64_t from_start = row + col, to_goal = rows + cols - 2 - from_start;
            bool open = from_start < 8 || to_goal < 8;
            const char *cell = cells[!open && random_below(&state, 100) < BLOCKED_PERCENT];
            if (marked && (from_start == 0 || to_goal == 0)) cell = to_goal ? "S" : "G";
            fputs(cell, file);
        }
        putc('\n', file);
    }
}

static void put_square(FILE *file, int64_t size, const char *open, const char *blocked) {
    put_rows(file, side_of(size), side_of(size), (const char *[]){open, blocked}, false);
}

static void grid(FILE *file, int64_t size) { put_square(file, size, ".", "#"); }
static void csv(FILE *file, int64_t size) { put_square(file, size, "0, ", "1, "); }
static void sheet(FILE *file, int64_t size) { put_square(file, size, ",", "#,"); }
static void drawn(FILE *file, int64_t size) { put_square(file, size, " ", "#"); }
static void gaps(FILE *file, int64_t size) { put_square(file, size, ".", "~"); }
static void goals(FILE *file, int64_t size) { put_square(file, size, ".", "G"); }
static void no_break(FILE *file, int64_t size) { put_square(file, size, ".\u00a0", "#\u00a0"); }

static void one_row(FILE *file, int64_t size) {
    put_rows(file, 1, size, (const char *[]){".", "#"}, false);
}

static void one_column(FILE *file, int64_t size) {
    put_rows(file, size, 1, (const char *[]){".", "#"}, false);
}

static void utf16(FILE *file, int64_t size) {
    int64_t side = side_of(size);
    fputs("\xff\xfe", file);
    for (int64_t i = 1; i <= side * (side + 1); i++) {
        putc(i % (side + 1) ? '.' : '\r', file);
        putc(0, file);
    }
}

static void moving_ai(FILE *file, int64_t size) {
    int64_t side = side_of(size);
    fprintf(file, "type octile\nheight %" PRId64 "\nwidth %" PRId64 "\nmap\n", side, side);
    put_square(file, size, ".", "T");
}

static void marked(FILE *file, int64_t size) {
    put_rows(file, side_of(size), side_of(size), (const char *[]){".", "#"}, true);
}

static void batch(FILE *file, int64_t size) {
    uint64_t state = 2;
    for (int64_t i = 0; i < 2 * size; i++)
        fprintf(file, "%c%c%c", 'a' + (int)random_below(&state, 8),
                '1' + (int)random_below(&state, 8), i % 2 ? '\n' : ' ');
}

static void judge_cases(FILE *file, int64_t size) {
    fprintf(file, "%" PRId64 "\n", size);
    for (int64_t i = 0; i < size; i++) fprintf(file, "%c 1 E 8\n", 'A' + (int)(i % 8));
}

static void fen(FILE *file, int64_t size) {
    for (int64_t i = 0; i < size; i++) fputs(i ? "/3p2N1" : "8", file);
}

static void steps(FILE *file, int64_t size) {
    for (int64_t i = 1; i <= size; i++) fprintf(file, "%s%" PRId64 ",1", i > 1 ? "/" : "moves:", i);
}

static void betza(FILE *file, int64_t size) {
    for (int64_t i = 0; i < size; i++) fprintf(file, "f(%" PRId64 ",1)", i + 2);
}

static void squares(FILE *file, int64_t size) {
    for (int64_t i = size; i > 0; i--) fprintf(file, "%s%" PRId64 ",7", i < size ? "/" : "", i);
}

static void tiles(FILE *file, int64_t size) { put_square(file, size, "-1,", "17,"); }

static void nested_lists(FILE *file, int64_t size) {
    int64_t side = side_of(size);
    for (int64_t i = 0; i < side * side; i++)
        fprintf(file, "%s%d", i == 0 ? "[[" : i % side ? ", " : "],\n [", i % 7 == 3);
    fputs("]]\n", file);
}

static void put_bytes(FILE *file, int64_t side, int open, int blocked) {
    for (int64_t i = 0; i < side * side; i++) putc(i % 7 == 3 ? blocked : open, file);
}

static void pgm(FILE *file, int64_t size) {
    fprintf(file, "P5 %" PRId64 " %" PRId64 " 255\n", side_of(size), side_of(size));
    put_bytes(file, side_of(size), 255, 0);
}

static void npy(FILE *file, int64_t size) {
    char header[118];
    snprintf(header, sizeof header,
             "{'descr': '|u1', 'fortran_order': False, 'shape': (%" PRId64 ", %" PRId64 "), }",
             side_of(size), side_of(size));
    fprintf(file, "\x93NUMPY\1%c%c%c%-117s\n", 0, (int)sizeof header, 0, header);
    put_bytes(file, side_of(size), 0, 1);
}

static void square_lines(FILE *file, int64_t size) {
    for (int64_t i = size; i > 0; i--) fprintf(file, "%" PRId64 ",7\n", i);
}

static void scenario(FILE *file, int64_t size) {
    fputs("version 1\n", file);
    for (int64_t i = 0; i < size; i++)
        fprintf(file, "0\ta.map\t8\t8\t0\t0\t%d\t7\t7\n", (int)(i % 8));
}

static void put_puzzle(FILE *file, int64_t size, const char *rules) {
    fprintf(file, "%s\nboard\n", rules);
    marked(file, size);
    fputs("end\n", file);
}

static void breaks(FILE *file, int64_t size) {
    put_puzzle(file, size, "move wazir; var broken 0..3; cell \"#\" do broken += 1");
}

static void costs(FILE *file, int64_t size) {
    put_puzzle(file, size, "move king cost 1 + (row + col) % 5");
}

static void fire(FILE *file, int64_t size) {
    put_puzzle(file, size, "move king; hazard \"G\" wazir");
}

static void statements(FILE *file, int64_t size) {
    fputs("move knight; board 100000 8\n", file);
    for (int64_t i = 0; i < size; i++) fprintf(file, "wall %" PRId64 ", 7\n", i);
}

/* The format of boj-2206, which allows a side of 1000. */
static void judge_grid(FILE *file, int64_t size) {
    fprintf(file, "%" PRId64 " %" PRId64 "\n", side_of(size), side_of(size));
    put_square(file, size, "0", "1");
}

/* ---- The work -------------------------------------------------------------------------------- */

typedef struct work {
    const char *name, *unit;
    input_fn *write;
    int64_t size;
    const char *arguments; /* FILE is the input's name, and TEXT its contents */
} work;

#define READ_BOARD "distance wazir 0,0 0,0 --board FILE"

static const work works[] = {
    {"grid", "squares", grid, 10000000, READ_BOARD},
    {"one-row", "squares", one_row, 10000000, READ_BOARD},
    {"one-column", "squares", one_column, 1000000, READ_BOARD},
    {"csv", "squares", csv, 2000000, READ_BOARD},
    {"sheet", "squares", sheet, 2000000, READ_BOARD},
    {"drawn", "squares", drawn, 4000000, READ_BOARD},
    {"gaps", "squares", gaps, 2000000, READ_BOARD},
    {"no-break", "squares", no_break, 1000000, READ_BOARD},
    {"utf-16", "squares", utf16, 2000000, READ_BOARD},
    {"moving-ai", "squares", moving_ai, 10000000, READ_BOARD},
    {"tiles", "squares", tiles, 1000000, READ_BOARD " --free -1"},
    {"nested-lists", "squares", nested_lists, 1000000, READ_BOARD},
    {"pgm", "squares", pgm, 2000000, READ_BOARD},
    {"npy", "squares", npy, 2000000, READ_BOARD},
    {"block-file", "lines", square_lines, 100000,
     "distance wazir 0,0 0,1 --board plane --block FILE"},
    {"scenario", "lines", scenario, 100000, "distance knight --batch FILE --jobs 1"},
    {"statements", "lines", statements, 10000, "distance FILE 0,0 1,2"},
    {"rules-var", "squares", breaks, 400000, "route FILE"},
    {"rules-cost", "squares", costs, 200000, "route FILE"},
    {"rules-hazard", "squares", fire, 400000, "map FILE --format histogram"},
    {"bent", "squares", marked, 200000, "map gryphon --board FILE --format histogram"},
    {"judge-grid", "squares", judge_grid, 100000, "judge solve boj-2206 FILE"},
    {"validate", "squares", judge_grid, 100000, "judge validate boj-2206 FILE"},
    /* An argument holds at most 128 KiB. */
    {"fen", "rows", fen, 2000, "distance wazir 0,0 0,0 --fen TEXT"},
    {"steps", "steps", steps, 1500, "distance TEXT a1 a1"},
    {"betza", "terms", betza, 1200, "distance TEXT a1 a1"},
    {"block", "squares", squares, 1500, "distance wazir 0,0 0,1 --board plane --block TEXT"},
    {"batch", "lines", batch, 200000, "distance knight --batch FILE --jobs 1"},
    {"judge", "cases", judge_cases, 50000, "judge solve boj-9204 FILE"},
    {"goals", "squares", goals, 1000000, "distance knight 0,0 --board FILE"},
    {"distance", "squares", marked, 1000000, "distance knight --board FILE"},
    {"route", "squares", marked, 1000000, "route knight --board FILE"},
    {"route-rider", "squares", marked, 1000000, "route queen --board FILE"},
    {"map-hopper", "squares", marked, 1000000, "map KgQ --board FILE --format histogram"},
    {"route-all", "squares", marked, 1000000, "route knight --board FILE --all --limit 10"},
    {"route-svg", "squares", marked, 1000000, "route knight --board FILE --format svg"},
    {"map", "squares", marked, 1000000, "map knight --board FILE"},
    {"map-csv", "squares", marked, 1000000, "map knight --board FILE --format csv"},
    {"map-npy", "squares", marked, 1000000, "map knight --board FILE --format npy"},
    {"map-png", "squares", marked, 1000000, "map knight --board FILE --format png"},
    {"histogram", "squares", marked, 1000000, "map knight --board FILE --format histogram"},
    {"explain", "squares", marked, 1000000, "explain knight --board FILE"},
    {"explain-json", "squares", marked, 1000000, "explain knight --board FILE --json"},
    /* The last two cannot be linear: counts grow longer, and the reach searches from each square.
     */
    {"count", "squares", marked, 1000000, "count knight --board FILE"},
    {"piece", "squares", grid, 1000, "piece knight --board FILE --json"},
};

static cost least_cost(const char *const *command) {
    cost least = {0};
    for (int round = 0; round < ROUNDS; round++) {
        cost spent = run_command(command, NULL, NULL);
        keep_least(&least.cpu, spent.cpu);
        keep_least(&least.memory, spent.memory);
    }
    return least;
}

static cost measure(const char *hoppath, const work *job, int64_t size) {
    /* Only this ending makes a file stand for a piece. */
    const char *path = strstr(job->arguments, " FILE") == strchr(job->arguments, ' ')
                           ? "scaling-input.hop"
                           : "scaling-input";
    static char text[128 << 10];
    FILE *file = fopen(path, "w+");
    require(file, "cannot write an input");
    job->write(file, size);
    require(fseek(file, 0, SEEK_SET) == 0, "cannot write an input");
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    require(fclose(file) == 0, "cannot write an input");

    char line[128];
    snprintf(line, sizeof line, "%s", job->arguments);
    const char *command[MOST_WORDS] = {hoppath}, **next = command + 1;
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " "))
        *next++ = strcmp(word, "FILE") == 0 ? path : strcmp(word, "TEXT") == 0 ? text : word;
    cost spent = least_cost(command);
    remove(path);
    return spent;
}

static bool is_chosen(const work *job, int argc, char **argv) {
    for (int i = 2; i < argc; i++)
        if (strcmp(argv[i], job->name) == 0) return true;
    return argc == 2;
}

int main(int argc, char **argv) {
    require(argc >= 2, "usage: bench_scaling HOPPATH [WORK...]");
    cost idle = least_cost((const char *[]){argv[1], "--version", NULL});
    printf("Ten times the input; each figure includes %.1f ms and %.1f MB for starting\n",
           idle.cpu * 1e3, idle.memory / 1e6);
    printf("%-13s %18s %8s %8s %6s %8s %8s %6s\n", "work", "smaller input", "CPU ms", "at 10x",
           "ratio", "MB", "at 10x", "ratio");
    for (const work *job = works; job < works + sizeof works / sizeof *works; job++) {
        if (!is_chosen(job, argc, argv)) continue;
        cost small = measure(argv[1], job, job->size);
        cost large = measure(argv[1], job, job->size * GROWTH);
        printf("%-13s %10" PRId64 " %-7s %8.1f %8.1f %6.1f %8.1f %8.1f %6.1f\n", job->name,
               job->size, job->unit, small.cpu * 1e3, large.cpu * 1e3, large.cpu / small.cpu,
               small.memory / 1e6, large.memory / 1e6, large.memory / small.memory);
    }
    return 0;
}
