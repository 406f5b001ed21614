#include "judge/problems/problems.h"

const problem atcoder_abc246e = {
    .id = "atcoder-abc246e",
    .title = "Bishop 2",
    .task = "Count the fewest moves between two free squares of an N x N board with blockers.",
    .input = "N, the start r c and the goal r c, a line each; then N rows in which . is free and # "
             "is a blocker.",
    .output = "The number of moves, or -1.",
    .example = "5\n1 3\n3 5\n....#\n...#.\n.....\n.#...\n#....\n",
    .piece = "bishop",
    .layout = {FIELD_SIDE, FIELD_NEWLINE, FIELD_FROM, FIELD_NEWLINE, FIELD_TO, FIELD_NEWLINE,
               FIELD_GRID},
    .notation = NOTATION_FROM_ONE,
    .blocker = '#',
    .least_side = 2,
    .most_side = 1500,
    .promises = PROMISE_DIFFERENT,
    .seconds = 6,
    .answer = answer_distance,
};
