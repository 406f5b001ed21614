/* Questions about empty boards: what preparing costs, and that the board's size does not matter. */
#include <stdio.h>

#include "measure.h"

enum { ROUNDS = 15, QUERIES = 1 << 14, CORNER = 4, SMALL_SIDE = 1000 };
#define VAST_SIDE INT64_C(1000000000000000000)

typedef struct pair {
    hop_square from, to;
} pair;

/* One piece on one board. The times are the least seen, in seconds. */
typedef struct course {
    hop_board *board;
    hop_search *search;
    pair pairs[QUERIES];
    double prepare, distance, route;
} course;

static int64_t random_place(uint64_t *state, int64_t side, bool in_corner) {
    if (!in_corner) return random_below(state, side);
    int64_t depth = random_below(state, CORNER);
    return random_below(state, 2) ? depth : side - 1 - depth;
}

static hop_square random_square(uint64_t *state, int64_t side, bool in_corner) {
    int64_t row = random_place(state, side, in_corner);
    return (hop_square){row, random_place(state, side, in_corner)};
}

/* Takes only pairs that have a route, since the others cost less. */
static void open_course(course *track, const hop_piece *piece, int64_t side, bool in_corners) {
    require(hop_board_new(side, side, &track->board, NULL) == HOP_OK, "out of memory");
    track->search = search_over(piece, track->board);
    track->prepare = track->distance = track->route = 0;
    uint64_t state = 7;
    for (pair *at = track->pairs; at < track->pairs + QUERIES;) {
        at->from = random_square(&state, side, in_corners);
        at->to = random_square(&state, side, in_corners);
        int64_t moves = 0;
        hop_status status =
            hop_find_distance(track->search, hop_only(&at->from), hop_only(&at->to), &moves, NULL);
        require(status <= HOP_UNREACHABLE, "a question was refused");
        at += moves > 0;
    }
}

/* Each of these two returns the sum of the moves, which may wrap. */
static uint64_t ask_distances(hop_search *search, const pair *pairs, size_t count) {
    uint64_t sum = 0;
    for (const pair *at = pairs; at < pairs + count; at++) {
        int64_t moves = 0;
        require(hop_find_distance(search, hop_only(&at->from), hop_only(&at->to), &moves, NULL) ==
                    HOP_OK,
                "a distance was lost");
        sum += (uint64_t)moves;
    }
    return sum;
}

static uint64_t ask_routes(hop_search *search, const pair *pairs, size_t count) {
    uint64_t sum = 0;
    for (const pair *at = pairs; at < pairs + count; at++) {
        const hop_route *route;
        require(hop_find_route(search, hop_only(&at->from), hop_only(&at->to), &route, NULL) ==
                    HOP_OK,
                "a route was lost");
        sum += (uint64_t)route->moves;
    }
    return sum;
}

static void time_round(course *track, const hop_piece *piece) {
    double began = cpu_seconds();
    hop_search *fresh = search_over(piece, track->board);
    (void)ask_routes(fresh, track->pairs, 1);
    double prepared = cpu_seconds();
    uint64_t moves = ask_distances(track->search, track->pairs, QUERIES);
    double measured = cpu_seconds();
    require(ask_routes(track->search, track->pairs, QUERIES) == moves,
            "the routes and the distances differ");
    keep_least(&track->route, (cpu_seconds() - measured) / QUERIES);
    keep_least(&track->distance, (measured - prepared) / QUERIES);
    keep_least(&track->prepare, prepared - began);
    hop_search_free(fresh);
}

static void print_times(double small, double vast) {
    printf(" %8.3f %7.3f %6.2f", small * 1e6, vast * 1e6, vast / small);
}

static void race(const char *name, bool in_corners) {
    static course tracks[2];
    hop_piece *piece = piece_named(name);
    open_course(&tracks[0], piece, SMALL_SIDE, in_corners);
    open_course(&tracks[1], piece, VAST_SIDE, in_corners);
    for (int round = 0; round < 2 * ROUNDS; round++) time_round(&tracks[round % 2], piece);
    printf("%-13s %-9s %8.0f", name, in_corners ? "corners" : "anywhere", tracks[1].prepare * 1e6);
    print_times(tracks[0].distance, tracks[1].distance);
    print_times(tracks[0].route, tracks[1].route);
    printf("\n");
    for (int i = 0; i < 2; i++) {
        hop_search_free(tracks[i].search);
        hop_board_free(tracks[i].board);
    }
    hop_piece_free(piece);
}

int main(void) {
    static const char *const pieces[] = {"knight", "death-knight", "zebra"};
    printf("Empty boards of side 10^3 and 10^18, in us; preparing is a new search's first route\n"
           "%32s %23s %23s\n%-13s %-9s %8s",
           "", "a distance", "a route", "piece", "ends", "prepare");
    for (int i = 0; i < 2; i++) printf(" %8s %7s %6s", "10^3", "10^18", "ratio");
    printf("\n");
    for (size_t i = 0; i < sizeof pieces / sizeof *pieces; i++) {
        race(pieces[i], false);
        race(pieces[i], true);
    }
    return 0;
}
