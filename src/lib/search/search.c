/* The workspace's life and settings. */
#include "lib/search/search.h"

#include <stdlib.h>

hop_status hop_search_new(const hop_piece *piece, const hop_board *board, hop_search **search,
                          hop_error *error) {
    hop_search *made = hop_alloc(HOP_FROM(piece->allocator), 1, sizeof *made, error);
    *search = NULL;
    if (!made) return HOP_LIMIT;
    made->terms = (hop_terms){.piece = piece, .board = board};
    made->max_moves = HOP_UNLIMITED;
    made->terms.context.budget = *HOP_FROM(piece->allocator);
    made->route.budget = &made->terms.context.budget;
    made->engine = "none";
    const char *kernel = getenv("HOPPATH_KERNEL");
    /* A stray value must not break a program that embeds the library. */
    if (kernel) (void)hop_search_set_kernel(made, kernel, NULL);
    *search = made;
    return HOP_OK;
}

hop_status hop_search_new_aside(const hop_search *search, const hop_piece *piece,
                                const hop_board *board, hop_search **aside, hop_error *error) {
    hop_status status = hop_search_new(piece, board, aside, error);
    if (status != HOP_OK) return status;
    (*aside)->terms.context = search->terms.context;
    (*aside)->kernels.forced = search->kernels.forced;
    return HOP_OK;
}

void hop_search_set_board(hop_search *search, const hop_board *board) {
    hop_terms *terms = &search->terms;
    if (terms->free_analysis) terms->free_analysis(terms);
    terms->analysis = NULL;
    terms->free_analysis = NULL;
    search->is_huge_ready = false;
    if (!board || !hop_board_is_bare(board)) {
        hop_huge_free(search->huge);
        search->huge = NULL;
    }
    hop_stage_close(&search->stage, &terms->context.budget);
    search->known.readable = HOP_READ_NOTHING;
    terms->board = board;
}

void hop_search_set_piece(hop_search *search, const hop_piece *piece, const hop_board *board) {
    hop_search_shed(search);
    hop_search_set_board(search, board);
    search->terms.piece = piece;
}

void hop_search_shed(hop_search *search) {
    hop_budget *budget = &search->terms.context.budget;
    hop_stage_close(&search->stage, budget);
    hop_kernels_release(&search->kernels, budget);
    search->kernels = (hop_kernels){.forced = search->kernels.forced};
    hop_near_release(&search->near, budget);
    hop_survey_release(&search->survey, budget);
    search->known.readable = HOP_READ_NOTHING;
    hop_free(budget, search->distances);
    hop_free(budget, search->merged_distances);
    hop_free(budget, search->flooded);
    hop_free(budget, search->flood_queue);
    search->distances = search->merged_distances = NULL;
    search->flooded = NULL;
    search->flood_queue = NULL;
}

void hop_search_free(hop_search *search) {
    if (!search) return;
    hop_budget *budget = &search->terms.context.budget;
    hop_search_set_board(search, NULL);
    hop_search_shed(search);
    hop_stage_release(&search->stage, budget);
    hop_route_release(&search->route);
    void *blocks[] = {search->formula_rules,   search->tally.squares, search->sorted_ends,
                      search->distinct_starts, search->open_goals,    search->moves};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) hop_free(budget, blocks[i]);
    hop_free(NULL, search);
}

void hop_search_set_max_moves(hop_search *search, int64_t moves) { search->max_moves = moves; }

void hop_search_set_capture(hop_search *search, bool capture) { search->capture = capture; }

void hop_search_set_skip_closed_goals(hop_search *search, bool skip) {
    search->skips_closed_goals = skip;
}

void hop_search_set_max_memory(hop_search *search, size_t bytes) {
    search->terms.context.budget.limit = bytes;
}

void hop_search_set_progress(hop_search *search, hop_progress_fn *progress, void *context) {
    search->terms.context.progress = progress;
    search->terms.context.progress_context = context;
}

hop_status hop_search_set_kernel(hop_search *search, const char *name, hop_error *error) {
    return hop_kernels_force(&search->kernels, name, error);
}

const char *hop_search_engine(const hop_search *search) { return search->engine; }

hop_terms *hop_search_terms(hop_search *search) { return &search->terms; }
