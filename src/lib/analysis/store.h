/* What the analyses keep in a search: their results, and memory for the next question. */
#ifndef HOP_ANALYSIS_STORE_H
#define HOP_ANALYSIS_STORE_H

#include "lib/analysis/trace.h"
#include "lib/core/route.h"
#include "lib/search/groups.h"

/* How far the listing of routes has got with one move of the route. */
typedef struct hop_choice {
    uint32_t rule,
        steps; /* `steps` is 0 before the first landing; if the piece bends, 1 + its index */
} hop_choice;

typedef struct hop_store {
    hop_trace trace;

    hop_count count;
    hop_number total; /* over the groups of starts */
    char *digits;

    hop_choice *choices;
    hop_step *moves;
    hop_route_builder route;

    hop_reason reason;
    hop_message message;

    hop_reach reach;
    bool has_reach;
    uint64_t reach_revision; /* of the board */
} hop_store;

/* The search's store, made on first use; NULL for want of memory. */
hop_store *hop_store_of(hop_search *search, hop_error *error);

/* Passes `status` on. After HOP_LIMIT it gives the working memory back, so that a question that
 * was too large does not crowd out a smaller one. */
hop_status hop_store_settle(hop_search *search, hop_status status);

#endif
