/* The least box around some squares. */
#ifndef HOP_ANALYSIS_BOX_H
#define HOP_ANALYSIS_BOX_H

#include "lib/core/geometry.h"

static inline hop_box hop_box_of_square(hop_square square) { return (hop_box){square, square}; }

static inline hop_box hop_box_around(hop_box box, hop_squares squares) {
    for (const hop_square *at = squares.at; at < squares.at + squares.count; at++) {
        box.low = (hop_square){hop_min(box.low.row, at->row), hop_min(box.low.col, at->col)};
        box.high = (hop_square){hop_max(box.high.row, at->row), hop_max(box.high.col, at->col)};
    }
    return box;
}

#endif
