/* A knight's distance to one random goal, against the baseline, which also stops at the goal. */
#include <stdio.h>
#include <stdlib.h>

#include "match.h"
#include "measure.h"

enum { ROUNDS = 3, NEARBY = 16 };

typedef struct pair {
    hop_square from, to;
    int64_t moves;
} pair;

static double time_baseline(baseline *rival, pair *pairs, size_t count) {
    double began = cpu_seconds();
    for (pair *at = pairs; at < pairs + count; at++)
        at->moves = baseline_run(rival, true, baseline_square(rival, at->from.row, at->from.col),
                                 baseline_square(rival, at->to.row, at->to.col));
    return cpu_seconds() - began;
}

static double time_hoppath(hop_search *search, const pair *pairs, size_t count) {
    double began = cpu_seconds();
    for (const pair *at = pairs; at < pairs + count; at++) {
        int64_t moves = -1;
        hop_status status =
            hop_find_distance(search, hop_only(&at->from), hop_only(&at->to), &moves, NULL);
        require(status <= HOP_UNREACHABLE && moves == at->moves,
                "a distance differs from the baseline's");
    }
    return cpu_seconds() - began;
}

/* No goal is more than `span` rows or columns from its start. */
static void race(terrain land, size_t count, int64_t span) {
    match sides = match_open(&land, "knight");
    pair *pairs = allocate(count, sizeof *pairs);
    uint64_t state = 3;
    for (pair *at = pairs; at < pairs + count; at++) {
        at->from = random_free_square(&land, &state);
        do at->to = random_free_square(&land, &state);
        while (llabs(at->to.row - at->from.row) > span || llabs(at->to.col - at->from.col) > span);
    }
    double ours = 0, theirs = 0;
    for (int round = 0; round < ROUNDS; round++) {
        keep_least(&theirs, time_baseline(&sides.rival, pairs, count));
        keep_least(&ours, time_hoppath(sides.search, pairs, count));
    }
    printf("%-22s %-9s %8zu %12.3f %12.3f %8.2f\n", land.name, span < land.rows ? "nearby" : "any",
           count, theirs * 1e6 / (double)count, ours * 1e6 / (double)count, theirs / ours);
    free(pairs);
    match_close(&sides);
    free(land.cells);
}

int main(void) {
    printf("One goal for a knight, in us a query\n%-22s %-9s %8s %12s %12s %8s\n", "board", "goal",
           "queries", "baseline", "hoppath", "speed-up");
    race(scattered_terrain(USUAL_SIDE, USUAL_PERCENT), 24, USUAL_SIDE);
    race(scattered_terrain(USUAL_SIDE, USUAL_PERCENT), 200, NEARBY);
    race(scattered_terrain(256, USUAL_PERCENT), 200, NEARBY);
    race(scattered_terrain(8, USUAL_PERCENT), 200000, 8);
    race(scattered_terrain(8, 0), 200000, 8);
    return 0;
}
