/* Squares: one that is read lies on the board, and reads back from every style. A suggestion is
 * well formed. */
#include <string.h>

#include "fuzz.h"

static void require_reads_back(const hop_board *board, hop_square square, hop_square_style style) {
    char text[HOP_SQUARE_TEXT_SIZE];
    hop_square_format(board, square, style, text);
    hop_square read;
    hop_square_style found;
    REQUIRE(hop_square_parse(board, text, strlen(text), style == HOP_SQUARE_FROM_ONE, &read, &found,
                             NULL) == HOP_OK);
    REQUIRE(read.row == square.row && read.col == square.col);
    REQUIRE(found == style || hop_board_is_plane(board));
}

static void check(const hop_board *board, const char *text, size_t size, bool one_based) {
    hop_square square;
    hop_error error = {0};
    hop_status status = hop_square_parse(board, text, size, one_based, &square, NULL, &error);
    if (status == HOP_OK) {
        REQUIRE(hop_board_cell(board, square) == HOP_CELL_FREE);
        require_reads_back(board, square, HOP_SQUARE_FROM_ZERO);
        require_reads_back(board, square, HOP_SQUARE_FROM_ONE);
        require_reads_back(board, square, HOP_SQUARE_ALGEBRAIC);
        return;
    }
    require_sound_error(status, &error);
    if (!*error.suggestion) return;
    hop_error again = {0};
    hop_square_parse(board, error.suggestion, strlen(error.suggestion), one_based, &square, NULL,
                     &again);
    REQUIRE(again.code != HOP_ERROR_SQUARE_SYNTAX);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    hop_board *boards[3];
    REQUIRE(hop_board_new(12, 30, &boards[0], NULL) == HOP_OK);
    REQUIRE(hop_board_new(HOP_MAX_SIDE, HOP_MAX_SIDE, &boards[1], NULL) == HOP_OK);
    REQUIRE(hop_board_new_plane(&boards[2], NULL) == HOP_OK);
    for (size_t i = 0; i < 3; i++) {
        check(boards[i], (const char *)data, size, false);
        check(boards[i], (const char *)data, size, true);
        hop_board_free(boards[i]);
    }
    return 0;
}
