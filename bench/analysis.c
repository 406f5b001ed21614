/* Counting routes and measuring a piece's reach. */
#define _DEFAULT_SOURCE
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "measure.h"

enum { COUNT_SIDE = 2000, REACH_SIDE = 64, PRIME = 1000003 };

typedef struct setup {
    hop_piece *piece;
    hop_board *board;
    hop_search *search;
} setup;

static setup open_setup(const char *piece, int64_t side) {
    setup made = {.piece = piece_named(piece)};
    require(hop_board_new(side, side, &made.board, NULL) == HOP_OK, "out of memory");
    made.search = search_over(made.piece, made.board);
    return made;
}

static void close_setup(const setup *made) {
    hop_search_free(made->search);
    hop_board_free(made->board);
    hop_piece_free(made->piece);
}

static double peak_megabytes(void) {
    struct rusage usage;
    require(getrusage(RUSAGE_SELF, &usage) == 0, "cannot read the peak memory");
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

/* Whether the digits are (2n)! / (n! n!) modulo PRIME. */
static bool is_central_binomial(const char *digits, int64_t n) {
    int64_t count = 0, product = 1;
    for (; *digits; digits++) count = (10 * count + (*digits - '0')) % PRIME;
    for (int64_t factor = 1; factor <= n; factor++) {
        count = count * factor % PRIME;
        product = product * (n + factor) % PRIME;
    }
    return count == product;
}

static void time_count(void) {
    setup wazir = open_setup("wazir", COUNT_SIDE);
    hop_square from = {0, 0}, to = {COUNT_SIDE - 1, COUNT_SIDE - 1};
    const hop_count *count;
    hop_error error;
    double began = cpu_seconds();
    require(hop_count_routes(wazir.search, hop_only(&from), hop_only(&to), &count, &error) ==
                HOP_OK,
            error.message);
    double spent = cpu_seconds() - began;
    require(is_central_binomial(count->digits, COUNT_SIDE - 1), "the count is wrong");
    printf("The wazir's routes across %d x %d (%zu digits): %.2f s, peak memory %.0f MB\n",
           COUNT_SIDE, COUNT_SIDE, strlen(count->digits), spent, peak_megabytes());
    close_setup(&wazir);
}

static void time_reach(void) {
    setup knight = open_setup("knight", REACH_SIDE);
    const hop_reach *reach;
    hop_error error;
    double began = cpu_seconds();
    require(hop_find_reach(knight.search, &reach, &error) == HOP_OK, error.message);
    double spent = cpu_seconds() - began;
    require(reach->regions == 1 && reach->pairs == reach->squares * (reach->squares - 1),
            "the knight misses a square");
    printf("The knight's reach on %d x %d (diameter %" PRId64 "): %.3f s\n", REACH_SIDE, REACH_SIDE,
           reach->longest, spent);
    close_setup(&knight);
}

int main(void) {
    time_count();
    time_reach();
    return 0;
}
