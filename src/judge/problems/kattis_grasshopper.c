#include "judge/problems/problems.h"

const problem kattis_grasshopper = {
    .id = "kattis-grasshopper",
    .title = "Grasshopper",
    .task = "Count the fewest moves between two squares of an empty board of R rows and C columns. "
            "This grasshopper moves as an ordinary knight.",
    .input = "Lines R C r1 c1 r2 c2, to the end of the input.",
    .output = "A line a case: the number of moves, or impossible.",
    .example = "10 10 10 10 1 1\n2 2 1 1 1 2\n8 8 1 1 1 2\n",
    .piece = "knight",
    .framing = FRAMING_TO_THE_END,
    .layout = {FIELD_ROWS, FIELD_COLS, FIELD_FROM, FIELD_TO},
    .notation = NOTATION_FROM_ONE,
    .impossible = "impossible",
    .least_side = 1,
    .most_side = 100,
    .answer = answer_distance,
};
