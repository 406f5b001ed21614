#include "judge/problems/problems.h"

const problem spoj_nakanj = {
    .id = "spoj-nakanj",
    .title = "Minimum Knight moves",
    .task = "Count the fewest moves between two squares of an empty chessboard.",
    .input = "T, then T lines like a1 h8.",
    .output = "A line a case: the number of moves.",
    .example = "3\na1 h8\na1 c2\nh8 c3\n",
    .piece = "knight",
    .extent = EXTENT_FIXED,
    .rows = 8,
    .cols = 8,
    .framing = FRAMING_COUNTED,
    .layout = {FIELD_FROM, FIELD_TO},
    .notation = NOTATION_CHESS,
    .most_cases = 4096,
    .answer = answer_distance,
};
