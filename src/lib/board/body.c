#include "lib/board/body.h"

#include "base/arithmetic.h"
#include "lib/board/board.h"
#include "lib/board/pack.h"

static int64_t width_of(const hop_body *body, hop_span line) {
    return hop_row_read(body->legend, body->layout, line, NULL).width;
}

/* ---- Which lines are rows -------------------------------------------------------------------- */

static bool is_blank(hop_span text) { return hop_trim_start(text).size == 0; }

/* Where spaces or tabs stand for free cells, a line of nothing else may be a row. It is one if it
 * has the right width. It is also one among other rows, where skipping it could hide a lost row. */
static bool is_row(const hop_body *body, hop_line line) {
    if (body->layout == HOP_LAYOUT_WRITTEN) return !hop_is_padding(body->legend, line.text);
    if (!is_blank(line.text)) return true;
    if (body->layout == HOP_LAYOUT_COMMAS) return false;
    char maker = body->layout == HOP_LAYOUT_TABS ? '\t' : ' ';
    if (line.text.size == 0 || !memchr(line.text.at, maker, line.text.size)) return false;
    return width_of(body, line.text) == body->cols ||
           (line.text.at > body->filled.at && line.text.at < body->filled.at + body->filled.size);
}

bool hop_body_next_row(const hop_body *body, hop_lines *lines, hop_line *row) {
    while (hop_lines_next(lines, row))
        if (is_row(body, *row)) return true;
    return false;
}

int64_t hop_body_count_rows(const hop_body *body) {
    int64_t rows = 0;
    hop_line row;
    for (hop_lines lines = body->lines; hop_body_next_row(body, &lines, &row);) rows++;
    return rows;
}

/* ---- Layout and width ------------------------------------------------------------------------ */

/* The first row sets the width, unless the next two agree on another: then it is the ragged one. */
static void choose_model(hop_body *body) {
    hop_line rows[3];
    size_t count = 0;
    hop_lines lines = body->lines;
    while (count < 3 && hop_lines_next(&lines, &rows[count])) {
        hop_span text = rows[count].text;
        bool usable = body->filled.size > 0 ? !is_blank(text) : text.size > 0;
        count += body->layout == HOP_LAYOUT_WRITTEN ? is_row(body, rows[count]) : usable;
    }
    if (count == 0) return;
    body->model = rows[0];
    body->cols = width_of(body, rows[0].text);
    int64_t second = count == 3 ? width_of(body, rows[1].text) : body->cols;
    if (second == body->cols || second != width_of(body, rows[2].text)) return;
    body->model = rows[1];
    body->cols = second;
}

hop_body hop_body_in_layout(const hop_legend *legend, hop_lines lines, hop_layout layout) {
    hop_body body = {legend, lines, hop_trim(hop_lines_rest(lines)), .layout = layout};
    choose_model(&body);
    return body;
}

/* In a sheet of empty cells every row has separators, so the first one that is not blank tells. */
static hop_layout find_layout(const hop_legend *legend, hop_lines lines) {
    hop_span rest = hop_lines_rest(lines);
    if (!legend->space_is_free && hop_find_symbol(legend, rest, HOP_SYMBOL_FREE))
        return HOP_LAYOUT_WRITTEN;
    hop_line line;
    while (hop_lines_next(&lines, &line))
        if (!is_blank(line.text)) {
            rest = line.text;
            break;
        }
    if (hop_find_symbol(legend, rest, HOP_SYMBOL_COMMA)) return HOP_LAYOUT_COMMAS;
    if (hop_find_symbol(legend, rest, HOP_SYMBOL_TAB)) return HOP_LAYOUT_TABS;
    return hop_find_symbol(legend, rest, HOP_SYMBOL_QUOTE) ? HOP_LAYOUT_COMMAS : HOP_LAYOUT_DRAWN;
}

hop_body hop_body_of(const hop_legend *legend, hop_lines lines) {
    return hop_body_in_layout(legend, lines, find_layout(legend, lines));
}

/* ---- Reading --------------------------------------------------------------------------------- */

static hop_status read_row(const hop_body *body, hop_line line, hop_row_target *target,
                           hop_error *error) {
    hop_row row = hop_row_read(body->legend, body->layout, line.text, target);
    if (target && target->status != HOP_OK) return target->status;
    if (row.fault == HOP_ROW_SOUND && row.width == body->cols) return HOP_OK;
    return hop_body_refuse(body, line, row, error);
}

hop_status hop_body_check(const hop_body *body, hop_error *error) {
    hop_status status = HOP_OK;
    hop_line line;
    for (hop_lines lines = body->lines; status == HOP_OK && hop_body_next_row(body, &lines, &line);)
        status = read_row(body, line, NULL, error);
    return status;
}

static bool pack_row(const hop_body *body, hop_packer *packer, hop_span line,
                     const hop_row_target *target) {
    uint64_t *plane = target->board->grid.closed, cols = (uint64_t)body->cols;
    int64_t index = target->row * body->cols;
    if (body->layout == HOP_LAYOUT_DRAWN)
        return line.size == cols && hop_pack_row(packer, line, plane, index);
    if (body->layout != HOP_LAYOUT_WRITTEN) return false;
    line = hop_trim(line);
    if (line.size == cols) return hop_pack_row(packer, line, plane, index);
    return line.size == 2 * cols - 1 && hop_pack_parted_row(packer, line, plane, index);
}

static void note_blank_line(const hop_body *body, int64_t line, hop_notes *notes) {
    if (body->sized || body->declared) return; /* the count of rows is confirmed */
    if (body->layout == HOP_LAYOUT_DRAWN)
        hop_note(notes, line,
                 "a blank line inside the maze was skipped; if it is a row of free squares, fill "
                 "it with spaces");
    else
        hop_note_blank_line(notes, line);
}

hop_status hop_body_read(const hop_allocator *allocator, const hop_body *body, int64_t rows,
                         hop_board **board, hop_notes *notes, hop_error *error) {
    /* A text too short for its squares must be ragged, and is refused before memory is taken. */
    bool too_short = (uint64_t)hop_capped_product(rows, body->cols) >
                     (uint64_t)hop_lines_rest(body->lines).size + 1;
    hop_status status = too_short ? hop_body_check(body, error) : HOP_OK;
    if (status == HOP_OK) status = hop_board_new_stored(allocator, rows, body->cols, board, error);

    hop_packer packer = hop_packer_of(body->legend, body->layout == HOP_LAYOUT_DRAWN);
    hop_row_target target = {*board, 0, HOP_OK, error};
    hop_lines lines = body->lines;
    int64_t expected = 0, first_blank = 0;
    for (hop_line line; status == HOP_OK && hop_body_next_row(body, &lines, &line); target.row++) {
        if (!first_blank && expected && line.number > expected) first_blank = expected;
        expected = line.number + 1 + hop_lines_doubled(lines);
        if (!pack_row(body, &packer, line.text, &target))
            status = read_row(body, line, &target, error);
    }
    if (first_blank) note_blank_line(body, first_blank, notes);
    return status;
}
