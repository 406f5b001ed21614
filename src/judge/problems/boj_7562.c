#include "judge/problems/problems.h"

const problem boj_7562 = {
    .id = "boj-7562",
    .title = "Knight moves",
    .task = "Count the fewest moves between two squares of an empty L x L board.",
    .input = "T, then three lines a case: L, the start r c, and the goal r c.",
    .output = "A line a case: the number of moves.",
    .example = "3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n",
    .piece = "knight",
    .framing = FRAMING_COUNTED,
    .layout = {FIELD_SIDE, FIELD_NEWLINE, FIELD_FROM, FIELD_NEWLINE, FIELD_TO},
    .least_side = 4,
    .most_side = 300,
    .answer = answer_distance,
};
