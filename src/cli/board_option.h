/* The board that --board, --fen, --free and --block describe. */
#ifndef HOP_CLI_BOARD_OPTION_H
#define HOP_CLI_BOARD_OPTION_H

#include "cli/settings.h"

/* Prints its own errors and notes. Free *board whatever the status. */
hop_status load_board(const settings *wanted, hop_board **board);

bool board_is_file(const settings *wanted);

#endif
