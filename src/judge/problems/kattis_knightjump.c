#include "judge/problems/problems.h"

const problem kattis_knightjump = {
    .id = "kattis-knightjump",
    .title = "Knight Jump",
    .task = "Count the fewest moves to the top left square, which is free, of an N x N board with "
            "blockers.",
    .input = "N, then N rows: . is free, # is a blocker and K is the knight.",
    .output = "The number of moves, or -1.",
    .example = "4\n....\n....\n....\n...K\n",
    .piece = "knight",
    .ends = ENDS_TO_CORNER,
    .layout = {FIELD_SIDE, FIELD_NEWLINE, FIELD_GRID},
    .notation = NOTATION_FROM_ONE,
    .blocker = '#',
    .start_mark = 'K',
    .least_side = 1,
    .most_side = 100,
    .answer = answer_distance,
};
