/* What must hold for a board file of any format. */
#ifndef FUZZ_BOARD_FILE_H
#define FUZZ_BOARD_FILE_H

#include "fuzz.h"

/* Reads the file, and requires the same outcome from it as other systems would save it, and from
 * the board written out as a clean grid. Gives the board, or NULL if the file was refused. */
hop_board *check_board_file(const uint8_t *data, size_t size, const char *free_cells);

/* Whether it is ASCII with LF line ends, and without the codes that decoding looks for. */
bool is_plain_text(const uint8_t *data, size_t size);

int64_t count_characters(const uint8_t *data, size_t size, const char *characters);
int64_t count_cells(const hop_board *board, hop_cell cell);

#endif
