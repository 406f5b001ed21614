/* Board files: choosing the format. Whatever reads as a grid is one, so that a format added later
 * never changes what a file means. */
#include "base/text/quote.h"
#include "lib/board/board.h"
#include "lib/board/formats.h"
#include "lib/board/table_formats.h"

static bool holds(hop_span text, const char *part) {
    while (text.size > 0 && !hop_starts_with(text, part)) text = hop_span_after(text, 1);
    return text.size > 0;
}

/* Says so where a grid has the look of a table. */
static void note_other_readings(hop_board_file *file) {
    hop_span title = hop_trim(file->title.text);
    if (title.size == 2 && title.at[0] == 'P' && hop_is_one_of(title.at[1], "123456"))
        hop_note(&file->notes, file->title.number,
                 "the file was read as a grid, with its rows before its columns, and not as a "
                 "Netpbm picture");
    const char *named = file->free_cells;
    if (named && named[0] == '-' && hop_is_digit(named[1]) &&
        holds(hop_lines_rest(file->lines), named))
        hop_note(&file->notes, 0,
                 "each character of '%s' was read as a free cell, and not the whole as a number",
                 hop_quote(named, strlen(named)).text);
}

static hop_status read_text(const hop_allocator *allocator, const void *text, size_t size,
                            const char *free_cells, hop_board **board, hop_error *error) {
    hop_text decoded;
    hop_status status = hop_text_check_kind(text, size, error);
    if (status == HOP_OK) status = hop_text_decode_in(allocator, text, size, &decoded, error);
    if (status != HOP_OK) return status;
    hop_board_file file = {.allocator = allocator,
                           .lines = hop_lines_unwrapped(decoded.span),
                           .free_cells = free_cells};
    status = hop_is_moving_ai(file.lines) ? hop_read_moving_ai(&file, error)
                                          : hop_read_grid(&file, error);
    if (status == HOP_OK) note_other_readings(&file);
    if (status == HOP_OK) status = hop_board_keep_notes(file.board, &file.notes, error);
    hop_text_free(&decoded);
    *board = file.board;
    return status;
}

/* For a file that is no grid. If it is no table either, *error is left to say why it is no grid. */
static hop_status read_table(const hop_allocator *allocator, const void *bytes, size_t size,
                             const char *free_cells, hop_board **board, hop_error *error) {
    int32_t number = 0;
    bool names_a_number =
        free_cells &&
        hop_table_number((hop_span){free_cells, strcspn(free_cells, ",;/ ")}, &number);
    hop_table table;
    hop_error fault;
    hop_status status = hop_table_read(allocator, bytes, size, names_a_number, &table, &fault);
    if (status == HOP_OK && table.kind != HOP_TABLE_NONE)
        status = hop_table_board(&table, free_cells, board, &fault);
    hop_table_free(&table);
    if (table.kind == HOP_TABLE_NONE && status != HOP_LIMIT) return HOP_INVALID;
    if (status != HOP_OK) *error = fault;
    return status;
}

hop_status hop_board_parse_in(const hop_allocator *allocator, const void *text, size_t size,
                              const char *free_cells, hop_board **board, hop_error *error) {
    *board = NULL;
    if (!text && size > 0) return HOP_FAIL(error, HOP_ERROR_ARGUMENT, "the text is missing");
    hop_error fault;
    hop_status status = hop_is_binary_table((hop_span){text, size})
                            ? HOP_FAIL(&fault, HOP_ERROR_HEADER, "the picture's header is damaged")
                            : read_text(allocator, text, size, free_cells, board, &fault);
    if (status == HOP_INVALID) {
        hop_board_free(*board);
        *board = NULL;
        status = read_table(allocator, text, size, free_cells, board, &fault);
    }
    if (status == HOP_OK) return HOP_OK;
    if (error) *error = fault;
    hop_board_free(*board);
    *board = NULL;
    return status;
}

hop_status hop_board_parse(const void *text, size_t size, const char *free_cells, hop_board **board,
                           hop_error *error) {
    return hop_board_parse_in(NULL, text, size, free_cells, board, error);
}
