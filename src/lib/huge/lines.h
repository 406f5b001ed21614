/* Closed forms for the rook and the bishop. Both are for trips that take more than one move. */
#ifndef HOP_HUGE_LINES_H
#define HOP_HUGE_LINES_H

#include "lib/huge/moves.h"

/* Whether a piece has every move of the rook, and perhaps others. */
bool hop_holds_rook(const hop_moves *moves);

hop_status hop_rook_solve(const hop_trip *trip, hop_cost *moves);

/* Whether a piece has just the moves of the bishop, on a rectangle. */
bool hop_is_bishop(const hop_moves *moves);

hop_status hop_bishop_solve(int64_t rows, int64_t cols, const hop_trip *trip, hop_cost *moves);

#endif
