/* FEN: a position that is read gives the same board when it is written out again. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "fuzz.h"

enum { MOST_SQUARES_COMPARED = 4096 };

static char *write_rank(const hop_board *board, int64_t row, char *end) {
    int64_t empty = 0;
    for (int64_t col = 0; col <= hop_board_cols(board); col++) {
        hop_cell cell = hop_board_cell(board, (hop_square){row, col});
        REQUIRE(cell != HOP_CELL_GAP);
        if (cell == HOP_CELL_FREE) {
            empty++;
            continue;
        }
        if (empty > 0) end += sprintf(end, "%" PRId64, empty);
        empty = 0;
        *end++ = (char)(cell == HOP_CELL_OFF_BOARD ? '/' : cell == HOP_CELL_BLOCKER ? '*' : 'p');
    }
    return end;
}

static void require_reads_back(const hop_board *board) {
    char *text = fuzz_alloc(2 * MOST_SQUARES_COMPARED + 1), *end = text;
    for (int64_t row = 0; row < hop_board_rows(board); row++) end = write_rank(board, row, end);
    end[-1] = '\0';
    hop_board *copy;
    REQUIRE(hop_board_from_fen(text, &copy, NULL) == HOP_OK);
    require_same_cells(board, copy);
    hop_board_free(copy);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_string(data, size);
    hop_board *board;
    hop_error error = {0};
    hop_status status = hop_board_from_fen(text, &board, &error);
    if (status == HOP_OK) {
        int64_t squares = hop_board_rows(board) * hop_board_cols(board);
        REQUIRE(squares >= 1 && squares <= HOP_MAX_SQUARES);
        if (squares <= MOST_SQUARES_COMPARED) require_reads_back(board);
    } else {
        require_sound_error(status, &error);
        REQUIRE(!board && error.column <= (int64_t)size);
    }
    hop_board_free(board);
    free(text);
    return 0;
}
