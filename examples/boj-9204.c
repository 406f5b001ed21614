/* BOJ 9204, Chess: a bishop's route between two squares of an empty chessboard.
 *
 * Breadth-first search spreads out from the goal, and each square remembers the square that it was
 * met from. Following those from the start then spells out a shortest route, in the right order. */
#include <stdio.h>
#include <string.h>

typedef struct {
    int file, rank; /* both from 0 */
} square;

static const square diagonals[4] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

static int moves[8][8];   /* to the goal; -1 until the square is met */
static square next[8][8]; /* one move nearer to the goal */

static int on_board(square at) {
    return at.file >= 0 && at.file < 8 && at.rank >= 0 && at.rank < 8;
}

static void search_from(square goal) {
    square queue[64];
    int head = 0, tail = 0;
    memset(moves, -1, sizeof moves); /* every case starts afresh */
    moves[goal.file][goal.rank] = 0;
    queue[tail++] = goal;
    while (head < tail) {
        square from = queue[head++];
        for (int i = 0; i < 4; i++) {
            square step = diagonals[i], to = {from.file + step.file, from.rank + step.rank};
            for (; on_board(to); to.file += step.file, to.rank += step.rank) {
                if (moves[to.file][to.rank] != -1) continue; /* the bishop slides on past it */
                moves[to.file][to.rank] = moves[from.file][from.rank] + 1;
                next[to.file][to.rank] = from;
                queue[tail++] = to;
            }
        }
    }
}

static square read_square(void) {
    char file = 'A', rank = '1';
    if (scanf(" %c %c", &file, &rank) != 2) return (square){0, 0};
    return (square){file - 'A', rank - '1'};
}

int main(void) {
    int cases;
    /* NOLINTNEXTLINE(cert-err34-c): a judge's input is well formed */
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- > 0) {
        square at = read_square();
        search_from(read_square());
        int count = moves[at.file][at.rank];
        if (count == -1) {
            puts("Impossible");
            continue;
        }
        printf("%d", count);
        for (int i = 0; i <= count; i++, at = next[at.file][at.rank])
            printf(" %c %d", 'A' + at.file, at.rank + 1);
        putchar('\n');
    }
    return 0;
}
