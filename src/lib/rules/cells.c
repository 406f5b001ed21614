/* The cells that rules are laid on, from a board file or from the rules' own `board`. */
#include <inttypes.h>

#include "base/text/utf8.h"
#include "lib/board/board.h"
#include "lib/board/formats.h"
#include "lib/rules/cell_file.h"
#include "lib/rules/puzzle.h"

/* The caller may change the public half, so what is to be freed is kept beside it. */
typedef struct owned_cells {
    hop_cells cells;
    hop_board *board;
    hop_table table;
} owned_cells;

void hop_cells_free(hop_cells *cells) {
    owned_cells *owned = (owned_cells *)cells;
    if (!owned) return;
    hop_board_free(owned->board);
    hop_table_free(&owned->table);
    hop_free(NULL, owned);
}

const hop_error *hop_cells_note_at(const hop_cells *cells, size_t index) {
    const owned_cells *owned = (const owned_cells *)cells;
    return index < owned->table.notes.count ? &owned->table.notes.at[index] : NULL;
}

static hop_status hand_over(owned_cells *owned, hop_status status, hop_cells **cells) {
    *cells = status == HOP_OK ? &owned->cells : NULL;
    if (status != HOP_OK) {
        hop_cells_free((hop_cells *)owned);
    } else if (owned->board) {
        owned->cells.board = owned->board;
        owned->cells.rows = owned->board->rows;
        owned->cells.cols = owned->board->cols;
    } else {
        const hop_table *table = &owned->table;
        owned->cells = (hop_cells){.values = table->values,
                                   .value_size = sizeof *table->values,
                                   .layers = table->layers > 1 ? table->layers : 0,
                                   .rows = table->rows,
                                   .cols = table->cols,
                                   .are_numbers = table->kind == HOP_TABLE_NUMBERS};
    }
    return status;
}

/* Where the rules name no cells, a table means what it does without them, layer by layer. */
static hop_status read_by_legend(hop_table *table, const char *free_cells, hop_error *error) {
    hop_table layer = *table;
    layer.layers = 1;
    hop_status status = HOP_OK;
    for (int64_t i = 0; i < table->layers && status == HOP_OK; i++) {
        hop_board *board = NULL;
        layer.values = table->values + i * table->rows * table->cols;
        status = hop_table_board(&layer, free_cells, &board, error);
        for (int64_t at = 0; status == HOP_OK && at < table->rows * table->cols; at++)
            layer.values[at] =
                (unsigned char)".#~#"[hop_board_cell(board, hop_grid_square(&board->grid, at))];
        for (size_t j = 0; status == HOP_OK && j < board->start_count; j++)
            layer.values[hop_grid_index(&board->grid, board->starts[j])] = 'S';
        for (size_t j = 0; status == HOP_OK && j < board->goal_count; j++)
            layer.values[hop_grid_index(&board->grid, board->goals[j])] = 'G';
        hop_board_free(board);
    }
    table->kind = HOP_TABLE_CHARACTERS;
    return status;
}

static hop_status check_values(const hop_rules *rules, const hop_table *table, hop_error *error) {
    hop_cell_check check = {.rules = rules, .are_numbers = table->kind == HOP_TABLE_NUMBERS};
    for (int64_t i = 0; i < table->layers * table->rows * table->cols; i++) {
        if (table->values[i] == HOP_TABLE_OTHER)
            return HOP_FAIL(error, HOP_ERROR_UNKNOWN_CELL,
                            "the cell in row %" PRId64 ", column %" PRId64
                            " is not a whole number of 32 bits",
                            i / table->cols % table->rows, i % table->cols);
        if (!hop_cell_is_known(&check, table->values[i]))
            return hop_refuse_cell(&check, table->values[i], error);
    }
    return HOP_OK;
}

/* Leaves the table empty for a file that has no values of its own: a picture or a Moving AI map. */
static hop_status read_values(const hop_rules *rules, hop_span file, bool has_own_cells,
                              hop_table *table, hop_error *error) {
    hop_error as_table;
    hop_status status =
        hop_table_read(rules->allocator, file.at, file.size, false, table, &as_table);
    if (status == HOP_OK && table->kind == HOP_TABLE_SHADES) {
        table->kind = HOP_TABLE_NONE;
        return HOP_OK;
    }
    if (status == HOP_OK && table->kind != HOP_TABLE_NONE)
        return has_own_cells ? check_values(rules, table, error) : HOP_OK;
    /* Brackets may be cells, so a list that is broken may be a sound grid. */
    bool was_table = status == HOP_LIMIT || table->kind != HOP_TABLE_NONE;
    hop_table_free(table);
    *table = (hop_table){.allocator = rules->allocator};
    hop_text text;
    if (status != HOP_LIMIT) status = hop_text_check_kind(file.at, file.size, error);
    if (status == HOP_OK)
        status = hop_text_decode_in(rules->allocator, file.at, file.size, &text, error);
    if (status == HOP_OK) {
        hop_lines lines = hop_lines_unwrapped(text.span);
        if (!hop_is_moving_ai(lines))
            status = hop_read_cell_file(rules, lines, has_own_cells, table, error);
        hop_text_free(&text);
    }
    if (status != HOP_OK && was_table && error) *error = as_table;
    return status != HOP_OK && was_table ? hop_status_of(as_table.code) : status;
}

static hop_status read_board(const hop_allocator *allocator, hop_span file, const char *free_cells,
                             owned_cells *owned, hop_error *error) {
    hop_status status =
        hop_board_parse_in(allocator, file.at, file.size, free_cells, &owned->board, error);
    hop_notes *notes = &owned->table.notes;
    for (notes->count = 0; status == HOP_OK && hop_board_note_at(owned->board, notes->count);
         notes->count++)
        notes->at[notes->count] = *hop_board_note_at(owned->board, notes->count);
    return status;
}

static hop_status read_file(const hop_rules *rules, hop_span file, const char *free_cells,
                            owned_cells *owned, hop_error *error) {
    bool has_own_cells = hop_rules_name_own_cells(rules);
    if (has_own_cells && free_cells)
        return HOP_FAIL(error, HOP_ERROR_ARGUMENT,
                        "rules that name cells say which are free with a 'free' statement");
    hop_status status = HOP_OK;
    if (has_own_cells || rules->has_layers)
        status = read_values(rules, file, has_own_cells, &owned->table, error);
    if (status != HOP_OK) return status;
    if (owned->table.kind == HOP_TABLE_NONE)
        return read_board(rules->allocator, file, free_cells, owned, error);
    return has_own_cells ? HOP_OK : read_by_legend(&owned->table, free_cells, error);
}

hop_status hop_cells_parse(const hop_rules *rules, const void *text, size_t size,
                           const char *free_cells, hop_cells **cells, hop_error *error) {
    *cells = NULL;
    if (!rules || (!text && size > 0))
        return HOP_FAIL(error, HOP_ERROR_ARGUMENT, "the rules or the text are missing");
    owned_cells *owned = hop_alloc(HOP_FROM(rules->allocator), 1, sizeof *owned, error);
    if (!owned) return HOP_LIMIT;
    hop_span file = {text ? text : "", size};
    return hand_over(owned, read_file(rules, file, free_cells, owned, error), cells);
}

/* A board file's remedy for an unknown cell is an option, and the rules' own board's a statement.
 */
static void suggest_statement(const hop_rules *rules, hop_error *error) {
    hop_error plain = *error;
    hop_span subject = hop_span_of(plain.subject);
    uint32_t code = 0;
    if (subject.size > 0 && hop_first_character(subject).size == subject.size) {
        hop_utf8_read(subject, &code);
        hop_refuse_cell(&(hop_cell_check){.rules = rules}, hop_value_of_character(code), error);
        hop_error_locate(error, plain.line, plain.column);
        return;
    }
    hop_table table = {0};
    if (read_values(rules, rules->board.rows, true, &table, error) != HOP_INVALID) *error = plain;
    hop_table_free(&table);
}

static hop_status read_own_rows(const hop_rules *rules, owned_cells *owned, hop_error *error) {
    hop_status status = read_file(rules, rules->board.rows, NULL, owned, error);
    if (status == HOP_INVALID && error && error->code == HOP_ERROR_UNKNOWN_CELL &&
        !hop_rules_name_own_cells(rules))
        suggest_statement(rules, error);
    hop_error at_board = {0};
    hop_rules_blame(rules, rules->board.word, HOP_INVALID, &at_board);
    for (size_t i = 0; i < owned->table.notes.count; i++)
        if (owned->table.notes.at[i].line > 0) owned->table.notes.at[i].line += at_board.line - 1;
    if (status == HOP_OK || !error || error->code == HOP_ERROR_MEMORY) return status;
    hop_error in_rows = *error;
    hop_rules_blame(rules, rules->board.word, status, error);
    if (in_rows.line == 0) return status;
    in_rows.line += error->line - 1;
    *error = in_rows;
    return status;
}

static hop_status make_empty_board(const hop_rules *rules, const hop_fields *fields,
                                   owned_cells *owned, hop_error *error) {
    if (rules->board.is_plane)
        return hop_board_new_plane_in(rules->allocator, &owned->board, error);
    hop_address size = rules->board.size;
    hop_frame frame = {.rules = rules, .fields = fields, .error = error};
    owned->cells.layers = size.layer ? hop_evaluate(&frame, size.layer) : 0;
    int64_t rows = hop_evaluate(&frame, size.row), cols = hop_evaluate(&frame, size.col);
    if (size.layer && owned->cells.layers < 1)
        hop_frame_refuse(&frame, rules->board.word, HOP_ERROR_BOARD_SIZE,
                         "a board needs at least one layer");
    if (frame.status == HOP_OK)
        hop_frame_fail(&frame, rules->board.word,
                       hop_board_new_in(rules->allocator, rows, cols, &owned->board, error));
    return frame.status;
}

hop_status hop_cells_of_case(const hop_rules *rules, const hop_fields *fields, hop_cells **cells,
                             hop_error *error) {
    *cells = NULL;
    if (!rules->board.word.at) return HOP_OK;
    owned_cells *owned = hop_alloc(HOP_FROM(rules->allocator), 1, sizeof *owned, error);
    if (!owned) return HOP_LIMIT;
    hop_status status = rules->board.rows.at ? read_own_rows(rules, owned, error)
                                             : make_empty_board(rules, fields, owned, error);
    return hand_over(owned, status, cells);
}

hop_status hop_cells_from_rules(const hop_rules *rules, hop_cells **cells, hop_error *error) {
    *cells = NULL;
    if (!rules) return HOP_FAIL(error, HOP_ERROR_ARGUMENT, "the rules are missing");
    return hop_cells_of_case(rules, NULL, cells, error);
}
