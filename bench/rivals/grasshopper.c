/* kattis-grasshopper as a contestant would solve it: a search for each case, which ends at the
 * goal. The input is trusted to be well formed. */
#include <stdio.h>
#include <string.h>

enum { MARGIN = 2, WIDTH = 100 + 2 * MARGIN };

static int square(int row, int col) { return (row - 1 + MARGIN) * WIDTH + col - 1 + MARGIN; }

/* Or -1. */
static int distance(int rows, int cols, int start, int goal) {
    static const int leaps[] = {-2 * WIDTH - 1, -2 * WIDTH + 1, -WIDTH - 2,    -WIDTH + 2,
                                WIDTH - 2,      WIDTH + 2,      2 * WIDTH - 1, 2 * WIDTH + 1};
    static short moves[WIDTH * WIDTH], queue[WIDTH * WIDTH];
    memset(moves, 0, sizeof moves);
    for (int row = 1; row <= rows; row++)
        memset(moves + square(row, 1), -1, (size_t)cols * sizeof *moves);
    moves[start] = 0;
    queue[0] = (short)start;
    for (int head = 0, tail = 1; head < tail && moves[goal] < 0; head++)
        for (int i = 0, from = queue[head]; i < 8; i++)
            if (moves[from + leaps[i]] < 0) {
                moves[from + leaps[i]] = (short)(moves[from] + 1);
                queue[tail++] = (short)(from + leaps[i]);
            }
    return moves[goal];
}

int main(void) {
    int rows, cols, r1, c1, r2, c2;
    // NOLINTNEXTLINE(cert-err34-c): the input is trusted
    while (scanf("%d %d %d %d %d %d", &rows, &cols, &r1, &c1, &r2, &c2) == 6) {
        int moves = distance(rows, cols, square(r1, c1), square(r2, c2));
        if (moves < 0)
            puts("impossible");
        else
            printf("%d\n", moves);
    }
    return 0;
}
