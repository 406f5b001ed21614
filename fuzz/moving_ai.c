/* Moving AI maps: the input is tried as a whole file, and as the rows below a true header. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board_file.h"

enum { HEADER_ROOM = 96 };

static void check_as_rows(const uint8_t *rows, size_t size) {
    int64_t height = count_characters(rows, size, "\n");
    if (height == 0) return;
    int64_t blockers = count_characters(rows, size, "@OoTtWw");
    int64_t width = (blockers + count_characters(rows, size, ".GgSs")) / height;
    char *text = fuzz_alloc(HEADER_ROOM + size);
    int header =
        sprintf(text, "type octile\nheight %" PRId64 "\nwidth %" PRId64 "\nmap\n", height, width);
    memcpy(text + header, rows, size);
    hop_board *board = check_board_file((const uint8_t *)text, (size_t)header + size, NULL);
    if (board && is_plain_text(rows, size)) {
        REQUIRE(hop_board_rows(board) == height && hop_board_cols(board) == width);
        REQUIRE(count_cells(board, HOP_CELL_BLOCKER) == blockers);
        REQUIRE(hop_board_starts(board).count == 0 && hop_board_goals(board).count == 0);
    }
    hop_board_free(board);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    hop_board_free(check_board_file(data, size, NULL));
    check_as_rows(data, size);
    return 0;
}
