/* The rows of a board file, below whatever heads it. */
#ifndef HOP_BOARD_BODY_H
#define HOP_BOARD_BODY_H

#include "base/text/reader.h"
#include "lib/board/notes.h"
#include "lib/board/row.h"

typedef struct hop_body {
    const hop_legend *legend;
    hop_lines lines; /* stands before the first row */
    hop_span filled; /* the text from there on, without the blanks around it */
    hop_layout layout;
    int64_t cols;
    hop_line model; /* a row of that width; its number is 0 if there is no row */
    bool declared;  /* a header gave the width */
    bool sized;     /* a size line agrees with the rows */
} hop_body;

/* Takes the width from the first few rows. */
hop_body hop_body_in_layout(const hop_legend *legend, hop_lines lines, hop_layout layout);

/* Also tells the layout from the text. */
hop_body hop_body_of(const hop_legend *legend, hop_lines lines);

/* Moves `lines`, which starts as body->lines, past the next row. */
bool hop_body_next_row(const hop_body *body, hop_lines *lines, hop_line *row);

int64_t hop_body_count_rows(const hop_body *body);

/* The first fault in any row, or HOP_OK. Allocates nothing. */
hop_status hop_body_check(const hop_body *body, hop_error *error);

/* Makes the board, given the count of its rows. On failure *board may still need freeing. */
hop_status hop_body_read(const hop_allocator *allocator, const hop_body *body, int64_t rows,
                         hop_board **board, hop_notes *notes, hop_error *error);

/* The error for a line that has a fault, or else the wrong width. In diagnose.c. */
hop_status hop_body_refuse(const hop_body *body, hop_line line, hop_row row, hop_error *error);

/* Notes a reading that the user may not have meant. In doubt.c. */
void hop_body_note_doubts(const hop_body *body, hop_notes *notes);

#endif
