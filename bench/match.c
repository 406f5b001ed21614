#include "match.h"

#include "measure.h"

match match_open(const terrain *land, const char *piece) {
    match sides = {.land = land,
                   .piece = piece_named(piece),
                   .board = board_of(land),
                   .rival = baseline_open((size_t)land->rows, (size_t)land->cols)};
    sides.search = search_over(sides.piece, sides.board);
    sides.rival.piece = baseline_piece_named(piece);
    for (int64_t row = 0; row < land->rows; row++)
        for (int64_t col = 0; col < land->cols; col++)
            sides.rival.is_free[baseline_square(&sides.rival, row, col)] =
                !land->cells[row * land->cols + col];
    return sides;
}

void match_close(match *sides) {
    baseline_close(&sides->rival);
    hop_search_free(sides->search);
    hop_board_free(sides->board);
    hop_piece_free(sides->piece);
}

double time_maps(hop_search *search, hop_squares starts, int rounds, const hop_map **map) {
    double least = 0;
    for (int round = 0; round <= rounds; round++) {
        hop_error error;
        double began = cpu_seconds();
        for (size_t i = 0; i < starts.count; i++)
            require(hop_find_map(search, hop_only(&starts.at[i]), map, &error) == HOP_OK,
                    error.message);
        if (round > 0) keep_least(&least, cpu_seconds() - began);
    }
    return least;
}
