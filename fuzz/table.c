/* Lists, arrays, pictures and grids of numbers, each from its own seeds: a table is as large as it
 * says, and its board has a blocker exactly where a value is not the free one. */
#include "lib/board/table.h"

#include "base/memory.h"
#include "fuzz.h"

static void require_board(const hop_table *table, const char *free_cells) {
    hop_board *board = NULL;
    hop_error error;
    hop_status status = hop_table_board(table, free_cells, &board, &error);
    if (status != HOP_OK) require_sound_error(status, &error);
    if (free_cells) REQUIRE((status == HOP_OK) == (table->layers == 1));
    if (status == HOP_OK && hop_board_note(board)) require_safe_text(hop_board_note(board));
    if (status == HOP_OK && free_cells && table->kind != HOP_TABLE_CHARACTERS)
        for (int64_t i = 0; i < table->rows * table->cols; i++) {
            hop_cell cell = hop_board_cell(board, (hop_square){i / table->cols, i % table->cols});
            REQUIRE(cell == (table->values[i] == 0 ? HOP_CELL_FREE : HOP_CELL_BLOCKER));
        }
    hop_board_free(board);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    hop_table table;
    hop_error error;
    hop_status status = hop_table_read(NULL, data, size, true, &table, &error);
    if (status != HOP_OK) require_sound_error(status, &error);
    if (status == HOP_OK && table.kind != HOP_TABLE_NONE) {
        int64_t count = table.layers * table.rows * table.cols;
        REQUIRE(count > 0 && count <= 8 * (int64_t)size);
        REQUIRE((size_t)count <= hop_capacity(table.values, sizeof *table.values));
        require_board(&table, NULL);
        require_board(&table, "0");
    }
    hop_table_free(&table);
    return 0;
}
