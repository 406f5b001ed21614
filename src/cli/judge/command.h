/* hoppath judge: contest problems. */
#ifndef HOP_CLI_JUDGE_COMMAND_H
#define HOP_CLI_JUDGE_COMMAND_H

/* argv[0] is "judge". Returns the exit status. */
int judge_command(int argc, char **argv);

#endif
