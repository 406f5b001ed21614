/* Checking a question's starts and goals. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/sort.h"
#include "lib/search/search.h"

/* Up to this many starts are looked through one by one; more are sorted. */
enum { FEW_STARTS = 16 };

hop_status hop_sort_ends(hop_search *search, hop_squares ends, hop_error *error) {
    hop_square *sorted = hop_grow(&search->terms.context.budget, search->sorted_ends, ends.count,
                                  sizeof *sorted, error);
    if (!sorted) return HOP_LIMIT;
    if (ends.at == sorted) return HOP_OK;
    search->sorted_ends = memcpy(sorted, ends.at, ends.count * sizeof *sorted);
    hop_sort(sorted, ends.count, sizeof *sorted, hop_compare_squares);
    return HOP_OK;
}

static bool is_start(const hop_search *search, hop_squares from, const hop_square *square) {
    if (from.count > FEW_STARTS)
        return bsearch(square, search->sorted_ends, from.count, sizeof *square,
                       hop_compare_squares);
    for (size_t i = 0; i < from.count; i++)
        if (hop_same_square(from.at[i], *square)) return true;
    return false;
}

/* Nearly every end is plainly free, and on a small board checking is much of the question. */
static inline bool is_plainly_free(const hop_board *board, hop_square square) {
    if (hop_board_is_stored(board))
        return hop_grid_holds(&board->grid, square) &&
               !hop_bit(board->grid.closed, hop_grid_index(&board->grid, square));
    return board->placed_count == 0 && board->rows != HOP_UNLIMITED &&
           (uint64_t)square.row < (uint64_t)board->rows &&
           (uint64_t)square.col < (uint64_t)board->cols;
}

static hop_status check_start(const hop_board *board, hop_square start, hop_error *error) {
    hop_status status = hop_board_check_square(board, start, NULL, error);
    hop_cell cell = hop_board_cell(board, start);
    if (status != HOP_OK || cell == HOP_CELL_FREE || cell == HOP_CELL_OCCUPIED) return status;
    if (cell == HOP_CELL_GAP)
        hop_error_set(error, HOP_ERROR_START_NOT_FREE, "the start %" PRId64 ",%" PRId64 " is a gap",
                      start.row, start.col);
    else
        hop_error_set(error, HOP_ERROR_START_NOT_FREE,
                      "the start %" PRId64 ",%" PRId64 " is a blocker", start.row, start.col);
    hop_error_blame_square(error, start);
    return HOP_INVALID;
}

static hop_status check_goal(const hop_board *board, hop_square goal, bool capture,
                             hop_error *error) {
    hop_status status = hop_board_check_square(board, goal, NULL, error);
    hop_cell cell = hop_board_cell(board, goal);
    if (status != HOP_OK || cell == HOP_CELL_FREE || (capture && cell != HOP_CELL_GAP))
        return status;
    if (cell == HOP_CELL_GAP)
        hop_error_set(error, HOP_ERROR_GOAL_IN_GAP, "the goal %" PRId64 ",%" PRId64 " is a gap",
                      goal.row, goal.col);
    else if (cell == HOP_CELL_BLOCKER)
        hop_error_set(error, HOP_ERROR_GOAL_BLOCKED,
                      "the goal %" PRId64 ",%" PRId64 " is a blocker; only a capture can end there",
                      goal.row, goal.col);
    else
        hop_error_set(error, HOP_ERROR_GOAL_BLOCKED,
                      "the goal %" PRId64 ",%" PRId64 " is occupied; only a capture can end there",
                      goal.row, goal.col);
    hop_error_blame_square(error, goal);
    return HOP_INVALID;
}

hop_status hop_check_ends(hop_search *search, const hop_question *question, hop_error *error) {
    const hop_board *board = search->terms.board;
    hop_squares from = question->from, to = question->to;
    search->engine = "none";
    search->known = (hop_foresight){.is_bounded = question->want >= HOP_WANT_MAP};
    if (question->max_moves < 0)
        return HOP_FAIL(error, HOP_ERROR_ARGUMENT, "the cap on moves is negative");
    if (from.count == 0 && !question->is_backward)
        return HOP_FAIL(error, HOP_ERROR_ARGUMENT, "there is no start");
    if (to.count == 0 && (question->want < HOP_WANT_MAP || question->is_backward))
        return HOP_FAIL(error, HOP_ERROR_ARGUMENT, "there is no goal");
    hop_status status = board->rows == HOP_UNLIMITED
                            ? hop_check_edges(search->terms.piece, board->rows, error)
                            : HOP_OK;
    for (size_t i = 0; status == HOP_OK && i < from.count; i++)
        if (!is_plainly_free(board, from.at[i])) status = check_start(board, from.at[i], error);
    if (status == HOP_OK && from.count > FEW_STARTS) status = hop_sort_ends(search, from, error);
    for (size_t i = 0; status == HOP_OK && i < to.count; i++) {
        if (is_start(search, from, &to.at[i])) {
            if (!search->known.shared) search->known.shared = &to.at[i];
        } else if (!is_plainly_free(board, to.at[i])) {
            status = check_goal(board, to.at[i], question->capture, error);
        }
    }
    return status;
}

static bool is_open_goal(const hop_board *board, const hop_question *question, hop_square goal) {
    hop_cell cell = hop_board_cell(board, goal);
    if (cell == HOP_CELL_FREE) return true;
    if (cell == HOP_CELL_GAP || cell == HOP_CELL_OFF_BOARD) return false;
    for (size_t i = 0; cell == HOP_CELL_OCCUPIED && i < question->from.count; i++)
        if (hop_same_square(question->from.at[i], goal)) return true;
    return question->capture;
}

hop_status hop_choose_goals(hop_search *search, hop_question *question, hop_error *error) {
    hop_squares to = question->to;
    if (!search->skips_closed_goals || to.count == 0) return HOP_OK;
    search->known.readable = HOP_READ_NOTHING;
    hop_square *open =
        hop_grow(&search->terms.context.budget, search->open_goals, to.count, sizeof *open, error);
    if (!open) return HOP_LIMIT;
    search->open_goals = open;
    question->to = (hop_squares){open, 0};
    for (size_t i = 0; i < to.count; i++)
        if (is_open_goal(search->terms.board, question, to.at[i]))
            open[question->to.count++] = to.at[i];
    if (question->to.count > 0 || question->is_backward)
        return question->to.count > 0 ? HOP_OK : HOP_UNREACHABLE;
    hop_question starts = *question;
    starts.want = HOP_WANT_MAP;
    hop_status status = hop_check_ends(search, &starts, error);
    return status == HOP_OK ? HOP_UNREACHABLE : status;
}
