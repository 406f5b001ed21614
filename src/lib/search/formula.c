/* Handing questions about empty boards to lib/huge. */
#include "lib/search/search.h"

/* Below this, a search is done sooner than the tables are. */
enum { SMALL_BOARD = 1024 };

bool hop_formula_applies(const hop_search *search, const hop_question *question) {
    const hop_board *board = search->terms.board;
    if (!hop_board_is_bare(board)) return false;
    if (board->rows <= SMALL_BOARD && board->cols <= SMALL_BOARD &&
        board->rows * board->cols <= SMALL_BOARD)
        return false;
    /* Enemies on the goals cost nothing to a piece that can take whichever it meets first. */
    return hop_piece_within(search->terms.piece,
                            question->capture ? HOP_TRAITS_PLAIN : HOP_TRAITS_STRAIGHT);
}

/* With nothing on the board, no leg is ever blocked and there is nothing to hop over. */
static hop_status prepare(hop_search *search, hop_error *error) {
    hop_terms *terms = &search->terms;
    hop_rule *rules = hop_grow(&terms->context.budget, search->formula_rules,
                               terms->piece->rule_count, sizeof *rules, error);
    if (!rules) return HOP_LIMIT;
    search->formula_rules = rules;
    size_t count = 0;
    for (size_t i = 0; i < terms->piece->rule_count; i++) {
        const hop_rule *rule = &terms->piece->rules[i];
        if (hop_rule_moves(rule) && !(rule->flags & HOP_RULE_HOPS))
            rules[count++] = (hop_rule){.step = rule->step, .range = rule->range};
    }
    hop_huge *huge = NULL;
    hop_status status = hop_huge_new(rules, count, terms->board->rows, terms->board->cols,
                                     &terms->context, &huge, error);
    if (status == HOP_OK && search->huge) hop_huge_inherit(huge, search->huge);
    hop_huge_free(search->huge);
    search->huge = huge;
    search->is_huge_ready = status == HOP_OK;
    return status;
}

hop_status hop_answer_by_formula(hop_search *search, const hop_question *question,
                                 hop_answer *answer) {
    hop_status status = search->is_huge_ready ? HOP_OK : prepare(search, answer->error);
    if (status != HOP_OK) return status;
    search->engine = "formula";
    return hop_huge_solve(search->huge, question->from, question->to, question->max_moves,
                          &answer->moves, question->want == HOP_WANT_ROUTE ? &search->route : NULL,
                          answer->error);
}
