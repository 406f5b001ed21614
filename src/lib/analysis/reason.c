/* Choosing among the kinds of reason: the first thing that would still be in the way if all that
 * come after it were lifted. */
#include "base/language.h"
#include "lib/analysis/inquiry.h"
#include "lib/analysis/store.h"

/* HOP_OK means that there is a route; *moves is left alone if it is too long to count. */
static hop_status find_any_route(const hop_inquiry *asked, int64_t cap, int64_t *moves) {
    hop_question question = {HOP_WANT_DISTANCE, asked->from, asked->to, cap, asked->capture, false};
    hop_status status = hop_ask_distance(asked->search, &question, moves, asked->error);
    bool overflows = status == HOP_LIMIT && asked->error->code == HOP_ERROR_OVERFLOW;
    return overflows ? HOP_OK : status;
}

/* The steps would do on this board. `is_certain` says that no route exists, whatever the cap. */
static hop_status blame_blockers(const hop_inquiry *asked, bool is_certain, hop_reason *reason) {
    hop_status hurdles =
        is_certain && hop_inquiry_has_hops(asked) ? hop_hurdles_would_do(asked) : HOP_UNREACHABLE;
    if (hurdles == HOP_CANCELLED) return hurdles;
    reason->proof = hurdles == HOP_OK ? HOP_PROOF_NO_HURDLE : hop_prove_by_blockers(asked);
    if (is_certain || reason->proof != HOP_PROOF_NONE) reason->kind = HOP_REASON_BLOCKERS;
    return HOP_OK;
}

static hop_status blame_board(const hop_inquiry *asked, bool is_certain, hop_reason *reason) {
    const hop_board *board = asked->terms->board;
    bool is_plane = hop_board_is_plane(board);
    bool is_already_loose =
        is_certain && hop_board_is_bare(board) && !asked->capture && !hop_inquiry_has_hops(asked);
    hop_proof by_edges = hop_prove_by_edges(asked);
    hop_status stays = HOP_UNREACHABLE;
    if (!is_already_loose && by_edges == HOP_PROOF_NONE)
        stays = is_plane ? hop_steps_add_up(asked) : hop_steps_stay_on_board(asked);
    if (stays == HOP_OK) return blame_blockers(asked, is_certain, reason);
    hop_status adds_up = is_plane || stays == HOP_CANCELLED ? stays : hop_steps_add_up(asked);
    if (adds_up == HOP_UNREACHABLE) reason->kind = HOP_REASON_PIECE;
    if (adds_up == HOP_OK && stays == HOP_UNREACHABLE)
        *reason = (hop_reason){.kind = HOP_REASON_EDGES, .proof = by_edges};
    return adds_up == HOP_CANCELLED ? adds_up : HOP_OK;
}

static hop_status inquire(const hop_inquiry *asked, hop_reason *reason, bool *fails_when_empty) {
    int64_t moves = 0, cap = asked->max_moves;
    hop_status status = find_any_route(asked, cap, &moves);
    if (status == HOP_OK)
        return HOP_FAIL(asked->error, HOP_ERROR_REACHABLE,
                        "the goal can be reached, so there is no reason to give");
    if (status != HOP_UNREACHABLE) return status;
    bool is_straight = hop_piece_within(asked->terms->piece, HOP_TRAITS_STRAIGHT);
    *reason = is_straight ? hop_prove_by_steps(asked) : (hop_reason){0};
    if (!is_straight && hop_prove_by_legs(asked, reason) != HOP_OK) return HOP_LIMIT;
    if (reason->kind == HOP_REASON_PIECE) return HOP_OK;
    if (cap != HOP_UNLIMITED) status = find_any_route(asked, HOP_UNLIMITED, &moves);
    if (status == HOP_OK) *reason = (hop_reason){.kind = HOP_REASON_MAX_MOVES, .moves = moves};
    if (status == HOP_OK || status == HOP_CANCELLED) return status;
    if (is_straight) return blame_board(asked, status == HOP_UNREACHABLE, reason);
    return status == HOP_UNREACHABLE ? hop_blame_bent(asked, reason, fails_when_empty) : HOP_OK;
}

hop_status hop_find_reason(hop_search *search, hop_squares from, hop_squares to,
                           const hop_reason **reason, hop_error *error) {
    *reason = NULL;
    hop_store *store = hop_store_of(search, error);
    if (!store) return HOP_LIMIT;
    /* A side question may fail while the whole succeeds, which must leave *error alone. */
    hop_error failure;
    hop_question question = hop_question_of(search, HOP_WANT_DISTANCE, from, to);
    hop_status status = hop_choose_goals(search, &question, error);
    if (status > HOP_UNREACHABLE) return status;
    if (status == HOP_UNREACHABLE) {
        store->message = hop_message_of("none of the goals is a free square");
        store->reason = (hop_reason){.kind = HOP_REASON_BLOCKERS,
                                     .proof = HOP_PROOF_GOAL_CUT_OFF,
                                     .name = "blockers",
                                     .message = store->message.text};
        *reason = &store->reason;
        return HOP_OK;
    }
    hop_inquiry asked = {search,      hop_search_terms(search), from,
                         question.to, question.max_moves,       question.capture,
                         &failure};
    bool fails_when_empty = false;
    status = inquire(&asked, &store->reason, &fails_when_empty);
    if (status != HOP_OK) {
        if (error) *error = failure;
        return status;
    }
    static const char *const names[] = {[HOP_REASON_UNKNOWN] = "unknown",
                                        [HOP_REASON_MAX_MOVES] = "max-moves",
                                        [HOP_REASON_PIECE] = "piece",
                                        [HOP_REASON_EDGES] = "edges",
                                        [HOP_REASON_BLOCKERS] = "blockers"};
    store->message =
        fails_when_empty ? hop_word_empty_failure(&asked) : hop_word_reason(&asked, &store->reason);
    store->reason.name = names[store->reason.kind];
    store->reason.message = store->message.text;
    *reason = &store->reason;
    return HOP_OK;
}

size_t hop_reason_text(const hop_reason *reason, const char *language, char *text, size_t size) {
    if (size == 0) return 0;
    /* A message begins with its English. */
    const hop_message *message = (const void *)reason->message;
    hop_buffer out = hop_buffer_over(text, size);
    hop_say_message(&out, hop_language_named(language), message);
    return out.size;
}
