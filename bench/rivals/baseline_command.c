/* The baseline as a whole process, over a grid of '.' and '#':
 *
 *     baseline PIECE GRID ROW,COL    the squares at each distance
 *     baseline PIECE GRID < PAIRS    a distance for each line "ROW,COL ROW,COL" */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../measure.h"
#include "baseline.h"

enum { LONGEST_LINE = (1 << 15) + 3 };

static baseline load(const char *path) {
    static char line[LONGEST_LINE];
    FILE *file = fopen(path, "r");
    require(file && fgets(line, sizeof line, file), "cannot read the grid");
    size_t cols = strcspn(line, "\r\n");
    fseek(file, 0, SEEK_END);
    size_t rows = ((size_t)ftell(file) + 2) / strlen(line);
    rewind(file);
    baseline search = baseline_open(rows, cols);
    for (size_t row = 0; row < rows && fgets(line, sizeof line, file); row++) {
        uint8_t *cells = search.is_free + baseline_square(&search, (int64_t)row, 0);
        for (size_t col = 0; col < cols; col++) cells[col] = line[col] == '.';
    }
    fclose(file);
    return search;
}

static size_t read_square(const baseline *search, char **text) {
    long row = strtol(*text, text, 10);
    require(**text == ',', "a square is ROW,COL");
    return baseline_square(search, row, strtol(*text + 1, text, 10));
}

/* The queue is sorted by distance, so each wave's end is found by halving. */
static void print_histogram(baseline *search, size_t start) {
    baseline_run(search, false, start, BASELINE_NO_GOAL);
    for (size_t first = 0, high; first < search->reached; first = high) {
        int32_t wave = search->distance[search->queue[first]];
        high = search->reached;
        for (size_t low = first; high - low > 1;) {
            size_t middle = low + (high - low) / 2;
            *(search->distance[search->queue[middle]] == wave ? &low : &high) = middle;
        }
        printf("%d %zu\n", wave, high - first);
    }
}

static void print_distances(baseline *search) {
    for (char line[64], *at; (at = fgets(line, sizeof line, stdin));) {
        size_t start = read_square(search, &at);
        printf("%d\n", baseline_run(search, true, start, read_square(search, &at)));
    }
}

int main(int argc, char **argv) {
    require(argc == 3 || argc == 4, "usage: baseline PIECE GRID [ROW,COL]");
    baseline search = load(argv[2]);
    search.piece = baseline_piece_named(argv[1]);
    if (argc == 4)
        print_histogram(&search, read_square(&search, &argv[3]));
    else
        print_distances(&search);
    baseline_close(&search);
    return 0;
}
