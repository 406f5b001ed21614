#include "lib/search/stage.h"

#include <string.h>

#include "base/list.h"
#include "lib/search/ray.h"

static hop_status append(hop_square_list *list, hop_square square, hop_budget *budget,
                         hop_error *error) {
    return HOP_APPEND(budget, error, list->at, list->count, square);
}

/* Unsigned, so that a square far outside the window just fails hop_grid_holds. */
static hop_square relative(const hop_grid *grid, hop_square square) {
    return (hop_square){(int64_t)((uint64_t)square.row - (uint64_t)grid->origin.row),
                        (int64_t)((uint64_t)square.col - (uint64_t)grid->origin.col)};
}

static void mark_placed(hop_grid *grid, const hop_board *board, bool value) {
    for (size_t i = 0; i < board->placed_count; i++) {
        hop_square square = relative(grid, board->placed[i].square);
        if (!hop_grid_holds(grid, square)) continue;
        hop_put_bit(grid->closed, hop_grid_index(grid, square), value);
        if (board->placed[i].cell == HOP_CELL_GAP)
            hop_put_bit(grid->gaps, hop_grid_index(grid, square), value);
    }
}

static hop_status open_sparse_window(hop_stage *stage, hop_terms *terms, hop_box window,
                                     hop_error *error) {
    const hop_board *board = terms->board;
    /* Unmarking leaves the planes clear without touching all of them. */
    mark_placed(&stage->grid, board, false);
    stage->grid = (hop_grid){0};
    /* The plane outlasts the board's last gap, so it must still cover the window. */
    bool has_gaps = stage->own_gaps != NULL;
    for (size_t i = 0; i < board->placed_count; i++)
        has_gaps |= board->placed[i].cell == HOP_CELL_GAP;
    size_t words = hop_plane_words(hop_window_area(window));
    if (!hop_reserve_plane(&stage->own_closed, words, &terms->context.budget, error) ||
        (has_gaps && !hop_reserve_plane(&stage->own_gaps, words, &terms->context.budget, error)))
        return HOP_LIMIT;
    stage->grid = (hop_grid){window.low, hop_box_rows(window), hop_box_cols(window),
                             stage->own_closed, stage->own_gaps};
    mark_placed(&stage->grid, board, true);
    return HOP_OK;
}

/* How many of a leg fit along a side. */
static int64_t room_for(int64_t leg, int64_t side) {
    return leg == 0 ? HOP_UNLIMITED : (side - 1) / hop_abs(leg);
}

static void fit_rules(hop_stage *stage, const hop_piece *piece) {
    stage->rule_count = 0;
    stage->is_reversed = false;
    stage->traits = piece->traits & ~(hop_traits)HOP_TRAITS_STRAIGHT;
    for (size_t i = 0; i < piece->rule_count; i++) {
        hop_rule rule = piece->rules[i];
        int64_t room = hop_min(room_for(rule.step.row, stage->grid.rows),
                               room_for(rule.step.col, stage->grid.cols));
        if (room == 0 || !hop_rule_moves(&rule)) continue;
        rule.flags &= ~(uint32_t)HOP_RULE_MOVE_ONLY;
        if (rule.range > 1 && rule.range >= room) rule.range = HOP_UNLIMITED;
        stage->rules[stage->rule_count++] = rule;
        stage->traits |= hop_rule_traits(&rule);
    }
    stage->shape++;
}

static hop_status open_window(hop_stage *stage, hop_terms *terms, hop_box window,
                              hop_error *error) {
    hop_rule *rules = hop_grow(&terms->context.budget, stage->rules, terms->piece->rule_count,
                               sizeof *rules, error);
    if (!rules) return HOP_LIMIT;
    stage->rules = rules;
    if (hop_board_is_stored(terms->board))
        stage->grid = terms->board->grid;
    else if (open_sparse_window(stage, terms, window, error) != HOP_OK)
        return HOP_LIMIT;
    fit_rules(stage, terms->piece);
    if (!hop_piece_bends(terms->piece) ||
        hop_rover_open(&stage->rover, terms->piece, terms->board, &stage->grid,
                       &terms->context.budget, error) == HOP_OK)
        return HOP_OK;
    hop_stage_close(stage, &terms->context.budget);
    return HOP_LIMIT;
}

static void flip(hop_stage *stage, hop_square square) {
    int64_t index = hop_grid_index(&stage->grid, square);
    hop_put_bit(stage->own_closed, index, !hop_bit(stage->own_closed, index));
}

/* Brings the grid up to date with the board's last edits; false if it must be made afresh. */
static bool catch_up(hop_stage *stage, const hop_board *board) {
    hop_grid *grid = &stage->grid;
    if (grid->rows == 0 || board->revision - stage->revision > HOP_LOGGED_EDITS) return false;
    bool is_stored = hop_board_is_stored(board);
    /* Kernels are chosen by whether there are gaps, and a rover notes blockers beyond its grid. */
    bool is_whole = grid->rows == board->rows && grid->cols == board->cols;
    if (is_stored ? grid->gaps != board->grid.gaps : stage->rover && !is_whole) return false;
    for (uint64_t edit = stage->revision; stage->own_closed && edit < board->revision; edit++) {
        hop_square edited = board->edits[edit % HOP_LOGGED_EDITS], square = relative(grid, edited);
        if (!hop_grid_holds(grid, square)) continue;
        hop_cell cell = hop_board_cell(board, edited);
        if (cell == HOP_CELL_GAP && !grid->gaps) return false;
        hop_put_bit(stage->own_closed, hop_grid_index(grid, square), cell != HOP_CELL_FREE);
        if (stage->own_gaps)
            hop_put_bit(stage->own_gaps, hop_grid_index(grid, square), cell == HOP_CELL_GAP);
    }
    return true;
}

static hop_status set_closed(hop_stage *stage, hop_squares squares, bool closed, hop_budget *budget,
                             hop_error *error) {
    hop_grid *grid = &stage->grid;
    for (size_t i = 0; i < squares.count; i++) {
        if (hop_bit(grid->closed, hop_grid_index(grid, squares.at[i])) == closed) continue;
        if (!stage->own_closed) {
            size_t words = hop_plane_words(grid->rows * grid->cols);
            stage->own_closed = hop_alloc(budget, words, sizeof(uint64_t), error);
            if (!stage->own_closed) return HOP_LIMIT;
            grid->closed = memcpy(stage->own_closed, grid->closed, words * sizeof(uint64_t));
        }
        if (append(&stage->flipped, squares.at[i], budget, error) != HOP_OK) return HOP_LIMIT;
        flip(stage, squares.at[i]);
    }
    return HOP_OK;
}

static hop_status move_into_window(const hop_grid *grid, hop_squares *squares,
                                   hop_square_list *moved, hop_budget *budget, hop_error *error) {
    moved->count = 0;
    for (size_t i = 0; i < squares->count; i++) {
        hop_square square = relative(grid, squares->at[i]);
        if (hop_grid_holds(grid, square) && append(moved, square, budget, error) != HOP_OK)
            return HOP_LIMIT;
    }
    *squares = (hop_squares){moved->at, moved->count};
    return HOP_OK;
}

typedef struct gathering {
    hop_stage *stage;
    hop_budget *budget;
    hop_error *error;
} gathering;

static bool add_attacker(void *context, int64_t index) {
    gathering *all = context;
    hop_square square = hop_grid_square(&all->stage->grid, index);
    return append(&all->stage->attackers, square, all->budget, all->error) == HOP_OK;
}

static bool find_bent_attackers(gathering all) {
    const unsigned manner = HOP_ROVE_BACKWARD | HOP_ROVE_CAPTURING | HOP_ROVE_ON;
    hop_squares goals = all.stage->goals;
    hop_rover_forget(all.stage->rover);
    for (size_t i = 0; i < goals.count; i++)
        if (!hop_rove(all.stage->rover, goals.at[i], manner, add_attacker, &all)) return false;
    return true;
}

static hop_status find_attackers(hop_stage *stage, hop_terms *terms, hop_error *error) {
    const hop_piece *piece = terms->piece;
    stage->attackers.count = 0;
    if (stage->rover && !find_bent_attackers((gathering){stage, &terms->context.budget, error}))
        return HOP_LIMIT;
    for (size_t i = 0; i < stage->goals.count; i++)
        for (size_t k = 0; k < piece->rule_count; k++) {
            if (!hop_rule_captures(&piece->rules[k])) continue;
            hop_ray ray = hop_ray_to(&stage->grid, &piece->rules[k], stage->goals.at[i]);
            while (hop_ray_next(&ray))
                if (append(&stage->attackers, ray.at, &terms->context.budget, error) != HOP_OK)
                    return HOP_LIMIT;
        }
    stage->targets = (hop_squares){stage->attackers.at, stage->attackers.count};
    return HOP_OK;
}

hop_status hop_stage_set(hop_stage *stage, hop_terms *terms, hop_box window, hop_squares from,
                         hop_squares to, bool capture, hop_error *error) {
    hop_budget *budget = &terms->context.budget;
    const hop_grid *grid = &stage->grid;
    while (stage->flipped.count > 0) flip(stage, stage->flipped.at[--stage->flipped.count]);
    if (stage->revision != terms->board->revision) {
        if (!catch_up(stage, terms->board)) hop_stage_close(stage, budget);
        stage->revision = terms->board->revision;
    }
    int64_t rows = hop_box_rows(window), cols = hop_box_cols(window);
    bool is_open =
        hop_same_square(grid->origin, window.low) && grid->rows == rows && grid->cols == cols;
    if (!is_open && open_window(stage, terms, window, error) != HOP_OK) return HOP_LIMIT;
    if (stage->is_reversed) fit_rules(stage, terms->piece);
    bool is_whole = rows == terms->board->rows && cols == terms->board->cols;
    if (!is_whole &&
        (move_into_window(grid, &from, &stage->moved_starts, budget, error) != HOP_OK ||
         move_into_window(grid, &to, &stage->moved_goals, budget, error) != HOP_OK))
        return HOP_LIMIT;
    stage->starts = from;
    stage->targets = stage->goals = to;
    if ((capture && set_closed(stage, to, true, budget, error) != HOP_OK) ||
        set_closed(stage, from, false, budget, error) != HOP_OK)
        return HOP_LIMIT;
    return capture ? find_attackers(stage, terms, error) : HOP_OK;
}

void hop_stage_reverse(hop_stage *stage) {
    stage->starts = stage->targets;
    stage->targets = (hop_squares){0};
    stage->is_reversed = true;
    stage->shape++;
    /* A plain move is unmade by the opposite one, so the fast kernels serve; they need a start. */
    if (!hop_traits_within(stage->traits, HOP_TRAITS_PLAIN) || stage->starts.count == 0)
        stage->traits |= HOP_TRAIT_BACKWARD;
    else
        for (size_t i = 0; i < stage->rule_count; i++)
            stage->rules[i].step = hop_step_times(stage->rules[i].step, -1);
}

void hop_stage_close(hop_stage *stage, hop_budget *budget) {
    hop_free(budget, stage->own_closed);
    hop_free(budget, stage->own_gaps);
    hop_rover_free(stage->rover, budget);
    stage->rover = NULL;
    stage->own_closed = stage->own_gaps = NULL;
    stage->flipped.count = 0;
    stage->grid = (hop_grid){0};
}

void hop_stage_release(hop_stage *stage, hop_budget *budget) {
    void *blocks[] = {stage->rules, stage->moved_starts.at, stage->moved_goals.at,
                      stage->attackers.at, stage->flipped.at};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) hop_free(budget, blocks[i]);
}
