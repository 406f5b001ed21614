/* What a table's values mean on a board. */
#include <inttypes.h>

#include "base/text/quote.h"
#include "lib/board/board.h"
#include "lib/board/row.h"
#include "lib/board/table_formats.h"

enum { MOST_FREE_NUMBERS = 64 };

typedef struct meanings {
    const hop_table *table;
    bool chosen; /* the free cells were named, and all others block */
    hop_legend legend;
    int32_t free_numbers[MOST_FREE_NUMBERS];
    size_t free_count;
} meanings;

static hop_status read_free_numbers(meanings *all, const char *text, hop_error *error) {
    static const char separators[] = ",;/ ";
    for (const char *at = text + strspn(text, separators); *at || all->free_count == 0;
         at += strspn(at, separators)) {
        hop_span number = {at, strcspn(at, separators)};
        if (all->free_count == MOST_FREE_NUMBERS)
            return HOP_FAIL(error, HOP_ERROR_TEXT_LIMIT,
                            "the free numbers are past the limit of %d", MOST_FREE_NUMBERS);
        int32_t *value = &all->free_numbers[all->free_count++];
        if (!hop_table_number(number, value) || *value == HOP_TABLE_OTHER)
            return HOP_FAIL(error, HOP_ERROR_ARGUMENT,
                            "the file holds numbers, so '%s' cannot name its free cells; give "
                            "whole numbers, such as 0 or -1,7",
                            hop_quote(text, strlen(text)).text);
        at += number.size;
    }
    return HOP_OK;
}

static hop_span character_of(int32_t value, char room[HOP_UTF8_LONGEST]) {
    return (hop_span){room, hop_utf8_write((uint32_t)(value <= 9 ? value + '0' : value), room)};
}

static hop_symbol symbol_of_character(const meanings *all, int32_t value) {
    if (value == ' ') return HOP_SYMBOL_FREE;
    char room[HOP_UTF8_LONGEST];
    hop_span character = character_of(value, room);
    hop_symbol symbol = hop_take_symbol(&all->legend, &character);
    return hop_is_cell(symbol) ? symbol : all->chosen ? HOP_SYMBOL_BLOCKER : HOP_SYMBOL_UNKNOWN;
}

static bool is_dark(const hop_table *table, int32_t shade) { return 2 * shade < table->white; }

static hop_symbol symbol_of(const meanings *all, int32_t value) {
    if (all->table->kind == HOP_TABLE_CHARACTERS) return symbol_of_character(all, value);
    for (size_t i = 0; i < all->free_count; i++)
        if (all->free_numbers[i] == value) return HOP_SYMBOL_FREE;
    if (all->chosen) return HOP_SYMBOL_BLOCKER;
    if (all->table->kind == HOP_TABLE_SHADES)
        return is_dark(all->table, value) ? HOP_SYMBOL_BLOCKER : HOP_SYMBOL_FREE;
    return value == 0 ? HOP_SYMBOL_FREE : value == 1 ? HOP_SYMBOL_BLOCKER : HOP_SYMBOL_UNKNOWN;
}

static hop_status refuse_value(const meanings *all, int32_t value, hop_square at,
                               hop_error *error) {
    if (all->table->kind == HOP_TABLE_CHARACTERS) {
        char room[HOP_UTF8_LONGEST];
        hop_span typed = character_of(value, room);
        hop_error_set(error, HOP_ERROR_UNKNOWN_CELL,
                      "'%s' at %" PRId64 ",%" PRId64
                      " is not a cell; name the free characters with the option free (--free '.'), "
                      "and all others will block",
                      hop_quote(typed.at, typed.size).text, at.row, at.col);
    } else if (value == HOP_TABLE_OTHER) {
        hop_error_set(error, HOP_ERROR_UNKNOWN_CELL,
                      "the number at %" PRId64 ",%" PRId64
                      " is neither 0 (free) nor 1 (blocker); name the free number with the option "
                      "free (--free 0), and all others will block",
                      at.row, at.col);
    } else {
        hop_error_set(error, HOP_ERROR_UNKNOWN_CELL,
                      "%" PRId32 " at %" PRId64 ",%" PRId64
                      " is neither 0 (free) nor 1 (blocker); name the free number with the option "
                      "free (--free 0), and all others will block",
                      value, at.row, at.col);
    }
    hop_error_blame_square(error, at);
    return HOP_INVALID;
}

static hop_status fill(const meanings *all, hop_board *board, hop_error *error) {
    const hop_table *table = all->table;
    for (int64_t index = 0, size = hop_table_size(table); index < size; index++) {
        hop_symbol symbol = symbol_of(all, table->values[index]);
        if (symbol <= HOP_SYMBOL_BLOCKER) {
            board->grid.closed[index >> 6] |= (uint64_t)symbol << (index & 63);
            continue;
        }
        hop_square at = hop_grid_square(&board->grid, index);
        hop_status status = hop_is_cell(symbol)
                                ? hop_store_rare(board, at, symbol, error)
                                : refuse_value(all, table->values[index], at, error);
        if (status != HOP_OK) return status;
    }
    return HOP_OK;
}

/* ---- Readings that the user may not have meant ----------------------------------------------- */

static void doubt_shades(const hop_table *table, hop_notes *notes) {
    int32_t first = table->values[0], second = first;
    for (int64_t i = 1, size = hop_table_size(table); i < size; i++) {
        int32_t shade = table->values[i];
        if (second == first) second = shade;
        if (shade == first || shade == second) continue;
        hop_note(
            notes, 0,
            "the picture has more than two shades; those darker than half were read as blockers");
        return;
    }
    if (first != second && is_dark(table, first) == is_dark(table, second))
        hop_note(notes, 0,
                 "the picture's two shades, %" PRId32 " and %" PRId32
                 ", are on the same side of half, so all squares are alike; name the free one with "
                 "the option free (--free)",
                 first, second);
}

static void doubt_spaces(const meanings *all, hop_notes *notes) {
    bool spaces = false, written = false;
    for (int64_t i = 0, size = hop_table_size(all->table); i < size; i++) {
        int32_t value = all->table->values[i];
        spaces |= value == ' ';
        written = written || (value != ' ' && symbol_of(all, value) == HOP_SYMBOL_FREE);
    }
    if (spaces && written && !all->legend.space_is_free)
        hop_note(notes, 0, "each space within quotes was read as a free square");
}

static void doubt_free_numbers(const meanings *all, hop_notes *notes) {
    for (int64_t i = 0, size = hop_table_size(all->table); i < size; i++)
        if (symbol_of(all, all->table->values[i]) == HOP_SYMBOL_FREE) return;
    hop_note(notes, 0, "no cell holds the free number %" PRId32 ", so every square is a blocker",
             all->free_numbers[0]);
}

hop_status hop_table_board(const hop_table *table, const char *free_cells, hop_board **board,
                           hop_error *error) {
    *board = NULL;
    if (table->layers > 1)
        return HOP_FAIL(error, HOP_ERROR_BOARD_SIZE,
                        "the file has three dimensions, %" PRId64 " x %" PRId64 " x %" PRId64
                        ", but a board has only rows and columns; keep one layer",
                        table->layers, table->rows, table->cols);
    meanings all = {.table = table, .chosen = free_cells != NULL};
    bool characters = table->kind == HOP_TABLE_CHARACTERS;
    hop_status status = HOP_OK;
    if (characters)
        status =
            hop_legend_make(table->allocator, &hop_grid_alphabet, free_cells, &all.legend, error);
    else if (free_cells)
        status = read_free_numbers(&all, free_cells, error);
    if (status == HOP_OK)
        status = hop_board_new_stored(table->allocator, table->rows, table->cols, board, error);
    if (status == HOP_OK) status = fill(&all, *board, error);
    if (status != HOP_OK) return status;
    hop_notes notes = table->notes;
    if (characters)
        doubt_spaces(&all, &notes);
    else if (free_cells)
        doubt_free_numbers(&all, &notes);
    else if (table->kind == HOP_TABLE_SHADES)
        doubt_shades(table, &notes);
    return hop_board_keep_notes(*board, &notes, error);
}
