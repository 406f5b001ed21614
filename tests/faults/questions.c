#include "faults/questions.h"

enum { ROUTES_LISTED = 5 };

const char *const question_names[QUESTION_COUNT] = {"distance",  "route", "waves",      "map",
                                                    "histogram", "count", "each route", "reason",
                                                    "reach",     "range", "map to",     "approach"};

/* What result pointers hold before a call. */
static const max_align_t unset;
#define UNSET ((const void *)&unset)

static void mix(answer *given, int64_t value) {
    given->digest = (given->digest + (uint64_t)value + 1) * UINT64_C(0x9e3779b97f4a7c15);
    given->digest ^= given->digest >> 29;
}

static void mix_pair(answer *given, int64_t first, int64_t second) {
    mix(given, first);
    mix(given, second);
}

static bool has_result(answer *given, const void *result) {
    given->left_pointer = result == UNSET || (result && given->status > HOP_UNREACHABLE);
    return result && !given->left_pointer;
}

static void mix_route(answer *given, const hop_route *route) {
    mix_pair(given, route->start.row, route->start.col);
    for (const hop_run *run = route->runs; run != NULL && run < route->runs + route->run_count;
         run++) {
        mix(given, run->repeat);
        for (size_t i = 0; i < run->step_count; i++)
            mix_pair(given, run->steps[i].row, run->steps[i].col);
    }
}

static void ask_route(answer *given, hop_search *search, hop_squares from, hop_squares to) {
    const hop_route *route = UNSET;
    given->status = hop_find_route(search, from, to, &route, &given->error);
    if (has_result(given, route)) mix_route(given, route);
}

/* The answer is that to both calls. */
static void read_route(answer *given, hop_search *search, hop_square square) {
    const hop_route *route = UNSET;
    given->status = hop_read_route(search, square, &route, &given->error);
    if (has_result(given, route)) mix_route(given, route);
}

static void ask_range(answer *given, hop_search *search, hop_square from) {
    const hop_range *range = UNSET;
    given->status = hop_find_range(search, from, HOP_UNLIMITED, &range, &given->error);
    if (!has_result(given, range)) return;
    mix(given, (int64_t)range->count);
    read_route(given, search, range->at[range->count - 1].square);
}

static void ask_approach(answer *given, hop_search *search, hop_square from, hop_square to) {
    const hop_route *route = UNSET;
    given->status = hop_find_approach(search, from, to, &route, &given->error);
    if (has_result(given, route)) mix_route(given, route);
}

/* `to` is NULL for the whole map, and `from` is empty for the map to the goals. */
static void ask_map(answer *given, hop_search *search, hop_squares from, const hop_squares *to) {
    const hop_map *map = UNSET;
    given->status = !to          ? hop_find_map(search, from, &map, &given->error)
                    : from.count ? hop_find_waves(search, from, *to, &map, &given->error)
                                 : hop_find_map_to(search, *to, &map, &given->error);
    if (!has_result(given, map)) return;
    mix_pair(given, map->origin.row, map->origin.col);
    uint64_t sum = 0;
    for (int64_t i = 0; i < map->rows * map->cols; i++)
        sum += (uint64_t)(map->distances[i] + 2) * (uint64_t)(i + 1);
    mix_pair(given, map->farthest, (int64_t)sum);
}

static void ask_histogram(answer *given, hop_search *search, hop_squares from) {
    const hop_histogram *histogram = UNSET;
    given->status = hop_find_histogram(search, from, &histogram, &given->error);
    if (!has_result(given, histogram)) return;
    for (size_t i = 0; i < histogram->count; i++) mix(given, histogram->squares[i]);
}

static void ask_count(answer *given, hop_search *search, hop_squares from, hop_squares to) {
    const hop_count *count = UNSET;
    given->status = hop_count_routes(search, from, to, &count, &given->error);
    if (!has_result(given, count)) return;
    for (const char *digit = count->digits; *digit; digit++) mix(given, *digit);
}

typedef struct listing {
    answer *given;
    int left;
} listing;

static bool mix_listed(void *context, const hop_route *route) {
    listing *list = context;
    mix_route(list->given, route);
    return --list->left > 0;
}

/* Only the kind, since short of memory a reason may come without its proof. */
static void ask_reason(answer *given, hop_search *search, hop_squares from, hop_squares to) {
    const hop_reason *reason = UNSET;
    given->status = hop_find_reason(search, from, to, &reason, &given->error);
    if (!has_result(given, reason)) return;
    mix_pair(given, reason->kind, reason->moves);
    given->is_unknown = reason->kind == HOP_REASON_UNKNOWN;
}

static void ask_reach(answer *given, hop_search *search) {
    const hop_reach *reach = UNSET;
    given->status = hop_find_reach(search, &reach, &given->error);
    if (!has_result(given, reach)) return;
    mix_pair(given, reach->regions, reach->pairs);
    mix_pair(given, reach->distance_sum, reach->longest);
}

answer ask(hop_search *search, question asked, hop_squares from, hop_squares to) {
    answer given = {0};
    listing list = {&given, ROUTES_LISTED};
    int64_t moves = 0;
    switch (asked) {
    case DISTANCE:
        given.status = hop_find_distance(search, from, to, &moves, &given.error);
        mix(&given, moves);
        break;
    case ROUTE: ask_route(&given, search, from, to); break;
    case WAVES: ask_map(&given, search, from, &to); break;
    case MAP: ask_map(&given, search, from, NULL); break;
    case HISTOGRAM: ask_histogram(&given, search, from); break;
    case COUNT: ask_count(&given, search, from, to); break;
    case EACH_ROUTE:
        given.status = hop_each_route(search, from, to, mix_listed, &list, &given.error);
        break;
    case REASON: ask_reason(&given, search, from, to); break;
    case RANGE: ask_range(&given, search, from.at[0]); break;
    case MAP_TO:
        hop_search_set_skip_closed_goals(search, true);
        ask_map(&given, search, (hop_squares){0}, &to);
        if (given.status == HOP_OK) read_route(&given, search, from.at[0]);
        break;
    case APPROACH: ask_approach(&given, search, from.at[0], to.at[0]); break;
    default: ask_reach(&given, search);
    }
    return given;
}
