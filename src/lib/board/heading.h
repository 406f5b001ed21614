/* Telling the lines that may head a grid, a title and a size line, from its first row. */
#ifndef HOP_BOARD_HEADING_H
#define HOP_BOARD_HEADING_H

#include "lib/board/body.h"

/* A line of nothing but whole numbers. */
typedef struct hop_numbers {
    int64_t rows, cols; /* as a size; 0 if it cannot be one */
    bool crossed;       /* written as 6x9 */
} hop_numbers;

bool hop_read_numbers(hop_span line, hop_numbers *numbers);

/* For a line that is not padding, given the lines below it. */
bool hop_is_title(const hop_legend *legend, hop_span line, hop_lines below);

/* For a line of numbers that does not give the size of `below`: whether it was meant as a row. */
bool hop_numbers_are_row(hop_span line, hop_numbers numbers, const hop_body *below);

#endif
