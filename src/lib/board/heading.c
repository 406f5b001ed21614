#include "lib/board/heading.h"

/* ---- Lines of numbers ------------------------------------------------------------------------ */

static hop_span skip_padding(hop_span rest) {
    while (rest.size > 0 && hop_is_one_of(*rest.at, " \t,;\"")) rest = hop_span_after(rest, 1);
    return rest;
}

static bool take_cross(hop_span *rest) {
    bool crossed = hop_take(rest, 'x') || hop_take(rest, 'X');
    *rest = skip_padding(*rest);
    return crossed;
}

/* 0000000010 is a row, even above ten rows of ten. */
static bool could_be_side(hop_span digits, int64_t value) {
    return value > 0 && value < INT64_MAX && (*digits.at != '0' || digits.size == 2);
}

bool hop_read_numbers(hop_span line, hop_numbers *numbers) {
    *numbers = (hop_numbers){0};
    bool sides = true;
    size_t count = 0;
    for (hop_span rest = skip_padding(line); rest.size > 0; rest = skip_padding(rest), count++) {
        if (count == 1) numbers->crossed = take_cross(&rest);
        if (rest.size == 0 || !hop_is_digit(*rest.at)) return false;
        const char *start = rest.at;
        (void)hop_take_integer(&rest, &numbers->cols);
        sides &= could_be_side((hop_span){start, (size_t)(rest.at - start)}, numbers->cols);
        if (count == 0) numbers->rows = numbers->cols;
    }
    if (!sides || count > 2) numbers->rows = numbers->cols = 0;
    return count > 0;
}

/* ---- Weighing a line ------------------------------------------------------------------------- */

typedef struct tally {
    int64_t cells, others;       /* characters, leaving out separators */
    int64_t fields, cell_fields; /* runs between separators, and those that are one cell */
    bool has_word;               /* some field is longer than a character, and not all cells */
    bool has_signs;              /* some cell is neither a letter nor a digit */
} tally;

/* In Shift JIS, GBK and Big5 the second byte of a character may look like a cell. */
static hop_symbol take_title_symbol(const hop_legend *legend, hop_span *rest) {
    const char *at = rest->at;
    hop_symbol symbol = hop_take_symbol(legend, rest);
    bool stray = (unsigned char)*at >= 0x80 && rest->at == at + 1 && !hop_is_cell(symbol);
    if (stray && rest->size > 0 && (unsigned char)*rest->at >= '@')
        *rest = hop_span_after(*rest, 1);
    return symbol;
}

/* Moves past one field, and the separator after it. */
static tally take_field(const hop_legend *legend, hop_span *rest) {
    tally field = {0};
    while (rest->size > 0) {
        char first = *rest->at;
        hop_symbol symbol = take_title_symbol(legend, rest);
        if (hop_is_separator(symbol)) break;
        field.cells += hop_is_cell(symbol);
        field.others += symbol == HOP_SYMBOL_UNKNOWN;
        field.has_signs |= hop_is_cell(symbol) && !hop_is_letter(first) && !hop_is_digit(first);
    }
    return field;
}

static tally weigh(const hop_legend *legend, hop_span rest) {
    tally line = {0};
    while (rest.size > 0) {
        tally field = take_field(legend, &rest);
        line.cells += field.cells;
        line.others += field.others;
        line.fields += field.cells + field.others > 0;
        line.cell_fields += field.cells == 1 && field.others == 0;
        line.has_word |= field.others > 0 && field.cells + field.others > 1;
        line.has_signs |= field.has_signs;
    }
    return line;
}

/* "Stage 10" and "Grid 10x10" are mostly S, G, X, 0 and 1, but only by accident. */
static bool is_word_and_number(const hop_legend *legend, hop_span line, tally whole) {
    hop_span start = skip_padding(line), rest = start;
    tally word = take_field(legend, &rest);
    int64_t bytes = rest.at - start.at - 1;
    return word.others > word.cells && bytes > 1 && !whole.has_signs && whole.fields <= 4 &&
           whole.cells - word.cells <= 2 * bytes;
}

bool hop_is_title(const hop_legend *legend, hop_span line, hop_lines below) {
    if (!hop_find_symbol(legend, line, HOP_SYMBOL_UNKNOWN)) return false;
    tally found = weigh(legend, line);
    hop_body body = hop_body_of(legend, below);
    /* A stray word in a row of parted cells may outweigh them in characters, but not in fields. */
    bool parted = hop_row_read(legend, body.layout, body.model.text, NULL).parted;
    bool enough = found.fields == body.cols || (parted && found.cell_fields + 1 >= body.cols);
    if (enough && found.cell_fields * 2 > found.fields) return false;
    if (is_word_and_number(legend, line, found)) return true;
    if (found.cells > found.others) return false;
    /* Skipping a row does more harm than refusing a title, so a tie at a row's width is a row. */
    if (hop_row_read(legend, body.layout, line, NULL).width != body.cols) return true;
    int64_t cells = found.has_word ? found.cells : body.cols - found.others;
    return cells < found.others;
}

bool hop_numbers_are_row(hop_span line, hop_numbers numbers, const hop_body *below) {
    tally found = weigh(below->legend, line);
    if (found.cells < found.others) return false;
    if (numbers.rows == 0 || below->model.number == 0) return true;
    hop_row row = hop_row_read(below->legend, below->layout, line, NULL);
    hop_row model = hop_row_read(below->legend, below->layout, below->model.text, NULL);
    bool all_digits = found.fields == 1 && found.cells + found.others > 4 && !model.parted;
    return all_digits || (row.width == model.width && row.parted == model.parted &&
                          row.fault != HOP_ROW_JOINED_CELLS);
}
