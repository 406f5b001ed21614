/* BOJ 16948, Death Knight: the fewest moves between two squares of an N x N board, or -1.
 *
 * Breadth-first search takes squares from a queue in order of distance, so the first time that it
 * meets a square, it has come by a shortest route. */
#include <stdio.h>
#include <string.h>

#define MAX_SIDE 200

typedef struct {
    int row, col;
} square;

static const square steps[6] = {{-2, -1}, {-2, 1}, {0, -2}, {0, 2}, {2, -1}, {2, 1}};

static int moves[MAX_SIDE][MAX_SIDE];     /* from the start; -1 until the square is met */
static square queue[MAX_SIDE * MAX_SIDE]; /* each square enters at most once */

int main(void) {
    int side;
    square start, goal;
    /* NOLINTNEXTLINE(cert-err34-c): a judge's input is well formed */
    if (scanf("%d %d %d %d %d", &side, &start.row, &start.col, &goal.row, &goal.col) != 5) return 1;

    memset(moves, -1, sizeof moves);
    moves[start.row][start.col] = 0; /* which is the answer if the start is the goal */
    int head = 0, tail = 0;
    queue[tail++] = start;
    while (head < tail) {
        square from = queue[head++];
        for (int i = 0; i < 6; i++) {
            square to = {from.row + steps[i].row, from.col + steps[i].col};
            if (to.row < 0 || to.row >= side || to.col < 0 || to.col >= side) continue;
            if (moves[to.row][to.col] != -1) continue;
            moves[to.row][to.col] = moves[from.row][from.col] + 1;
            queue[tail++] = to;
        }
    }
    printf("%d\n", moves[goal.row][goal.col]);
    return 0;
}
