/* Random grids, written in every combination of the ways that people and programs save them. The
 * widths straddle the 64 squares that the fast paths take at a time. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "picture.h"
#include "support/samples.h"
#include "support/test.h"

enum { MOST_ROWS = 6, MOST_COLS = 200, ROOM = 1 << 16 };

typedef struct grid {
    int64_t rows, cols;
    char picture[MOST_ROWS * (MOST_COLS + 1)];
} grid;

typedef struct form {
    const char *free, *blockers, *fraction, *quote, *separator;
    const char *indent, *row_end, *line_end, *between_rows, *title;
    bool sized, fenced, names_separator;
} form;

static bool chance(uint64_t *seed, int64_t one_in) { return random_between(seed, 1, one_in) == 1; }

/* One of the texts, at random. */
#define PICK(seed, ...)                                                                            \
    pick(seed, (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))

static const char *pick(uint64_t *seed, const char *const *choices, size_t count) {
    return choices[random_between(seed, 0, (int64_t)count - 1)];
}

static grid random_grid(uint64_t *seed) {
    grid made = {.rows = random_between(seed, 2, MOST_ROWS)};
    made.cols = random_between(seed, 3, chance(seed, 2) ? 9 : MOST_COLS);
    int64_t rarity = random_between(seed, 1, 40);
    char *end = made.picture;
    for (int64_t row = 0; row < made.rows; row++, *end++ = '/') {
        bool marked = chance(seed, 4);
        for (int64_t col = 0; col < made.cols; col++)
            *end++ = *(marked && chance(seed, 20) ? PICK(seed, "~", "S", "G")
                       : chance(seed, rarity)     ? "#"
                                                  : ".");
    }
    end[-1] = '\0';
    end[-2] = '.'; /* without one, blanks would be cells */
    return made;
}

static form random_form(uint64_t *seed) {
    form made = {.free = "0", .blockers = "1"};
    made.separator = PICK(seed, "", "", "", " ", "  ", "\t", ",", ", ", ";", "\u00a0");
    bool parted = *made.separator, numeric = chance(seed, 2);
    if (!numeric) made.free = ".";
    if (!numeric) made.blockers = PICK(seed, "#", "#", "X", "@", "#Xx*@1");
    made.fraction = parted && numeric ? PICK(seed, "", "", ".0", "E+00", ".000e+00") : "";
    made.quote = parted ? PICK(seed, "", "", "\"") : "";
    made.indent = PICK(seed, "", "", "  ", "\t");
    made.row_end = PICK(seed, "", "", " ", "\u00a0", made.separator);
    made.line_end = PICK(seed, "\n", "\r\n", "\r", "\r\r\n");
    made.between_rows = PICK(seed, NULL, NULL, NULL, "", "  ", made.separator);
    made.title = PICK(seed, NULL, NULL, "Level one", "미로 찾기", "Yearly plan,,,");
    made.sized = chance(seed, 3);
    made.fenced = chance(seed, 8);
    made.names_separator = chance(seed, 8);
    return made;
}

static char *write_row(uint64_t *seed, const form *as, const char *cells, int64_t cols, char *end) {
    end += sprintf(end, "%s", as->indent);
    for (int64_t col = 0; col < cols; col++) {
        char cell = cells[col];
        const char *fraction = cell == '.' || cell == '#' ? as->fraction : "";
        if (cell == '.') cell = *as->free;
        if (cell == '#')
            cell = as->blockers[random_between(seed, 0, (int64_t)strlen(as->blockers) - 1)];
        end += sprintf(end, "%s%s%c%s%s", col ? as->separator : "", as->quote, cell, fraction,
                       as->quote);
    }
    return end + sprintf(end, "%s%s", as->row_end, as->line_end);
}

static size_t write_grid(uint64_t *seed, const form *as, const grid *source, char *text) {
    char *end = text;
    if (as->fenced) end += sprintf(end, "```text%s", as->line_end);
    if (as->names_separator) end += sprintf(end, "sep=;%s", as->line_end);
    if (as->title) end += sprintf(end, "%s%s", as->title, as->line_end);
    if (as->sized)
        end += sprintf(end, "%" PRId64 " %" PRId64 "%s", source->rows, source->cols, as->line_end);
    for (int64_t row = 0; row < source->rows; row++) {
        if (as->between_rows) end += sprintf(end, "%s%s", as->between_rows, as->line_end);
        end = write_row(seed, as, source->picture + row * (source->cols + 1), source->cols, end);
    }
    if (as->fenced) end += sprintf(end, "```%s", as->line_end);
    if (chance(seed, 3)) end -= strlen(as->line_end);
    return (size_t)(end - text);
}

/* From UTF-8 of up to three bytes a character. */
static size_t write_utf16(const char *text, size_t size, bool big_endian, char *out) {
    size_t used = 0;
    for (const unsigned char *at = (const unsigned char *)text, *end = at + size; at < end;) {
        unsigned code = *at++, more = code >= 0xe0 ? 2 : code >= 0xc0;
        if (more) code &= 0x3fU >> more;
        for (; more > 0; more--) code = code << 6 | (*at++ & 0x3fU);
        out[used++] = (char)(big_endian ? code >> 8 : code);
        out[used++] = (char)(big_endian ? code : code >> 8);
    }
    return used;
}

TEST(every_form_gives_the_clean_board) {
    static char text[ROOM], wide[2 * ROOM];
    uint64_t seed = 2;
    for (int round = 0; round < THINNED(6000); round++) {
        grid source = random_grid(&seed);
        form as = random_form(&seed);
        size_t size = (size_t)sprintf(text, "%s", chance(&seed, 3) ? "\ufeff" : "");
        size += write_grid(&seed, &as, &source, text + size);
        bool is_wide = chance(&seed, 4);
        size_t saved_size = is_wide ? write_utf16(text, size, chance(&seed, 2), wide) : size;
        hop_board *board;
        hop_error error;
        if (hop_board_parse(is_wide ? wide : text, saved_size, NULL, &board, &error) != HOP_OK)
            fail_msg("%.*s\nwas refused: %s", (int)size, text, error.message);
        assert_picture(board, source.picture);
        bool has_blank_line = as.between_rows && !as.sized && source.rows > 1;
        assert_int_equal(hop_board_note(board) != NULL, as.title || has_blank_line);
        hop_board_free(board);
    }
}

TEST(a_stray_character_is_found_anywhere_in_a_wide_row) {
    enum { WIDTH = 140 };
    for (size_t stride = 1; stride <= 2; stride++) {
        size_t length = (WIDTH - 1) * stride + 1;
        for (size_t stray = 0; stray < 3 * (length + 1); stray++) {
            char text[3 * 2 * WIDTH + 1] = "";
            for (size_t i = 0; i < 3 * (length + 1); i++) {
                size_t col = i % (length + 1);
                text[i] = *(col == length ? "\n" : col % stride ? "," : i % 3 ? "." : "#");
            }
            if (text[stray] == '\n') continue;
            text[stray] = '/'; /* one bit away from '.' */
            int64_t line = (int64_t)(stray / (length + 1)) + 1;
            assert_refusals(&(refusal){text, HOP_ERROR_UNKNOWN_CELL, line, "'/'"}, 1);
        }
    }
}

TEST(one_written_free_cell_is_found_however_late) {
    enum { SIDE = 200 };
    static char text[SIDE * (SIDE + 1) + 1];
    for (size_t i = 0; i + 1 < sizeof text; i++) text[i] = i % (SIDE + 1) == SIDE ? '\n' : '#';
    text[SIDE + 2] = ' ';
    hop_board *board;
    assert_int_equal(hop_board_parse(text, strlen(text), NULL, &board, NULL), HOP_OK);
    assert_int_equal(hop_board_cell(board, (hop_square){1, 1}), HOP_CELL_FREE);
    hop_board_free(board);
    text[sizeof text - 3] = '0';
    assert_refusals(&(refusal){text, HOP_ERROR_UNKNOWN_CELL, 2, "line 200 writes one as '0'"}, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_clean_board),
        cmocka_unit_test(a_stray_character_is_found_anywhere_in_a_wide_row),
        cmocka_unit_test(one_written_free_cell_is_found_however_late),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
