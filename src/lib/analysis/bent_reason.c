/* Why a bent piece has no route. Its moves are sums of its legs' steps, so what those prove holds
 * for it too. Beyond that, it is put on the empty board and on the plane. */
#include "lib/analysis/inquiry.h"

/* The plane is tried only for routes this long, as it may have no end. */
enum { LONGEST_TRIAL = 12 };

hop_status hop_prove_by_legs(const hop_inquiry *asked, hop_reason *reason) {
    const hop_paths *paths = &asked->terms->piece->paths;
    hop_budget *budget = &asked->terms->context.budget;
    hop_rule *steps = hop_alloc(budget, paths->leg_count, sizeof *steps, asked->error);
    if (!steps) return HOP_LIMIT;
    hop_piece loose = {.rules = steps};
    bool are_sums = true;
    for (const hop_path *path = paths->at; path < paths->at + paths->count; path++)
        for (const hop_leg *leg = paths->legs + path->first;
             leg < paths->legs + path->first + path->count; leg++) {
            are_sums &= !path->wraps && leg->shape != HOP_SHAPE_MIRROR;
            steps[loose.rule_count++] = (hop_rule){leg->step, 1, path->uses};
        }
    hop_terms terms = {.piece = &loose};
    hop_inquiry stand_in = *asked;
    stand_in.terms = &terms;
    *reason = are_sums ? hop_prove_by_steps(&stand_in) : (hop_reason){0};
    hop_free(budget, steps);
    return HOP_OK;
}

static hop_status search_empty(const hop_inquiry *asked, int64_t rows, int64_t cols, int64_t cap) {
    hop_board *board = NULL;
    hop_search *search = NULL;
    hop_status status =
        rows == HOP_UNLIMITED
            ? hop_board_new_plane_in(asked->terms->piece->allocator, &board, asked->error)
            : hop_board_new_in(asked->terms->piece->allocator, rows, cols, &board, asked->error);
    if (status == HOP_OK)
        status =
            hop_search_new_aside(asked->search, asked->terms->piece, board, &search, asked->error);
    hop_question question = {HOP_WANT_DISTANCE, asked->from, asked->to, cap, asked->capture, false};
    int64_t moves = 0;
    if (status == HOP_OK) status = hop_ask_distance(search, &question, &moves, asked->error);
    hop_search_free(search);
    hop_board_free(board);
    return status;
}

hop_status hop_blame_bent(const hop_inquiry *asked, hop_reason *reason, bool *fails_when_empty) {
    const hop_piece *piece = asked->terms->piece;
    const hop_board *board = asked->terms->board;
    bool is_plane = hop_board_is_plane(board);
    hop_status status = hop_board_is_bare(board)
                            ? HOP_UNREACHABLE
                            : search_empty(asked, board->rows, board->cols,
                                           is_plane ? LONGEST_TRIAL : HOP_UNLIMITED);
    if (status == HOP_OK) reason->kind = HOP_REASON_BLOCKERS;
    *fails_when_empty = status == HOP_UNREACHABLE && (!is_plane || hop_board_is_bare(board));
    if (*fails_when_empty && (piece->traits & HOP_TRAIT_HOPS)) {
        reason->kind = HOP_REASON_BLOCKERS;
    } else if (*fails_when_empty && (piece->traits & HOP_TRAIT_EDGES)) {
        reason->kind = HOP_REASON_EDGES;
    } else if (*fails_when_empty && !is_plane) {
        status = search_empty(asked, HOP_UNLIMITED, HOP_UNLIMITED, LONGEST_TRIAL);
        if (status == HOP_OK) reason->kind = HOP_REASON_EDGES;
    }
    return status == HOP_CANCELLED ? status : HOP_OK;
}

hop_message hop_word_empty_failure(const hop_inquiry *asked) {
    hop_piece_words name = hop_name_piece(asked->terms->piece);
    if (asked->terms->piece->traits & HOP_TRAIT_HOPS)
        return hop_message_of("the %s cannot get there without hopping, and no hops among these "
                              "blockers lead there",
                              name.text);
    return hop_message_of("the moves of the %s do not lead there on this board, even when it is "
                          "empty",
                          name.text);
}
