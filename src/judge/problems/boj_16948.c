#include "judge/problems/problems.h"

const problem boj_16948 = {
    .id = "boj-16948",
    .title = "Death Knight",
    .task = "Count the fewest moves between two squares of an empty N x N board. The steps are "
            "(-2,-1) (-2,1) (0,-2) (0,2) (2,-1) (2,1).",
    .input = "N, then a line r1 c1 r2 c2: the start and the goal.",
    .output = "The number of moves, or -1.",
    .example = "7\n6 6 0 1\n",
    .piece = "death-knight",
    .layout = {FIELD_SIDE, FIELD_NEWLINE, FIELD_FROM, FIELD_TO},
    .least_side = 5,
    .most_side = 200,
    .seconds = 2,
    .answer = answer_distance,
};
