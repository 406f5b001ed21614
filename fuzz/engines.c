/* Every kernel against the plain one. The bytes choose a piece, a board, a question and edits. */
#include <stdlib.h>

#include "../tests/search/compare.h"
#include "fuzz.h"

enum { MOST_RULES = 10, MOST_ENDS = 4, LONGEST_SIDE = 90, LONGEST_LEAP = 17 };

typedef struct choices {
    const uint8_t *at, *end;
} choices;

/* From 0 to `count` - 1; 0 once the bytes have run out. */
static int64_t choose(choices *from, int64_t count) {
    return from->at < from->end ? *from->at++ % count : 0;
}

static hop_rule choose_rule(choices *from) {
    static const uint32_t odd_flags[] = {HOP_RULE_MOVE_ONLY, HOP_RULE_CAPTURE_ONLY, HOP_RULE_LAME,
                                         HOP_RULE_CANNON, HOP_RULE_GRASSHOPPER};
    int64_t kind = choose(from, 16), leap = kind < 4 ? 1 : kind < 13 ? 2 : LONGEST_LEAP;
    hop_rule rule = {.range = kind < 4 ? HOP_UNLIMITED : 1};
    rule.step.row = choose(from, 2 * leap + 1) - leap;
    rule.step.col = choose(from, 2 * leap + 1) - leap;
    if (kind == 11) rule.range = choose(from, 2) ? HOP_UNLIMITED : 2 + choose(from, 6);
    if (kind == 3 || kind == 12) rule.flags = odd_flags[choose(from, 5)];
    return rule;
}

/* Rules chosen one by one would seldom make a whole piece of hoppers, or of lame leaps. */
static void hinder(hop_rule *rules, size_t count, bool hops) {
    for (size_t i = 0; i < count; i++)
        if (rules[i].range == 1)
            rules[i].flags |= HOP_RULE_LAME;
        else if (hops)
            rules[i].flags = i % 2 ? HOP_RULE_CANNON : HOP_RULE_GRASSHOPPER;
}

static hop_squares choose_ends(choices *from, hop_square *ends, int64_t rows, int64_t cols) {
    size_t count = 1 + (size_t)choose(from, MOST_ENDS);
    for (size_t i = 0; i < count; i++) {
        ends[i].row = choose(from, rows);
        ends[i].col = choose(from, cols);
    }
    return (hop_squares){ends, count};
}

/* The bytes that are left give runs of free squares, over and over, so a few make a pattern. */
static hop_board *choose_board(choices *from, const trial *question, int64_t rows, int64_t cols) {
    uint8_t *cells = fuzz_alloc((size_t)(rows * cols));
    size_t size = (size_t)(from->end - from->at);
    for (size_t i = 0, square = 0; size > 0; i++, square++) {
        uint8_t run = from->at[i % size];
        square += run >> 4 == 15 ? 0 : run;
        if (square >= (size_t)(rows * cols)) break;
        cells[square] = run == 255 ? HOP_CELL_GAP : HOP_CELL_BLOCKER;
    }
    for (const hop_squares *ends = (hop_squares[]){question->from, question->to, {0}}; ends->at;
         ends++)
        for (size_t i = 0; i < ends->count; i++)
            cells[ends->at[i].row * cols + ends->at[i].col] = HOP_CELL_FREE;
    hop_board *board = NULL;
    REQUIRE(hop_board_from_cells(rows, cols, cells, (size_t)cols, &board, NULL) == HOP_OK);
    free(cells);
    return board;
}

static bool is_among(hop_square square, hop_squares set) {
    for (size_t i = 0; i < set.count; i++)
        if (set.at[i].row == square.row && set.at[i].col == square.col) return true;
    return false;
}

/* The search in use must come to see what a new one does. */
static void edit(choices *from, hop_board *board, const trial *question) {
    hop_square square;
    square.row = choose(from, hop_board_rows(board));
    square.col = choose(from, hop_board_cols(board));
    hop_cell cell = (hop_cell)choose(from, HOP_CELL_OCCUPIED + 1);
    if (!is_among(square, question->from) && !is_among(square, question->to))
        REQUIRE(hop_board_set_cell(board, square, cell, NULL) == HOP_OK);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const kernels[] = {"auto", "avx2", "tiles", "queue", "word"};
    choices from = {data, data + size};
    hop_rule rules[MOST_RULES];
    size_t first = (size_t)choose(&from, 256), rule_count = 1 + first % MOST_RULES;
    for (size_t i = 0; i < rule_count; i++) rules[i] = choose_rule(&from);
    if (first >= 192) hinder(rules, rule_count, first >= 224);
    hop_piece *piece;
    if (hop_piece_from_rules(rules, rule_count, &piece, NULL) != HOP_OK) return 0;

    int64_t rows = 1 + choose(&from, LONGEST_SIDE), cols = 1 + choose(&from, LONGEST_SIDE);
    hop_square starts[MOST_ENDS], goals[MOST_ENDS];
    trial question = {.piece = piece};
    question.from = choose_ends(&from, starts, rows, cols);
    question.to = choose_ends(&from, goals, rows, cols);
    question.capture = choose(&from, 4) == 3;
    question.max_moves = choose(&from, 4) == 3 ? choose(&from, 80) : HOP_UNLIMITED;
    hop_board *board = choose_board(&from, &question, rows, cols);
    question.board = board;

    hop_search *search;
    REQUIRE(hop_search_new(piece, board, &search, NULL) == HOP_OK);
    for (size_t i = 0; i < sizeof kernels / sizeof *kernels; i++) {
        REQUIRE(first_difference(&question, search, kernels[i]) == NULL);
        edit(&from, board, &question);
    }
    hop_search_free(search);
    hop_board_free(board);
    hop_piece_free(piece);
    return 0;
}
