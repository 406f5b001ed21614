#include "compare.h"

#include <string.h>

static bool same_distance(const trial *question, hop_search *a, hop_search *b) {
    int64_t moves[2] = {-1, -1};
    hop_status status = hop_find_distance(a, question->from, question->to, &moves[0], NULL);
    return status <= HOP_UNREACHABLE &&
           status == hop_find_distance(b, question->from, question->to, &moves[1], NULL) &&
           moves[0] == moves[1];
}

static bool same_route(const trial *question, hop_search *a, hop_search *b) {
    const hop_route *routes[2];
    hop_status status = hop_find_route(a, question->from, question->to, &routes[0], NULL);
    if (status != hop_find_route(b, question->from, question->to, &routes[1], NULL)) return false;
    if (status != HOP_OK) return status == HOP_UNREACHABLE;
    hop_walk walks[2] = {hop_walk_begin(routes[0]), hop_walk_begin(routes[1])};
    while (walks[0].at.row == walks[1].at.row && walks[0].at.col == walks[1].at.col) {
        bool goes_on = hop_walk_next(&walks[0]);
        if (goes_on != hop_walk_next(&walks[1])) return false;
        if (!goes_on) return true;
    }
    return false;
}

static bool same_maps(const hop_map *a, const hop_map *b) {
    return a && b && a->farthest == b->farthest && a->rows == b->rows && a->cols == b->cols &&
           memcmp(a->distances, b->distances, (size_t)(a->rows * a->cols) * sizeof(int32_t)) == 0;
}

static bool same_waves(const trial *question, hop_search *a, hop_search *b) {
    const hop_map *maps[2];
    hop_status status = hop_find_waves(a, question->from, question->to, &maps[0], NULL);
    return status == hop_find_waves(b, question->from, question->to, &maps[1], NULL) &&
           same_maps(maps[0], maps[1]);
}

static bool same_map(const trial *question, hop_search *a, hop_search *b) {
    const hop_map *maps[2];
    return hop_find_map(a, question->from, &maps[0], NULL) == HOP_OK &&
           hop_find_map(b, question->from, &maps[1], NULL) == HOP_OK && same_maps(maps[0], maps[1]);
}

static bool same_histogram(const trial *question, hop_search *a, hop_search *b) {
    const hop_histogram *counts[2];
    return hop_find_histogram(a, question->from, &counts[0], NULL) == HOP_OK &&
           hop_find_histogram(b, question->from, &counts[1], NULL) == HOP_OK &&
           counts[0]->count == counts[1]->count &&
           memcmp(counts[0]->squares, counts[1]->squares, counts[0]->count * sizeof(int64_t)) == 0;
}

static bool same_map_to(const trial *question, hop_search *a, hop_search *b) {
    const hop_map *maps[2];
    int64_t moves = HOP_NOT_REACHED;
    hop_square start = question->from.at[0];
    hop_status status = hop_find_map_to(a, question->to, &maps[0], NULL);
    if (status != hop_find_map_to(b, question->to, &maps[1], NULL)) return false;
    if (status != HOP_OK) return status == HOP_INVALID; /* a goal is a start that holds a piece */
    const hop_route *route = NULL;
    return same_maps(maps[0], maps[1]) &&
           hop_find_distance(a, hop_only(&start), question->to, &moves, NULL) ==
               hop_read_route(b, start, &route, NULL) &&
           moves == (route ? route->moves : HOP_NOT_REACHED);
}

/* The range has its own engine, so it is held to the map. */
static bool same_range(const trial *question, hop_search *a, hop_search *b) {
    enum { MOVES = 3 };
    const hop_map *map;
    const hop_range *range;
    if (hop_find_map(a, hop_only(question->from.at), &map, NULL) != HOP_OK ||
        hop_find_range(b, question->from.at[0], MOVES, &range, NULL) != HOP_OK)
        return false;
    size_t within = 0;
    for (int64_t i = 0; i < map->rows * map->cols; i++)
        within += (uint32_t)map->distances[i] <= MOVES;
    for (const hop_reached *it = range->at; it < range->at + range->count; it++)
        if (map->distances[it->square.row * map->cols + it->square.col] != it->moves) return false;
    return within == range->count;
}

/* Partial maps come first, so that no whole one lies ready in the workspace. */
static const struct {
    const char *name;
    bool (*holds)(const trial *question, hop_search *a, hop_search *b);
} checks[] = {{"distance", same_distance},   {"route", same_route}, {"waves", same_waves},
              {"histogram", same_histogram}, {"map", same_map},     {"map to", same_map_to},
              {"range", same_range}};

const char *first_difference(const trial *question, hop_search *search, const char *kernel) {
    if (hop_search_set_kernel(search, kernel, NULL) != HOP_OK)
        return strcmp(kernel, "avx2") == 0 ? NULL : "the kernel's name";
    hop_search *plain = NULL;
    if (hop_search_new(question->piece, question->board, &plain, NULL) != HOP_OK ||
        hop_search_set_kernel(plain, "plain", NULL) != HOP_OK)
        return "the plain search";
    hop_search *both[] = {plain, search};
    for (size_t i = 0; i < 2; i++) {
        hop_search_set_max_moves(both[i], question->max_moves);
        hop_search_set_capture(both[i], question->capture);
    }
    const char *difference = NULL;
    for (size_t i = 0; !difference && i < sizeof checks / sizeof *checks; i++)
        if (!checks[i].holds(question, plain, search)) difference = checks[i].name;
    hop_search_free(plain);
    return difference;
}
