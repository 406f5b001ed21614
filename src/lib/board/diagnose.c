/* Saying what is wrong with a row, and what would put it right. */
#include <inttypes.h>

#include "base/error.h"
#include "base/text/quote.h"
#include "lib/board/body.h"

static hop_span from(hop_line line, const char *at) {
    return hop_span_after(line.text, (size_t)(at - line.text.at));
}

static hop_quoted quoted(hop_span text) { return hop_quote(text.at, text.size); }

/* ---- Other games' conventions ---------------------------------------------------------------- */

/* Walls, boxes and one player, down to the first line of anything else, such as a comment. */
static bool is_sokoban(const hop_body *body) {
    size_t players = 0, boxes = 0, goals = 0;
    for (const char *at = body->filled.at; at < body->filled.at + body->filled.size; at++) {
        if (!hop_is_space(*at) && !hop_is_one_of(*at, "#@+$*.")) break;
        players += hop_is_one_of(*at, "@+");
        boxes += *at == '$';
        goals += hop_is_one_of(*at, ".+");
    }
    return players == 1 && boxes > 0 && boxes == goals &&
           !hop_is_cell(hop_symbol_of(body->legend, '$'));
}

/* The free characters that would admit a maze whose ends are marked E, A or B; or else "". */
static hop_quoted free_with_marks(const hop_body *body) {
    hop_quoted wanted = {""};
    hop_buffer out = hop_buffer_over(wanted.text, sizeof wanted.text);
    bool has_marks = false;
    if (body->layout == HOP_LAYOUT_DRAWN || body->legend->space_is_free) hop_buffer_add(&out, " ");
    for (const char *at = body->filled.at; at < body->filled.at + body->filled.size; at++) {
        hop_symbol symbol = hop_symbol_of(body->legend, *at);
        bool unknown = symbol == HOP_SYMBOL_UNKNOWN && !hop_is_space(*at);
        if (unknown && !hop_is_one_of(*at, "ABEabe")) return (hop_quoted){""};
        has_marks |= unknown;
        if ((unknown || symbol == HOP_SYMBOL_FREE) && *at > ' ' && !strchr(wanted.text, *at))
            hop_buffer_add_char(&out, *at);
    }
    return has_marks ? wanted : (hop_quoted){""};
}

/* ---- A character that is no cell ------------------------------------------------------------- */

static const char *likely_cell(const hop_legend *legend, char typed) {
    const char *meant = hop_is_one_of(typed, "oO") ? "0" : hop_is_one_of(typed, "lI") ? "1" : "";
    return hop_is_cell(hop_symbol_of(legend, *meant)) ? meant : "";
}

/* The word between separators that the character is part of, such as NaN; or else the character. */
static hop_span field_around(const hop_body *body, hop_line line, hop_span cell) {
    const char *start = cell.at, *end = start + cell.size, *stop = line.text.at + line.text.size;
    while (start > line.text.at && hop_symbol_of(body->legend, start[-1]) < HOP_SYMBOL_QUOTE)
        start--;
    while (end < stop && hop_symbol_of(body->legend, *end) < HOP_SYMBOL_QUOTE) end++;
    hop_span field = {start, (size_t)(end - start)};
    return body->layout != HOP_LAYOUT_DRAWN && field.size < hop_trim(line.text).size ? field : cell;
}

static bool may_be_title(const hop_body *body, hop_line line, hop_span rest) {
    hop_lines lines = body->lines;
    hop_line first;
    return !body->declared && hop_body_next_row(body, &lines, &first) &&
           first.number == line.number && hop_first_character(rest).size == 1 &&
           hop_find_symbol(body->legend, hop_span_after(rest, 1), HOP_SYMBOL_UNKNOWN);
}

static hop_message describe_unknown(const hop_body *body, hop_line line, hop_span rest) {
    hop_span cell = hop_first_character(rest), field = field_around(body, line, cell);
    hop_quoted typed = quoted(cell);
    if (*cell.at == '\0')
        return hop_message_of(
            "'%s' is not a cell; the file is not text, or it mixes UTF-16 with another encoding",
            typed.text);
    if (*cell.at == '\t')
        return hop_message_of("a tab ('%s') has no set width in a drawn maze; use spaces",
                              typed.text);
    if (!hop_is_utf8(cell))
        return hop_message_of(
            "'%s' is not a cell; the file may be in a legacy encoding, so save it as UTF-8",
            typed.text);
    if (hop_is_one_of(*cell.at, "[]{}'"))
        return hop_message_of("'%s' is not a cell; remove the brackets and quotes, or write one "
                              "whole list, as in [[0, 1], [0, 0]]",
                              typed.text);
    if (*cell.at == '|')
        return hop_message_of(
            "'%s' is not a cell; remove a table's bars and rules, or write a maze's walls as #",
            typed.text);
    hop_quoted marks = body->declared ? (hop_quoted){""} : free_with_marks(body);
    if (marks.text[0] && field.size == cell.size)
        return hop_message_of("'%s' is not a cell; mark the start S and the goal G, or add the "
                              "option free (--free '%s') and give their squares",
                              typed.text, marks.text);
    int64_t number = 0;
    if (!body->declared && hop_parse_integer(field, &number) == HOP_INTEGER_OK)
        return hop_message_of("'%s' is not a cell; in a grid of numbers, name the free one with "
                              "the option free (--free 0 or --free -1)",
                              quoted(field).text);
    hop_legend_text open = hop_legend_list(body->legend, HOP_SYMBOL_FREE);
    hop_legend_text closed = hop_legend_list(body->legend, HOP_SYMBOL_BLOCKER);
    const char *meant = likely_cell(body->legend, *cell.at);
    if (may_be_title(body, line, rest))
        return hop_message_of(
            "'%s' is not a cell (free %s, blocker %s); if the line is not a row, remove it",
            typed.text, open.text, closed.text);
    if (*meant)
        return hop_message_of("'%s' is not a cell (free %s, blocker %s); did you mean '%s'?",
                              typed.text, open.text, closed.text, meant);
    if (field.size > cell.size)
        return hop_message_of("'%s' in '%s' is not a cell (free %s, blocker %s)", typed.text,
                              quoted(field).text, open.text, closed.text);
    if (body->declared)
        return hop_message_of("'%s' is not a cell (free %s, blocker %s)", typed.text, open.text,
                              closed.text);
    return hop_message_of("'%s' is not a cell (free %s, blocker %s, gap ~, start S, goal G); "
                          "the option free (--free) names other free characters",
                          typed.text, open.text, closed.text);
}

/* ---- A row of the wrong shape ---------------------------------------------------------------- */

/* One free cell written out changes how every space and empty cell is read, so the true fault may
 * be far from this row. Gives the line of such a cell, from the cell on, if that looks likely. */
static hop_line find_written_cell(const hop_body *body, hop_line line, hop_row row) {
    const hop_legend *legend = body->legend;
    bool has_blanks = row.parted || row.fault == HOP_ROW_EMPTY_CELL;
    if (body->layout != HOP_LAYOUT_WRITTEN || body->declared || !has_blanks ||
        hop_find_symbol(legend, line.text, HOP_SYMBOL_FREE))
        return (hop_line){0};
    hop_line other;
    for (hop_lines lines = body->lines; hop_lines_next(&lines, &other);) {
        const char *written = hop_find_symbol(legend, other.text, HOP_SYMBOL_FREE);
        if (written) return (hop_line){from(other, written), other.number};
    }
    return (hop_line){0};
}

static hop_span joined_cells(const hop_body *body, hop_span rest) {
    hop_span cells = {rest.at, 0};
    hop_symbol end = body->layout == HOP_LAYOUT_WRITTEN ? HOP_SYMBOL_SPACE : HOP_SYMBOL_TAB;
    while (cells.size < rest.size && hop_symbol_of(body->legend, rest.at[cells.size]) < end)
        cells.size++;
    return cells;
}

static hop_message describe_ragged(const hop_body *body, hop_line line, int64_t width) {
    hop_quoted typed = quoted(line.text);
    if (body->declared)
        return hop_message_of(
            HOP_PLURAL(width,
                       "the row '%s' has %" PRId64 " cell, but the header's width is %" PRId64,
                       "the row '%s' has %" PRId64 " cells, but the header's width is %" PRId64),
            typed.text, width, body->cols);
    if (body->layout == HOP_LAYOUT_DRAWN)
        return hop_message_of(
            HOP_PLURAL(width,
                       "the row '%s' has %" PRId64 " cell, but line %" PRId64 " has %" PRId64
                       "; in a drawn maze every space is a cell, even at the ends of a line",
                       "the row '%s' has %" PRId64 " cells, but line %" PRId64 " has %" PRId64
                       "; in a drawn maze every space is a cell, even at the ends of a line"),
            typed.text, width, body->model.number, body->cols);
    return hop_message_of(HOP_PLURAL(width,
                                     "the row '%s' has %" PRId64 " cell, but line %" PRId64
                                     " has %" PRId64 "; give every row the same number",
                                     "the row '%s' has %" PRId64 " cells, but line %" PRId64
                                     " has %" PRId64 "; give every row the same number"),
                          typed.text, width, body->model.number, body->cols);
}

static hop_message describe_shape(const hop_body *body, hop_line line, hop_row row,
                                  hop_span subject) {
    hop_line written = find_written_cell(body, line, row);
    if (written.number > 0)
        return hop_message_of("the blanks in the row '%s' are not free cells, as line %" PRId64
                              " writes one as '%s'; write out every free cell, or none",
                              quoted(line.text).text, written.number,
                              quoted(hop_first_character(written.text)).text);
    if (row.fault == HOP_ROW_JOINED_CELLS)
        return hop_message_of("'%s' is not one cell; part all the cells of a row, or none, or for "
                              "a grid of numbers name the free one with the option free (--free)",
                              quoted(subject).text);
    if (row.fault == HOP_ROW_EMPTY_CELL)
        return hop_message_of("the row '%s' has an empty cell; write out every free cell, or none",
                              quoted(line.text).text);
    return describe_ragged(body, line, row.width);
}

hop_status hop_body_refuse(const hop_body *body, hop_line line, hop_row row, hop_error *error) {
    bool unknown = row.fault == HOP_ROW_UNKNOWN_CELL;
    hop_span subject = line.text;
    if (unknown) subject = hop_first_character(from(line, row.fault_at));
    if (row.fault == HOP_ROW_JOINED_CELLS) subject = joined_cells(body, from(line, row.fault_at));
    hop_message fault;
    if (is_sokoban(body))
        fault = hop_message_of(
            "this is a Sokoban level, and boxes are not pushed here; to walk it, pad its rows with "
            "spaces to one width, write as # each box that blocks, and add the option free (--free "
            "' .@+$*')");
    else if (unknown)
        fault = describe_unknown(body, line, from(line, row.fault_at));
    else
        fault = describe_shape(body, line, row, subject);
    hop_error_set_message(
        error, row.fault == HOP_ROW_SOUND ? HOP_ERROR_RAGGED_ROW : HOP_ERROR_UNKNOWN_CELL, &fault);
    hop_error_locate(error, line.number, row.fault_at ? hop_column(line.text.at, row.fault_at) : 0);
    hop_error_blame_text(error, subject.at, subject.size);
    if (unknown) hop_error_suggest(error, likely_cell(body->legend, *subject.at));
    return HOP_INVALID;
}
