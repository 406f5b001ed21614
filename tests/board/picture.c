#include "picture.h"

#include <string.h>

#include "support/test.h"

static void mark(char *picture, int64_t cols, hop_squares squares, char letter) {
    for (size_t i = 0; i < squares.count; i++)
        picture[squares.at[i].row * (cols + 1) + squares.at[i].col] = letter;
}

void assert_picture(const hop_board *board, const char *expected) {
    int64_t rows = hop_board_rows(board), cols = hop_board_cols(board);
    char *picture = test_malloc((size_t)(rows * (cols + 1))), *end = picture;
    for (hop_square at = {0, 0}; at.row < rows; at.row++)
        for (at.col = 0; at.col <= cols; at.col++) *end++ = ".#~p/"[hop_board_cell(board, at)];
    end[-1] = '\0';
    mark(picture, cols, hop_board_starts(board), 'S');
    mark(picture, cols, hop_board_goals(board), 'G');
    assert_string_equal(picture, expected);
    test_free(picture);
}

void assert_holds(const char *text, const char *part) {
    if (!text || !strstr(text, part)) fail_msg("'%s' lacks '%s'", text ? text : "", part);
}

void assert_readings(const reading *cases, size_t count) {
    for (const reading *file = cases; file < cases + count; file++) {
        hop_board *board;
        hop_error error;
        if (hop_board_parse(file->text, strlen(file->text), file->free_cells, &board, &error))
            fail_msg("%s\nwas refused: %s", file->text, error.message);
        assert_picture(board, file->picture);
        const char *note = hop_board_note(board);
        if (file->note)
            assert_holds(note, file->note);
        else if (note)
            fail_msg("%s\nhas the note: %s", file->text, note);
        hop_board_free(board);
    }
}

void assert_refusals(const refusal *cases, size_t count) {
    for (const refusal *file = cases; file < cases + count; file++) {
        hop_board *board;
        hop_error error;
        hop_status status = hop_board_parse(file->text, strlen(file->text), NULL, &board, &error);
        if (status == HOP_OK) fail_msg("%s\nwas read", file->text);
        assert_null(board);
        assert_holds(error.message, file->message);
        assert_int_equal(status, file->code < HOP_ERROR_MEMORY ? HOP_INVALID : HOP_LIMIT);
        assert_int_equal(error.code, file->code);
        assert_int_equal(error.line, file->line);
        assert_int_equal(hop_board_parse(file->text, strlen(file->text), NULL, &board, NULL),
                         status);
    }
}
