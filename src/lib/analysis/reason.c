/* Choosing among the kinds of reason: the first thing that would still be in the way if all that
 * come after it were lifted. */
#include "lib/analysis/inquiry.h"
#include "lib/analysis/store.h"

/* HOP_OK means that there is a route; *moves is left alone if it is too long to count. */
static hop_status find_any_route(hop_search *search, const hop_inquiry *asked, int64_t cap,
                                 int64_t *moves) {
    int64_t own_cap = asked->terms->max_moves;
    asked->terms->max_moves = cap;
    hop_status status = hop_find_distance(search, asked->from, asked->to, moves, asked->error);
    asked->terms->max_moves = own_cap;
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
    bool is_already_loose = is_certain && hop_board_is_bare(board) && !asked->terms->capture &&
                            !hop_inquiry_has_hops(asked);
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

static hop_status inquire(hop_search *search, const hop_inquiry *asked, hop_reason *reason) {
    int64_t moves = 0, cap = asked->terms->max_moves;
    hop_status status = find_any_route(search, asked, cap, &moves);
    if (status == HOP_OK)
        return HOP_FAIL(asked->error, HOP_ERROR_REACHABLE,
                        "the goal can be reached, so there is no reason to give");
    if (status != HOP_UNREACHABLE) return status;
    *reason = hop_prove_by_steps(asked);
    if (reason->kind == HOP_REASON_PIECE) return HOP_OK;
    if (cap != HOP_UNLIMITED) status = find_any_route(search, asked, HOP_UNLIMITED, &moves);
    if (status == HOP_OK) *reason = (hop_reason){.kind = HOP_REASON_MAX_MOVES, .moves = moves};
    if (status == HOP_OK || status == HOP_CANCELLED) return status;
    return blame_board(asked, status == HOP_UNREACHABLE, reason);
}

hop_status hop_find_reason(hop_search *search, hop_squares from, hop_squares to,
                           const hop_reason **reason, hop_error *error) {
    *reason = NULL;
    hop_store *store = hop_store_of(search, error);
    if (!store) return HOP_LIMIT;
    /* A side question may fail while the whole succeeds, which must leave *error alone. */
    hop_error failure;
    hop_inquiry asked = {hop_search_terms(search), from, to, &failure};
    hop_status status = inquire(search, &asked, &store->reason);
    if (status != HOP_OK) {
        if (error) *error = failure;
        return status;
    }
    hop_word_reason(&asked, &store->reason, store->message, sizeof store->message);
    *reason = &store->reason;
    return HOP_OK;
}
