/* A piece's reach on a whole board: a histogram from one square of each symmetric set. */
#include "lib/analysis/regions.h"
#include "lib/analysis/store.h"
#include "lib/analysis/symmetry.h"

/* The work is the square of this, and the sum of distances at most its cube. */
#define LARGEST_BOARD (INT64_C(1) << 20)

/* Stands in for the caller's callback during one search, whose own figures would mean nothing. */
static bool relay_progress(void *context, int64_t done, int64_t total) {
    (void)done;
    (void)total;
    const hop_pace *pace = context;
    return hop_report(pace->context, pace->done, pace->total, NULL) == HOP_OK;
}

static hop_status add_routes_from(hop_search *search, hop_square start, int64_t weight,
                                  hop_pace *pace, hop_reach *reach) {
    const hop_histogram *histogram = NULL;
    hop_status status = hop_find_histogram(search, hop_only(&start), &histogram, pace->error);
    if (status != HOP_OK) return status;
    int64_t reached = 0, farthest = (int64_t)histogram->count - 1;
    for (int64_t moves = 1; moves <= farthest; moves++) {
        reached += histogram->squares[moves];
        reach->distance_sum += weight * moves * histogram->squares[moves];
    }
    reach->pairs += weight * reached;
    reach->longest = hop_max(reach->longest, farthest);
    pace->done += weight;
    const hop_piece *piece = hop_search_terms(search)->piece;
    return hop_pace_add(pace,
                        (reached + 1) * (int64_t)(piece->rule_count + piece->paths.leg_count));
}

static hop_status add_all_routes(hop_search *search, const hop_stage *stage, hop_reach *reach,
                                 hop_error *error) {
    hop_terms *terms = hop_search_terms(search);
    hop_pace pace = {&terms->context, error, .total = reach->squares};
    hop_search *aside = NULL;
    hop_status status = hop_search_new_aside(search, terms->piece, terms->board, &aside, error);
    if (status != HOP_OK) return status;
    hop_search_set_progress(aside, relay_progress, &pace);
    const hop_grid *grid = &stage->grid;
    hop_symmetries symmetries = hop_find_symmetries(stage);
    for (int64_t index = 0; status == HOP_OK && index < grid->rows * grid->cols; index++) {
        if (hop_bit(grid->closed, index)) continue;
        int64_t weight = hop_squares_alike(grid, symmetries, index);
        if (weight > 0)
            status = add_routes_from(aside, hop_grid_square(grid, index), weight, &pace, reach);
    }
    hop_search_free(aside);
    return status;
}

static hop_status measure(hop_search *search, hop_reach *reach, hop_error *error) {
    hop_terms *terms = hop_search_terms(search);
    hop_box whole = hop_box_of_board(terms->board->rows, terms->board->cols);
    hop_squares none = {0};
    hop_stage stage = {0};
    hop_status status = hop_require_traits(terms->piece->traits, HOP_TRAITS_WALKED, error);
    if (status == HOP_OK) status = hop_stage_set(&stage, terms, whole, none, none, false, error);
    *reach = (hop_reach){0};
    for (int64_t index = 0; status == HOP_OK && index < hop_window_area(whole); index++)
        reach->squares += !hop_bit(stage.grid.closed, index);
    hop_pace pace = {&terms->context, error, .total = reach->squares};
    if (status == HOP_OK) status = hop_count_regions(&stage, &pace, &reach->regions);
    if (status == HOP_OK) status = add_all_routes(search, &stage, reach, error);
    hop_stage_close(&stage, &terms->context.budget);
    hop_stage_release(&stage, &terms->context.budget);
    return status;
}

hop_status hop_find_reach(hop_search *search, const hop_reach **reach, hop_error *error) {
    const hop_board *board = hop_search_terms(search)->board;
    *reach = NULL;
    if (hop_board_is_plane(board))
        return HOP_FAIL(
            error, HOP_ERROR_BOARD_LIMIT,
            "a piece's reach takes a search from every square, and the plane is past the "
            "limit of 2^20 squares (1024 x 1024) for that");
    if (hop_capped_product(board->rows, board->cols) > LARGEST_BOARD)
        return HOP_FAIL(
            error, HOP_ERROR_BOARD_LIMIT,
            "a piece's reach takes a search from every square, and the board is past the "
            "limit of 2^20 squares (1024 x 1024) for that");
    hop_store *store = hop_store_of(search, error);
    if (!store) return HOP_LIMIT;
    bool is_known = store->has_reach && store->reach_revision == board->revision;
    store->reach_revision = board->revision;
    hop_status status = is_known ? HOP_OK : measure(search, &store->reach, error);
    store->has_reach = status == HOP_OK;
    if (status == HOP_OK) *reach = &store->reach;
    return status;
}
