/* A program as written for 1.0.0. It sees only that release's header, calls each of its functions,
 * and prints what docs/compatibility.md promises to keep. 1.0.0's library printed program.txt. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "1.0.0/hoppath.h"

static hop_error error;

/* Prints the label, and why there is no result if there is none. */
static bool has(const char *label, hop_status status) {
    printf("\n%s:", label);
    if (status != HOP_OK) printf(" status %d", (int)status);
    if (status > HOP_UNREACHABLE) printf(" code %d", (int)error.code);
    return status == HOP_OK;
}

static void need(hop_status status) {
    if (status == HOP_OK) return;
    printf("\nfailed: %s\n", error.message);
    exit(1);
}

static void put(int64_t number) { printf(" %" PRId64, number); }

static void show_piece(const hop_piece *piece) {
    size_t count;
    const hop_rule *rules = hop_piece_rules(piece, &count);
    printf("\nrules:");
    for (size_t i = 0; i < count; i++)
        printf(" %" PRId64 ",%" PRId64 "x%" PRId64 "/%" PRIu32, rules[i].step.row,
               rules[i].step.col, rules[i].range, rules[i].flags);
    hop_share share;
    if (has("share", hop_piece_share(piece, &share, &error))) {
        put(share.numerator);
        put(share.denominator);
        put(share.one_way);
    }
}

static void show_map(const char *label, hop_status status, const hop_map *const *map) {
    if (!has(label, status)) return;
    put((*map)->origin.row);
    put((*map)->origin.col);
    put((*map)->farthest);
    for (int64_t i = 0; i < (*map)->rows * (*map)->cols; i++) put((*map)->distances[i]);
}

static bool count_route(void *context, const hop_route *route) {
    *(int64_t *)context += route->moves;
    return true;
}

static void ask_for_routes(hop_search *search, hop_squares from, hop_squares to) {
    int64_t moves;
    if (has("distance", hop_find_distance(search, from, to, &moves, &error))) put(moves);
    const hop_route *route;
    if (has("route", hop_find_route(search, from, to, &route, &error))) {
        hop_walk walk = hop_walk_begin(route);
        while (hop_walk_next(&walk)) continue;
        put(walk.move);
        put(walk.at.row);
        put(walk.at.col);
    }
    const hop_count *count;
    if (has("count", hop_count_routes(search, from, to, &count, &error)))
        printf(" %s", count->digits);
    moves = 0;
    if (has("each", hop_each_route(search, from, to, count_route, &moves, &error))) put(moves);
    const hop_reason *reason;
    if (has("reason", hop_find_reason(search, from, to, &reason, &error)))
        printf(" %d %d %s", (int)reason->kind, (int)reason->proof, reason->name);
}

static void ask_for_maps(hop_search *search, hop_squares from, hop_squares to) {
    const hop_map *map;
    show_map("waves", hop_find_waves(search, from, to, &map, &error), &map);
    show_map("map", hop_find_map(search, from, &map, &error), &map);
    const hop_histogram *histogram;
    if (has("histogram", hop_find_histogram(search, from, &histogram, &error)))
        for (size_t i = 0; i < histogram->count; i++) put(histogram->squares[i]);
    const hop_reach *reach;
    if (has("reach", hop_find_reach(search, &reach, &error))) {
        put(reach->squares);
        put(reach->regions);
        put(reach->pairs);
        put(reach->distance_sum);
        put(reach->longest);
    }
}

static void ask_in_a_maze(hop_piece *piece) {
    static const char maze[] = "S#...\n#.~#.\n..#..\n.#..G\n";
    hop_board *board;
    hop_search *search;
    need(hop_board_parse(maze, strlen(maze), NULL, &board, &error));
    need(hop_search_new(piece, board, &search, &error));
    show_piece(piece);
    ask_for_routes(search, hop_board_starts(board), hop_board_goals(board));
    ask_for_maps(search, hop_board_starts(board), hop_board_goals(board));
    printf("\nboard has a note: %d", hop_board_note(board) != NULL);
    hop_search_free(search);
    hop_board_free(board);
    hop_piece_free(piece);
}

static void try_pieces(void) {
    static const char *const texts[] = {"knight",      "death-knight",  "bishop",
                                        "fRW",         "xiangqi-horse", "xiangqi-cannon",
                                        "grasshopper", "knigt",         "W("};
    hop_piece *piece;
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        if (!has(texts[i], hop_piece_parse(texts[i], &piece, &error))) continue;
        const char *name = hop_piece_name(piece), *betza = hop_piece_betza(piece);
        printf(" %s %s %d", name ? name : "-", betza ? betza : "-", hop_piece_note(piece) != NULL);
        ask_in_a_maze(piece);
    }
    const hop_step steps[] = {{1, 1}, {0, 1}, {2, 0}};
    need(hop_piece_from_steps(steps, 3, &piece, &error));
    ask_in_a_maze(piece);
    const hop_rule rules[] = {{{1, 1}, 2, HOP_RULE_MOVE_ONLY}, {{1, 2}, HOP_UNLIMITED, 0}};
    need(hop_piece_from_rules(rules, 2, &piece, &error));
    ask_in_a_maze(piece);
    for (size_t i = 0; hop_catalogue(i); i++)
        if (strcmp(hop_catalogue(i)->name, "zebra") == 0)
            printf("\nzebra: %s", hop_catalogue(i)->betza);
}

static bool cancel(void *context, int64_t done, int64_t total) {
    (void)context, (void)done, (void)total;
    return false;
}

static void try_limits(hop_search *search) {
    hop_board *board;
    need(hop_board_new(2000, 2000, &board, &error));
    hop_search_set_board(search, board);
    const hop_square corner = {0, 0};
    const hop_map *map;
    hop_search_set_max_memory(search, 1000);
    has("short of memory", hop_find_map(search, hop_only(&corner), &map, &error));
    hop_search_set_max_memory(search, SIZE_MAX);
    hop_search_set_progress(search, cancel, NULL);
    has("cancelled", hop_find_map(search, hop_only(&corner), &map, &error));
    has("unknown kernel", hop_search_set_kernel(search, "none", &error));
    hop_search_free(search);
    hop_board_free(board);
}

static void try_boards(void) {
    enum { BOARDS = 4 };
    hop_board *boards[BOARDS];
    static const uint8_t cells[] = {0, 1, 0, 9, 0, 0, 2, 9, 0, 0, 0, 9};
    const hop_square from = {0, 0}, to = {2, 1}, closed = {1, 0};
    need(hop_board_from_cells(3, 3, cells, 4, &boards[0], &error));
    need(hop_board_with_cells(boards[0], hop_only(&closed), HOP_CELL_GAP, &boards[1], &error));
    need(hop_board_from_fen("N3/4/1p2/4", &boards[2], &error));
    need(hop_board_new_plane(&boards[3], &error));
    hop_piece *piece;
    hop_search *search;
    need(hop_piece_parse("knight", &piece, &error));
    need(hop_search_new(piece, boards[0], &search, &error));
    need(hop_search_set_kernel(search, "plain", &error));
    hop_search_set_max_moves(search, 3);
    for (int i = 0; i < BOARDS; i++) {
        hop_square square;
        hop_square_style style;
        char text[HOP_SQUARE_TEXT_SIZE];
        if (has("b2", hop_square_parse(boards[i], "b2", 2, false, &square, &style, &error)))
            printf(" %d %s", (int)style,
                   hop_square_format(boards[i], square, HOP_SQUARE_FROM_ONE, text));
        put(hop_board_is_plane(boards[i]));
        put(hop_board_rows(boards[i]));
        put(hop_board_cols(boards[i]));
        put(hop_board_cell(boards[i], closed));
        hop_search_set_board(search, boards[i]);
        hop_search_set_capture(search, i == 2);
        ask_for_routes(search, hop_only(&from), hop_only(&to));
    }
    printf("\nhas an engine: %d", *hop_search_engine(search) != '\0');
    hop_search_set_max_moves(search, HOP_UNLIMITED);
    try_limits(search);
    for (int i = 0; i < BOARDS; i++) hop_board_free(boards[i]);
    hop_piece_free(piece);
}

int main(void) {
    printf("major version: %c", *hop_version());
    try_pieces();
    try_boards();
    putchar('\n');
    return 0;
}
