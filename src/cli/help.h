/* The text of --help. */
#ifndef HOP_CLI_HELP_H
#define HOP_CLI_HELP_H

#include <stdio.h>

#include "cli/command.h"

void print_overview(FILE *stream, const command *const *commands, size_t count);
void print_command_help(FILE *stream, const command *subject);

#endif
