/* The PROBLEM of a command line. */
#ifndef HOP_CLI_JUDGE_PROBLEM_OPERAND_H
#define HOP_CLI_JUDGE_PROBLEM_OPERAND_H

#include "judge/problem.h"

/* Reads a .hop file, or finds a built-in problem. Prints its own errors. */
hop_status open_problem(const char *typed, problem **task);

/* Its aliases, as in " (also kattis-chess)". */
void add_aliases(const problem *task, hop_buffer *text);

#endif
