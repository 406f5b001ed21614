#include "judge/problems/problems.h"

const problem cses_3218 = {
    .id = "cses-3218",
    .title = "Knight Moves Queries",
    .task = "Count the fewest moves to the corner 1 1 of a board that has no other corner.",
    .input = "n, then n lines x y.",
    .output = "A line a case: the number of moves.",
    .example = "4\n1 1\n2 3\n4 1\n42 1337\n",
    .piece = "knight",
    .extent = EXTENT_QUARTER,
    .ends = ENDS_TO_CORNER,
    .framing = FRAMING_COUNTED,
    .layout = {FIELD_FROM},
    .notation = NOTATION_FROM_ONE,
    .least_side = 1,
    .most_side = 1000000000,
    .most_cases = 100000,
    .answer = answer_distance,
};
