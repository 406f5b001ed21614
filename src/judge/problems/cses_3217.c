#include "judge/problems/problems.h"

const problem cses_3217 = {
    .id = "cses-3217",
    .title = "Knight Moves Grid",
    .task = "Count the fewest moves between the top left square of an empty n x n board and every "
            "other.",
    .input = "n.",
    .output = "The n x n table.",
    .example = "4\n",
    .piece = "knight",
    .ends = ENDS_NONE,
    .layout = {FIELD_SIDE},
    .least_side = 4,
    .most_side = 1000,
    .answer = answer_map,
};
