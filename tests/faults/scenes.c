#include "faults/scenes.h"

#include <inttypes.h>

#include "support/test.h"

#define PLANE HOP_UNLIMITED, HOP_UNLIMITED
#define FAR INT64_C(1000000000000)

static const scene quick_scenes[] = {
    /* Each kernel: within a word, and over several tiles. */
    {"knight", 8, 8, EMPTY, {7, 0}, {0, 7}, EVERYTHING, .every_kernel = true},
    {"queen", 7, 9, STREWN, {6, 0}, {0, 8}, EVERYTHING, .every_kernel = true, .capture = true},
    {"knight", 70, 130, STREWN, {1, 2}, {68, 127}, SEARCHES | ANALYSES, .every_kernel = true},
    {"king", 66, 70, EMPTY, {0, 0}, {65, 40}, SEARCHES | ANALYSES, .every_kernel = true},
    {"rook", 40, 70, STREWN, {0, 0}, {39, 69}, SEARCHES | ANALYSES, .every_kernel = true},
    {"queen", 20, 300, EMPTY, {9, 3}, {19, 298}, SEARCHES, .every_kernel = true},
    {"mao", 40, 70, PLACED, {3, 3}, {39, 40}, SEARCHES, .every_kernel = true, .capture = true},
    {"zebra", 30, 70, STREWN, {0, 0}, {29, 40}, SEARCHES, .every_kernel = true, .more_ends = 19},
    {"leo", 20, 20, STREWN, {0, 0}, {19, 18}, SEARCHES | ANALYSES, .capture = true},
    {"gQW", 12, 9, STREWN, {0, 0}, {11, 8}, .questions = EVERYTHING},
    {"gQpR", 20, 30, STREWN, {0, 0}, {19, 28}, .questions = SEARCHES},
    {"WpR", 3, 300, PLACED, {1, 299}, {1, 0}, .questions = SEARCHES | ANALYSES},

    /* Pieces that bend. */
    {"gryphon", 7, 9, STREWN, {6, 0}, {0, 8}, EVERYTHING, .capture = true},
    {"rose", PLANE, PLACED, {1, 1}, {10, 5}, TURNS | SEARCHES | ANALYSES, .cap = 2},
    {"gryphon", FAR, FAR, PLACED, {9, 9}, {14, 16}, .questions = FORMULAS | ASKS(COUNT)},
    {"moa", 3, 3, PLACED, {2, 2}, {1, 1}, .questions = ASKS(REASON)},

    /* Windows of vast boards. */
    {"knight", PLANE, PLACED, {-5, FAR}, {20, FAR + 9}, TURNS | SEARCHES | ANALYSES, .cap = 20},
    {"nZ", FAR, FAR, PLACED, {1, 1}, {30, 9}, FORMULAS | ANALYSES, .capture = true},
    {"camel", PLANE, EMPTY, {0, 0}, {13, 7}, SEARCHES | ANALYSES, .cap = 9},
    {"fR", PLANE, PLACED, {1, 0}, {-FAR, 0}, .questions = FORMULAS},

    /* A few long moves. */
    {"queen",
     FAR,
     FAR,
     PLACED,
     {9, 9},
     {3, 9},
     FORMULAS | ASKS(COUNT) | ASKS(EACH_ROUTE),
     .more_ends = 2},
    {"nightrider", 10000, 10000, EMPTY, {0, 0}, {1, 1}, .questions = ASKS(COUNT)},
    {"mRcpR", PLANE, PLACED, {1, 1}, {-FAR, 1}, FORMULAS | ASKS(EACH_ROUTE), .capture = true},
    {"(5000,1)", PLANE, PLACED, {0, 0}, {0, 6}, .questions = FORMULAS | ASKS(COUNT)},
    {"rook", PLANE, PLACED, {1, 1}, {-FAR, 1}, FORMULAS | ANALYSES, .cap = 2},

    /* The formulas. */
    {"knight", PLANE, EMPTY, {0, 0}, {FAR, 7}, FORMULAS, .more_ends = 2},
    {"giraffe", FAR, FAR, EMPTY, {0, 0}, {FAR - 1, FAR - 2}, .questions = FORMULAS},
    {"zebra", FAR, FAR, EMPTY, {0, 0}, {1, 0}, .questions = FORMULAS},
    {"(7,8)", FAR, FAR, EMPTY, {0, 0}, {0, 1}, .questions = FORMULAS},
    {"(11,2)", FAR, FAR, EMPTY, {0, 0}, {1, 1}, .questions = FORMULAS},
    {"(18,17)", 600, 600, EMPTY, {300, 300}, {300, 301}, .questions = ASKS(ROUTE)},
    {"moves:0,600/0,-599", 1, FAR, EMPTY, {0, 0}, {0, FAR - 1}, .questions = FORMULAS},
    {"zebra", 5, FAR, EMPTY, {1, 1}, {4, FAR - 2}, .questions = FORMULAS},
    {"knight", 3, FAR, EMPTY, {0, 0}, {2, FAR - 1}, .questions = FORMULAS},
    {"crab", FAR, 7, EMPTY, {0, 0}, {FAR - 1, 5}, .questions = FORMULAS},
    {"queen", FAR, FAR, EMPTY, {0, 0}, {FAR - 1, 77}, .questions = FORMULAS},
    {"bishop", 5, FAR, EMPTY, {0, 0}, {2, FAR - 2}, .questions = FORMULAS},
    {"nightrider", PLANE, EMPTY, {0, 0}, {FAR, 1}, .questions = FORMULAS},
    {"archbishop", FAR, FAR, EMPTY, {5, 9}, {FAR - 7, 1000}, .questions = FORMULAS},
    {"nightrider", 4, FAR, EMPTY, {0, 0}, {2, FAR - 1}, .questions = FORMULAS},
    {"nightrider", 60, 60, EMPTY, {0, 0}, {59, 59}, .questions = FORMULAS},
    {"R4", PLANE, EMPTY, {0, 0}, {FAR + 1, -FAR}, .questions = FORMULAS},
    {"moves:0,3/0,5", PLANE, EMPTY, {0, 0}, {0, FAR + 1}, .questions = FORMULAS},

    /* Each way to find a reason. */
    {"bishop", 8, 8, EMPTY, {0, 0}, {0, 1}, .questions = EVERYTHING},
    {"knight", 8, 8, STREWN, {0, 0}, {7, 7}, ASKS(REASON), .cap = 2},
    {"knight", 3, 3, EMPTY, {0, 0}, {1, 1}, .questions = ASKS(REASON)},
    {"moves:0,3/0,5", 2, 9, STREWN, {0, 0}, {0, 7}, .questions = ASKS(REASON)},
    {"moves:0,3/0,5/1,0", PLANE, EMPTY, {0, 0}, {FAR, 7}, .questions = ASKS(REASON)},
    {"mfWcB", 8, 8, EMPTY, {0, 0}, {7, 1}, ASKS(REASON), .capture = true},
    {"grasshopper", 8, 8, EMPTY, {0, 0}, {0, 5}, .questions = ASKS(REASON)},
    {"frW", 8, 8, PLACED, {7, 0}, {0, 7}, .questions = ASKS(REASON)}};

static hop_board *with_cells(hop_board *base, hop_squares squares, hop_cell cell) {
    hop_board *board = NULL;
    assert_int_equal(hop_board_with_cells(base, squares, cell, &board, NULL), HOP_OK);
    hop_board_free(base);
    return board;
}

static hop_board *strewn_board(const trial *tried) {
    const scene *shown = tried->scene;
    size_t squares = (size_t)(shown->rows * shown->cols), ends = shown->more_ends + 1;
    uint8_t *cells = test_malloc(squares);
    uint64_t random = squares;
    for (size_t i = 0; i < squares; i++) {
        int64_t roll = random_between(&random, 0, 19);
        cells[i] = roll == 0 ? HOP_CELL_GAP : roll <= 2 ? HOP_CELL_BLOCKER : HOP_CELL_FREE;
    }
    for (size_t i = 0; i < ends; i++) {
        cells[tried->starts[i].row * shown->cols + tried->starts[i].col] = HOP_CELL_OCCUPIED;
        cells[tried->goals[i].row * shown->cols + tried->goals[i].col] = HOP_CELL_FREE;
    }
    hop_board *board = NULL;
    assert_int_equal(
        hop_board_from_cells(shown->rows, shown->cols, cells, (size_t)shown->cols, &board, NULL),
        HOP_OK);
    test_free(cells);
    return board;
}

static hop_board *board_of(const trial *tried) {
    const scene *shown = tried->scene;
    if (shown->terrain == STREWN) return strewn_board(tried);
    hop_board *board =
        shown->rows == HOP_UNLIMITED ? plane_board() : empty_board(shown->rows, shown->cols);
    if (shown->terrain == EMPTY) return board;
    hop_square above = {shown->from.row - 1, shown->from.col};
    hop_square beside = {shown->from.row, shown->from.col + (shown->from.col ? -1 : 1)};
    board = with_cells(board, hop_only(&above), HOP_CELL_BLOCKER);
    return with_cells(board, hop_only(&beside), HOP_CELL_GAP);
}

hop_search *open_search(const trial *tried) {
    hop_search *search = NULL;
    if (hop_search_new(tried->piece, tried->board, &search, NULL) != HOP_OK) return NULL;
    hop_search_set_capture(search, tried->scene->capture);
    if (tried->scene->cap) hop_search_set_max_moves(search, tried->scene->cap);
    if (hop_search_set_kernel(search, tried->kernel, NULL) == HOP_OK) return search;
    hop_search_free(search);
    return NULL;
}

answer ask_trial(const trial *tried, hop_search *search) {
    size_t ends = tried->scene->more_ends + 1;
    return ask(search, tried->question, (hop_squares){tried->starts, ends},
               (hop_squares){tried->goals, ends});
}

void fail_trial(const trial *tried, const char *fault, size_t step, const answer *given) {
    fail_msg("%s: %s for %s on %" PRId64 " x %" PRId64 ", kernel %s, at %zu; status %d '%s'", fault,
             question_names[tried->question], tried->scene->piece, tried->scene->rows,
             tried->scene->cols, tried->kernel, step, given->status, given->error.message);
}

void assert_usable(const trial *tried, hop_search *search, size_t step) {
    answer given = ask_trial(tried, search);
    if (!same_answer(&given, &tried->expected))
        fail_trial(tried, "the search is no longer usable", step, &given);
}

static void run_questions(trial *tried, unsigned questions, trial_fn *run) {
    for (tried->question = DISTANCE; tried->question < QUESTION_COUNT; tried->question++) {
        hop_search *search = questions & ASKS(tried->question) ? open_search(tried) : NULL;
        if (!search) continue;
        tried->expected = ask_trial(tried, search);
        hop_search_free(search);
        if (tried->expected.status > HOP_UNREACHABLE &&
            tried->expected.error.code != HOP_ERROR_REACHABLE)
            fail_trial(tried, "the scene has no answer", 0, &tried->expected);
        run(tried);
    }
}

void for_each_trial(const scene *scenes, size_t count, trial_fn *run) {
    static const char *const forced[] = {"plain", "queue", "word", "tiles", "avx2"};
    for (const scene *shown = scenes; shown < scenes + count; shown++) {
        trial tried = {.scene = shown, .kernel = "auto"};
        for (size_t i = 0; i <= shown->more_ends; i++) {
            tried.starts[i] = (hop_square){shown->from.row, shown->from.col + (int64_t)i};
            tried.goals[i] = (hop_square){shown->to.row, shown->to.col + (int64_t)i};
        }
        fixture made = {piece_of(shown->piece), board_of(&tried), NULL};
        tried.piece = made.piece;
        tried.board = made.board;
        run_questions(&tried, shown->questions, run);
        /* The analyses see the same distances whichever kernel made them. */
        for (size_t i = 0; shown->every_kernel && i < COUNT_OF(forced); i++) {
            tried.kernel = forced[i];
            run_questions(&tried, shown->questions & SEARCHES, run);
        }
        fixture_close(&made);
    }
}

void for_each_quick_trial(trial_fn *run) {
    for_each_trial(quick_scenes, COUNT_OF(quick_scenes), run);
}
