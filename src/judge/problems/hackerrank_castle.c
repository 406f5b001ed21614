#include "judge/problems/problems.h"

const problem hackerrank_castle = {
    .id = "hackerrank-castle",
    .title = "Castle on the Grid",
    .task = "Count the fewest moves between two free squares of an n x n board with blockers.",
    .input = "n, then n rows in which . is free and X is a blocker, then a line r1 c1 r2 c2.",
    .output = "The number of moves.",
    .example = "3\n.X.\n.X.\n...\n0 0 0 2\n",
    .piece = "rook",
    .layout = {FIELD_SIDE, FIELD_NEWLINE, FIELD_GRID, FIELD_NEWLINE, FIELD_FROM, FIELD_TO},
    .blocker = 'X',
    .output_path = true,
    .least_side = 1,
    .most_side = 100,
    .promises = PROMISE_REACHABLE,
    .answer = answer_distance,
};
