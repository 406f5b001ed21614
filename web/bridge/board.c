/* Boards and squares as text, for the page. */
#include <stdlib.h>
#include <string.h>

#include "reply.h"

WEB_EXPORT(readGrid)
void web_read_grid(const void *text, size_t size, const char *free_cells, int max_side);
WEB_EXPORT(readFen) void web_read_fen(const char *fen, int max_side);
WEB_EXPORT(readSquares) void web_read_squares(int rows, int cols, const char *text);
WEB_EXPORT(nameSquares)
void web_name_squares(int rows, int cols, const hop_square *squares, size_t count, bool algebraic);

/* A board with a side above `max_side` gives only its size. */
static hop_status reply_board(const hop_board *board, int max_side, hop_error *error) {
    int64_t rows = hop_board_rows(board);
    int64_t cols = hop_board_cols(board);
    reply_integer("rows", rows);
    reply_integer("cols", cols);
    if (rows > max_side || cols > max_side) return HOP_OK;

    size_t size = (size_t)(rows * cols);
    uint8_t *cells = malloc(size);
    if (!cells) return web_out_of_memory(error);
    for (int64_t i = 0; i < rows * cols; i++)
        cells[i] = (uint8_t)hop_board_cell(board, (hop_square){i / cols, i % cols});
    reply_bytes("cells", cells, size);
    free(cells);
    reply_squares("from", hop_board_starts(board));
    reply_squares("to", hop_board_goals(board));
    reply_text("note", hop_board_note(board));
    return HOP_OK;
}

void web_read_grid(const void *text, size_t size, const char *free_cells, int max_side) {
    hop_error error;
    hop_board *board = NULL;
    hop_status status =
        hop_board_parse(text, size, *free_cells ? free_cells : NULL, &board, &error);
    if (status == HOP_OK) status = reply_board(board, max_side, &error);
    reply_status(status, &error);
    hop_board_free(board);
}

void web_read_fen(const char *fen, int max_side) {
    hop_error error;
    hop_board *board = NULL;
    hop_status status = hop_board_from_fen(fen, &board, &error);
    if (status == HOP_OK) status = reply_board(board, max_side, &error);
    reply_status(status, &error);
    hop_board_free(board);
}

/* Squares are joined by '/'. As on the command line, the first sets the style. */
void web_read_squares(int rows, int cols, const char *text) {
    hop_error error;
    hop_board *board = NULL;
    hop_square_style style = HOP_SQUARE_FROM_ZERO;
    hop_status status = hop_board_new(rows, cols, &board, &error);
    reply_open_list("squares");
    for (const char *at = text; status == HOP_OK; at++) {
        size_t size = strcspn(at, "/");
        hop_square square;
        status =
            hop_square_parse(board, at, size, false, &square, at == text ? &style : NULL, &error);
        if (status == HOP_OK) reply_square(NULL, square);
        at += size;
        if (!*at) break;
    }
    reply_close();
    reply_flag("algebraic", style == HOP_SQUARE_ALGEBRAIC);
    reply_status(status, &error);
    hop_board_free(board);
}

void web_name_squares(int rows, int cols, const hop_square *squares, size_t count, bool algebraic) {
    hop_error error;
    hop_board *board = NULL;
    hop_square_style style = algebraic ? HOP_SQUARE_ALGEBRAIC : HOP_SQUARE_FROM_ZERO;
    hop_status status = hop_board_new(rows, cols, &board, &error);
    reply_open_list("names");
    for (size_t i = 0; status == HOP_OK && i < count; i++) {
        char name[HOP_SQUARE_TEXT_SIZE];
        reply_text(NULL, hop_square_format(board, squares[i], style, name));
    }
    reply_close();
    reply_status(status, &error);
    hop_board_free(board);
}
