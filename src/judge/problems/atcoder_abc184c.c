#include "judge/problems/problems.h"

const problem atcoder_abc184c = {
    .id = "atcoder-abc184c",
    .title = "Super Ryuma",
    .task = "Count the fewest moves between two squares of the endless plane. The piece moves as a "
            "bishop, or leaps to any square with |dr| + |dc| at most 3.",
    .input = "The start r c, then the goal on a line of its own.",
    .output = "The number of moves.",
    .example = "1 1\n5 6\n",
    .piece = "BWDHN",
    .piece_name = "bishop with short leaps",
    .extent = EXTENT_PLANE,
    .layout = {FIELD_FROM, FIELD_NEWLINE, FIELD_TO},
    .notation = NOTATION_FROM_ONE,
    .least_side = 1,
    .most_side = 1000000000,
    .answer = answer_distance,
};
