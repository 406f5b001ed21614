/* Grid files: perhaps a title and a size line, in either order, and then a line for each row. */
#include <inttypes.h>

#include "base/error.h"
#include "base/text/quote.h"
#include "lib/board/formats.h"
#include "lib/board/heading.h"

/* A line that may head the grid, and the lines after it. */
typedef struct candidate {
    hop_line line;
    hop_lines below;
    bool follows_padding;
} candidate;

static bool next_candidate(const hop_legend *legend, hop_lines lines, candidate *next) {
    *next = (candidate){.below = lines};
    while (hop_lines_next(&next->below, &next->line)) {
        if (!hop_is_padding(legend, next->line.text)) return true;
        next->follows_padding |= next->line.text.size > 0;
    }
    return false;
}

/* Bare separators are a row where empty cells are free, and nothing heads a grid after a row. */
static bool follows_a_row(const hop_legend *legend, hop_lines lines, const candidate *next) {
    if (!next->follows_padding) return false;
    hop_body body = hop_body_of(legend, next->below);
    hop_line first;
    return hop_body_next_row(&body, &lines, &first) && first.number < next->line.number;
}

/* Moves past a title, if the next line is one and there has been none. */
static void skip_title(const hop_legend *legend, hop_lines *lines, hop_line *title) {
    candidate next;
    hop_numbers numbers;
    if (title->number > 0 || !next_candidate(legend, *lines, &next)) return;
    if (hop_read_numbers(next.line.text, &numbers) && !numbers.crossed) return;
    if (!hop_is_title(legend, next.line.text, next.below) || follows_a_row(legend, *lines, &next))
        return;
    *title = next.line;
    *lines = next.below;
}

static hop_status refuse_size(hop_line line, hop_numbers size, const hop_body *below,
                              hop_error *error) {
    hop_status status = hop_body_check(below, error);
    if (status != HOP_OK) return status;
    int64_t rows = hop_body_count_rows(below), cols = below->cols;
    hop_span typed = hop_trim(line.text);
    hop_quoted shown = hop_quote(typed.at, typed.size);
    if (rows == 0)
        hop_error_set(error, HOP_ERROR_NO_GRID, "there is no grid below the size line '%s'",
                      shown.text);
    else if (size.rows == cols && size.cols == rows)
        hop_error_set(error, HOP_ERROR_HEADER,
                      "'%s' is neither a row nor the size of the grid below; rows come first, so "
                      "write '%" PRId64 " %" PRId64 "' or remove the line",
                      shown.text, rows, cols);
    else
        hop_error_set(error, HOP_ERROR_HEADER,
                      "'%s' is neither a row nor the size of the grid below (rows: %" PRId64
                      ", columns: %" PRId64 "); correct or remove the line",
                      shown.text, rows, cols);
    hop_error_locate(error, line.number, 0);
    hop_error_blame_text(error, typed.at, typed.size);
    return HOP_INVALID;
}

static bool has_size(const hop_body *body, hop_numbers size) {
    return size.rows > 0 && body->cols == size.cols && hop_body_count_rows(body) == size.rows;
}

/* Settles what `next`, a line of numbers, is. If it is the size, *body becomes the grid below. */
static hop_status read_size_line(hop_board_file *file, const candidate *next, hop_numbers size,
                                 hop_body *body, hop_error *error) {
    const hop_legend *legend = body->legend;
    hop_lines lines = next->below;
    hop_line title = file->title;
    skip_title(legend, &lines, &title);
    hop_body below = hop_body_of(legend, lines);
    bool fits = has_size(&below, size);
    if (!fits && size.rows > 0 && below.layout != HOP_LAYOUT_WRITTEN && !legend->space_is_free) {
        /* The size may show that the spaces part the cells of a grid that has no free one. */
        hop_body parted = hop_body_in_layout(legend, lines, HOP_LAYOUT_WRITTEN);
        fits = has_size(&parted, size) && hop_body_check(&parted, NULL) == HOP_OK;
        if (fits) below = parted;
    }
    if (fits) {
        *body = below;
        body->sized = true;
        file->title = title;
        return HOP_OK;
    }
    if (size.crossed || hop_numbers_are_row(next->line.text, size, &below)) return HOP_OK;
    return refuse_size(next->line, size, &below, error);
}

static hop_status find_body(hop_board_file *file, const hop_legend *legend, hop_body *body,
                            hop_error *error) {
    hop_lines lines = file->lines;
    skip_title(legend, &lines, &file->title);
    *body = hop_body_of(legend, lines);
    candidate next;
    hop_numbers size;
    if (!next_candidate(legend, lines, &next) || !hop_read_numbers(next.line.text, &size) ||
        follows_a_row(legend, lines, &next))
        return HOP_OK;
    return read_size_line(file, &next, size, body, error);
}

static hop_status refuse_empty(hop_line title, hop_error *error) {
    if (title.number == 0)
        return HOP_FAIL(error, HOP_ERROR_NO_GRID,
                        "there is no grid; write a line for each row, "
                        "with . for a free square and # for a blocker");
    hop_quoted typed = hop_quote(title.text.at, title.text.size);
    if (memchr(title.text.at, '/', title.text.size))
        hop_error_set(error, HOP_ERROR_NO_GRID,
                      "'%s' is not a row, and there is no grid below it; if it is a FEN position, "
                      "give it as one",
                      typed.text);
    else
        hop_error_set(error, HOP_ERROR_NO_GRID,
                      "'%s' is not a row, and there is no grid below it; write . for a free square "
                      "and # for a blocker",
                      typed.text);
    hop_error_locate(error, title.number, 0);
    hop_error_blame_text(error, title.text.at, title.text.size);
    return HOP_INVALID;
}

hop_status hop_read_grid(hop_board_file *file, hop_error *error) {
    hop_legend legend;
    hop_body body;
    hop_status status =
        hop_legend_make(file->allocator, &hop_grid_alphabet, file->free_cells, &legend, error);
    if (status == HOP_OK) status = find_body(file, &legend, &body, error);
    if (status != HOP_OK) return status;
    int64_t rows = hop_body_count_rows(&body);
    /* Lines of spaces alone are a grid only on a size line's word. */
    bool blank = body.filled.size == 0 && body.layout == HOP_LAYOUT_DRAWN && !body.sized;
    if (rows == 0 || blank) return refuse_empty(file->title, error);
    if (file->title.number > 0) hop_note_title(&file->notes, file->title.number, file->title.text);
    hop_body_note_doubts(&body, &file->notes);
    return hop_body_read(file->allocator, &body, rows, &file->board, &file->notes, error);
}
