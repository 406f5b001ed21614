#include "cli/batch_line.h"

#include <stdio.h>

#include "text/quote.h"

/* What may stand between fields. The field proper has none of these bits. */
enum mark {
    SPACE = 1, /* quotation marks too, as they say nothing that the commas do not */
    COMMA = 2,
    SEMICOLON = 4,
    SLASH = 8,
    DIVIDE = 16, /* never within a square: a bracket, an arrow or an empty cell */
    COMMENT = 32
};

static const uint8_t marks[256] = {
    [' '] = SPACE,     ['\t'] = SPACE, ['\v'] = SPACE,  ['\f'] = SPACE,
    ['"'] = SPACE,     ['\''] = SPACE, [','] = COMMA,   [';'] = SEMICOLON,
    ['|'] = SEMICOLON, ['/'] = SLASH,  ['('] = DIVIDE,  [')'] = DIVIDE,
    ['['] = DIVIDE,    [']'] = DIVIDE, ['#'] = COMMENT, ['`'] = SPACE};

/* A square such as e4, or one of the two numbers of a square. */
typedef struct field {
    hop_span text;
    unsigned gap; /* the marks before it */
} field;

static bool is_arrow(const char *at, const char *end) {
    return *at == '-' && at + 1 < end && at[1] == '>';
}

/* A spreadsheet's #N/A or #REF! stands for a value that is missing, so it must not hide the line.
 */
static bool starts_a_comment(const char *at, const char *end) {
    const char *after = at + 1;
    while (after < end && *after >= 'A' && *after <= 'Z') after++;
    return after == at + 1 || after == end || !hop_is_one_of(*after, "!?/,;\t");
}

static bool next_field(hop_span *rest, field *found) {
    const char *at = rest->at, *end = at + rest->size;
    unsigned gap = 0;
    for (; at < end; at++) {
        unsigned mark = marks[(unsigned char)*at];
        if (mark == COMMENT && starts_a_comment(at, end)) return false;
        if (mark == COMMENT) break;
        if (is_arrow(at, end)) {
            mark = DIVIDE;
            at++;
        }
        if (!mark) break;
        gap |= mark & gap & (COMMA | SEMICOLON) ? DIVIDE : mark;
    }
    if (at == end) return false;
    const char *start = at;
    for (at++; at < end && !marks[(unsigned char)*at]; at++)
        if (*at == '-' && (is_arrow(at, end) || (at + 1 < end && hop_is_letter(at[1])))) break;
    *found = (field){{start, (size_t)(at - start)}, gap};
    if (at < end && *at == '-' && !is_arrow(at, end)) at++;
    *rest = (hop_span){at, (size_t)(end - at)};
    return true;
}

static bool is_number(hop_span text) {
    if (!hop_take(&text, '-')) hop_take(&text, '+');
    return text.size > 0 && hop_is_digit(*text.at) && hop_is_digit(text.at[text.size - 1]);
}

static hop_status refuse(hop_span line, const char *fault, hop_error *error) {
    *error = (hop_error){.code = HOP_ERROR_SQUARE_SYNTAX};
    snprintf(error->message, sizeof error->message,
             "'%s' %s; write FROM TO, as in 'a1 h8' or '0,0 7,7'",
             hop_quote(line.at, line.size).text, fault);
    return HOP_INVALID;
}

/* Data frames write 7 as 7.0. More zeros are refused, as 7.000 may be seven thousand. */
static bool drop_point_zero(hop_span *number) {
    bool found = number->size > 2 && memcmp(number->at + number->size - 2, ".0", 2) == 0;
    if (found) number->size -= 2;
    return found;
}

static hop_status add_pair(square_list *list, field row, field col, hop_error *error) {
    hop_span typed = {row.text.at, (size_t)(col.text.at - row.text.at) + col.text.size};
    bool as_typed = col.gap == COMMA;
    if (drop_point_zero(&row.text)) as_typed = false;
    if (drop_point_zero(&col.text)) as_typed = false;
    char text[128];
    if (as_typed || row.text.size + col.text.size >= sizeof text)
        return square_list_add(list, typed, typed, error);
    memcpy(text, row.text.at, row.text.size);
    text[row.text.size] = ',';
    memcpy(text + row.text.size + 1, col.text.at, col.text.size);
    return square_list_add(list, (hop_span){text, row.text.size + 1 + col.text.size}, typed, error);
}

/* Whether two numbers surely make a square. All the squares of a line must be joined alike, and
 * no less closely than they are parted: "5 1,2 3" may hold the square 1,2. */
static bool belong_together(field row, field col, unsigned *joint) {
    unsigned kind = col.gap == SPACE ? SPACE : col.gap & ~(unsigned)SPACE;
    if (*joint == 0) *joint = kind;
    return kind == *joint && kind <= SEMICOLON && (kind == COMMA || row.gap != COMMA);
}

hop_status batch_line_read(hop_span line, square_list *from, square_list *to, hop_error *error) {
    from->count = to->count = 0;
    square_list *list = NULL;
    unsigned joint = 0;
    field first, second;
    for (hop_span rest = line; next_field(&rest, &first);) {
        if (!list || !(first.gap & SLASH)) {
            if (list == to) return refuse(line, "has more than a start and a goal", error);
            list = list ? to : from;
        }
        hop_status status = HOP_OK;
        if (!is_number(first.text))
            status = square_list_add(list, first.text, first.text, error);
        else if (!next_field(&rest, &second) || !is_number(second.text))
            status = refuse(line, "has a number that is only half a square", error);
        else if (!belong_together(first, second, &joint))
            status = refuse(line, "leaves it unclear which numbers make a square", error);
        else
            status = add_pair(list, first, second, error);
        if (status != HOP_OK) return status;
    }
    return list == from ? refuse(line, "has a start but no goal", error) : HOP_OK;
}

/* ---- Headings -------------------------------------------------------------------------------- */

/* The place in the line of the first word that is one of `words`, or SIZE_MAX. Words are runs of
 * letters, so that "from_row" has two and "x1" has one. */
static size_t find_word(hop_span line, const char *const *words) {
    for (size_t start = 0, end = 0; start < line.size; start = ++end) {
        while (end < line.size && hop_is_letter(line.at[end])) end++;
        for (const char *const *word = words; *word; word++)
            if (hop_span_is((hop_span){line.at + start, end - start}, *word)) return start;
    }
    return SIZE_MAX;
}

static bool is_reversed(hop_span line) {
    static const char *const starts[] = {"from", "start", "source", "src", "origin", NULL};
    static const char *const goals[] = {"to", "goal", "end", "target", "dest", "destination", NULL};
    static const char *const rows[] = {"row", "r", "y", NULL};
    static const char *const cols[] = {"col", "column", "c", "x", NULL};
    size_t start = find_word(line, starts), row = find_word(line, rows);
    return (start != SIZE_MAX && find_word(line, goals) < start) ||
           (row != SIZE_MAX && find_word(line, cols) < row);
}

/* Letters and then a digit: a square, perhaps mistyped. */
static bool is_like_a_square(hop_span text) {
    size_t letters = 0;
    while (letters < text.size && hop_is_letter(text.at[letters])) letters++;
    return letters > 0 && letters < text.size && hop_is_digit(text.at[letters]);
}

/* The rule under a table's heading, such as |---|---|. */
static bool is_a_rule(hop_span line) {
    size_t dashes = 0;
    for (size_t i = 0; i < line.size; i++) {
        if (!hop_is_one_of(line.at[i], "-=|+: \t")) return false;
        dashes += hop_is_one_of(line.at[i], "-=");
    }
    return dashes >= 3;
}

line_kind batch_line_kind(hop_span line) {
    if (is_a_rule(line)) return LINE_EMPTY;
    size_t fields = 0, squares = 0, numbers = 0, words = 0;
    bool numbered_names = true; /* as in r1,c1,r2,c2 */
    field found;
    for (hop_span rest = line; next_field(&rest, &found); fields++) {
        bool square = is_like_a_square(found.text), number = is_number(found.text);
        squares += square;
        numbers += number;
        words += !square && !number && found.text.size >= 3 && *found.text.at != '#';
        numbered_names &= found.text.size == 2 && hop_is_one_of(found.text.at[0], "rcxyRCXY");
    }
    if (fields == 0) return LINE_EMPTY;
    if (memchr(line.at, '\0', line.size)) return LINE_QUESTION; /* no title: the file is not text */
    bool heading = (fields == 4 && numbered_names && !memchr(line.at, '/', line.size)) ||
                   (words > 0 && squares == 0 && numbers < 2);
    return !heading ? LINE_QUESTION : is_reversed(line) ? LINE_REVERSED : LINE_HEADING;
}
