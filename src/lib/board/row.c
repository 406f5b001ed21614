#include "lib/board/row.h"

#include "base/list.h"
#include "lib/board/board.h"

static hop_status add_mark(const hop_allocator *allocator, hop_square **marks, size_t *count,
                           hop_square square, hop_error *error) {
    return HOP_APPEND(HOP_FROM(allocator), error, *marks, *count, square);
}

hop_status hop_store_rare(hop_board *board, hop_square square, hop_symbol symbol,
                          hop_error *error) {
    if (symbol == HOP_SYMBOL_START)
        return add_mark(board->allocator, &board->starts, &board->start_count, square, error);
    if (symbol == HOP_SYMBOL_GOAL)
        return add_mark(board->allocator, &board->goals, &board->goal_count, square, error);
    return hop_board_put(board, square, HOP_CELL_GAP, error);
}

static inline void blame(hop_row *row, hop_row_fault fault, const char *at) {
    if (row->fault != HOP_ROW_SOUND) return;
    row->fault = fault;
    row->fault_at = at;
}

static inline void add_cell(hop_row *row, hop_symbol symbol, const char *at,
                            hop_row_target *target) {
    int64_t col = row->width++;
    if (!hop_is_cell(symbol)) blame(row, HOP_ROW_UNKNOWN_CELL, at);
    if (!target || row->fault != HOP_ROW_SOUND || col >= target->board->cols) return;
    hop_square square = {target->row, col};
    if (symbol <= HOP_SYMBOL_BLOCKER) {
        int64_t index = hop_grid_index(&target->board->grid, square);
        target->board->grid.closed[index >> 6] |= (uint64_t)symbol << (index & 63);
    } else if (target->status == HOP_OK) {
        target->status = hop_store_rare(target->board, square, symbol, target->error);
    }
}

static hop_row read_drawn(const hop_legend *legend, hop_span rest, hop_row_target *target) {
    hop_row row = {0};
    while (rest.size > 0) {
        const char *at = rest.at;
        hop_symbol symbol = hop_take_symbol(legend, &rest);
        add_cell(&row, *at == ' ' ? HOP_SYMBOL_FREE : symbol, at, target);
    }
    return row;
}

/* Quotation marks mean nothing so long as they pair up, since no cell holds a separator. */
static const char *toggle_quote(const char *open_quote, const char *at) {
    return open_quote ? NULL : at;
}

static hop_row read_fields(const hop_legend *legend, hop_symbol separator, hop_span rest,
                           hop_row_target *target) {
    hop_row row = {.parted = true};
    const char *cell = NULL, *open_quote = NULL;
    while (rest.size > 0) {
        const char *at = rest.at;
        hop_symbol symbol = hop_take_symbol(legend, &rest);
        if (symbol == separator) {
            if (open_quote) blame(&row, HOP_ROW_UNKNOWN_CELL, open_quote);
            if (!cell) add_cell(&row, HOP_SYMBOL_FREE, at, target);
            cell = NULL;
        } else if (symbol == HOP_SYMBOL_QUOTE) {
            open_quote = toggle_quote(open_quote, at);
        } else if (symbol == HOP_SYMBOL_SPACE || symbol == HOP_SYMBOL_TAB) {
            continue;
        } else if (!cell) {
            add_cell(&row, symbol, at, target);
            cell = at;
        } else if (hop_is_cell(symbol)) {
            blame(&row, HOP_ROW_JOINED_CELLS, cell);
        } else {
            blame(&row, HOP_ROW_UNKNOWN_CELL, at);
        }
    }
    if (open_quote) blame(&row, HOP_ROW_UNKNOWN_CELL, open_quote);
    if (!cell) add_cell(&row, HOP_SYMBOL_FREE, rest.at, target);
    return row;
}

/* The separators since the last cell. They are judged only when another cell comes, so those at
 * the end of a line mean nothing. */
typedef struct parting {
    size_t spaces, tabs, commas;
} parting;

static bool leaves_empty_cell(parting since, bool first) {
    return first ? since.commas > 0 : since.commas > 1 || (since.commas == 0 && since.tabs > 1);
}

static size_t skip_zeros(hop_span *rest) {
    size_t count = 0;
    while (hop_take(rest, '0')) count++;
    return count;
}

/* NumPy, pandas and spreadsheets write 0 and 1 as 0.0 and 1.00e+00. Moves past what follows such a
 * digit, but only in a row of several fields: alone, 0.0 is three cells. */
static void skip_zero_fraction(const hop_legend *legend, hop_span *rest, bool parted) {
    hop_span after = *rest;
    if (hop_take(&after, '.') && skip_zeros(&after) == 0) return;
    if (hop_take(&after, 'e') || hop_take(&after, 'E')) {
        (void)(hop_take(&after, '+') || hop_take(&after, '-'));
        if (skip_zeros(&after) == 0) return;
    }
    if (after.at == rest->at) return;
    bool ends_field = after.size == 0 || hop_symbol_of(legend, *after.at) >= HOP_SYMBOL_QUOTE;
    if (ends_field && (parted || !hop_is_padding(legend, after))) *rest = after;
}

static hop_row read_written(const hop_legend *legend, hop_span rest, hop_row_target *target) {
    hop_row row = {0};
    parting since = {0};
    const char *last_cell = NULL, *joined = NULL, *open_quote = NULL;
    while (rest.size > 0) {
        const char *at = rest.at;
        hop_symbol symbol = hop_take_symbol(legend, &rest);
        if (hop_is_separator(symbol)) {
            since.spaces += symbol == HOP_SYMBOL_SPACE;
            since.tabs += symbol == HOP_SYMBOL_TAB;
            since.commas += symbol == HOP_SYMBOL_COMMA;
        } else if (symbol == HOP_SYMBOL_QUOTE) {
            open_quote = toggle_quote(open_quote, at);
        } else {
            if (leaves_empty_cell(since, !last_cell)) blame(&row, HOP_ROW_EMPTY_CELL, at - 1);
            if (since.spaces || since.tabs || since.commas)
                row.parted |= last_cell != NULL;
            else if (!joined)
                joined = last_cell;
            add_cell(&row, symbol, at, target);
            if (!joined && (*at == '0' || *at == '1'))
                skip_zero_fraction(legend, &rest, row.parted);
            last_cell = at;
            since = (parting){0};
        }
    }
    if (open_quote) blame(&row, HOP_ROW_UNKNOWN_CELL, open_quote);
    if (row.parted && joined) blame(&row, HOP_ROW_JOINED_CELLS, joined);
    return row;
}

hop_row hop_row_read(const hop_legend *legend, hop_layout layout, hop_span line,
                     hop_row_target *target) {
    if (layout == HOP_LAYOUT_WRITTEN) return read_written(legend, line, target);
    if (layout == HOP_LAYOUT_DRAWN) return read_drawn(legend, line, target);
    hop_symbol separator = layout == HOP_LAYOUT_TABS ? HOP_SYMBOL_TAB : HOP_SYMBOL_COMMA;
    return read_fields(legend, separator, line, target);
}
