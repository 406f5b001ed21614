#include "lib/analysis/store.h"

static hop_status add_to_total(hop_store *store, int64_t moves, hop_number part, hop_budget *budget,
                               hop_error *error) {
    hop_number *total = &store->total;
    /* One limb more holds the carries from any number of groups. */
    int64_t *limbs = hop_grow(budget, total->limbs, part.width + 1, sizeof *limbs, error);
    if (!limbs) return HOP_LIMIT;
    total->limbs = limbs;
    while (total->width <= part.width) limbs[total->width++] = 0;
    hop_number_add(*total, part);
    store->count.moves = moves;
    return HOP_OK;
}

static hop_status count_group(hop_store *store, hop_search *search, const hop_question *question,
                              hop_error *error) {
    hop_budget *budget = &hop_search_terms(search)->context.budget;
    hop_near_answer few;
    hop_status status = hop_ask_few_moves(search, question, HOP_NEAR_COUNT, &few, error);
    if (status != HOP_OK) return status;
    if (few.is_settled) {
        int64_t limbs[2] = {0};
        limbs[1] = hop_narrow(hop_wide_divide(few.count, HOP_LIMB_BASE, &limbs[0]));
        return add_to_total(store, few.moves, (hop_number){limbs, 2}, budget, error);
    }
    status = hop_trace_routes(&store->trace, search, question, true, error);
    if (status != HOP_OK) return status;
    return add_to_total(store, store->trace.field.moves, hop_trace_total(&store->trace), budget,
                        error);
}

static hop_status write_count(hop_store *store, hop_budget *budget, hop_error *error) {
    hop_number total = store->total;
    char *room =
        hop_grow(budget, store->digits, (uint64_t)total.width * HOP_LIMB_DIGITS + 1, 1, error);
    if (!room) return HOP_LIMIT;
    store->digits = room;
    store->count.digits = hop_number_print(total, room);
    return HOP_OK;
}

hop_status hop_count_routes(hop_search *search, hop_squares from, hop_squares to,
                            const hop_count **count, hop_error *error) {
    *count = NULL;
    hop_store *store = hop_store_of(search, error);
    if (!store) return HOP_LIMIT;
    hop_question question = hop_question_of(search, HOP_WANT_WAVES, from, to);
    hop_budget *budget = &hop_search_terms(search)->context.budget;
    hop_start_groups groups;
    hop_status status = hop_choose_goals(search, &question, error);
    if (status != HOP_OK) return status;
    status = hop_begin_nearest_groups(search, &question, &groups, error);
    store->total.width = 0;
    while (status == HOP_OK && hop_next_group(&groups))
        status = hop_group_status(&groups, count_group(store, search, &groups.question, error));
    if (status == HOP_OK) status = write_count(store, budget, error);
    if (status == HOP_OK) *count = &store->count;
    return hop_store_settle(search, status);
}
