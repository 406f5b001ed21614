/* boj-7562, or with OBLONG defined, kattis-grasshopper. */
#include "fault.h"

enum { MOST = 300 };

static const int steps[8][2] = {{1, 2},  {2, 1},  {-1, 2},  {-2, 1},
                                {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
static int rows, cols, visit[MOST][MOST]; /* one more than the number of moves */
static int queue[MOST * MOST][2];

static void clear(void) {
    if (HAS("never cleared")) return;
    int count = HAS("cleared in part") && rows > 40 ? 40 : rows;
    for (int row = 0; row < count; row++) memset(visit[row], 0, sizeof(int) * (size_t)cols);
}

/* Reads the two squares, which count from `first`. The number of moves, or -1. */
static int search(int first) {
    int ends[4], tail = 1;
    for (int i = 0; i < 4; i++) ends[i] = read_int() - first;
    clear();
    memcpy(queue[0], ends, sizeof queue[0]);
    visit[ends[0]][ends[1]] = 1;
    for (int head = 0; head < tail; head++) {
        const int *from = queue[head];
        if (from[0] == ends[2] && from[1] == ends[3]) return visit[from[0]][from[1]] - 1;
        for (int way = 0; way < 8; way++) {
            int row = from[0] + steps[way][0], col = from[1] + steps[way][1];
            if (row < 0 || col < 0 || row >= (HAS("swapped") ? cols : rows) ||
                col >= (HAS("swapped") ? rows : cols) || visit[row][col])
                continue;
            visit[row][col] = visit[from[0]][from[1]] + 1;
            queue[tail][0] = row;
            queue[tail++][1] = col;
        }
    }
    return -1;
}

int main(void) {
#ifdef OBLONG
    while ((rows = read_int()) && (cols = read_int())) {
        int moves = search(1);
        if (moves < 0 || (HAS("strips are impossible") && moves && (rows < 3 || cols < 3)))
            puts("impossible");
        else
            printf("%d\n", moves);
    }
#else
    for (int cases = read_int(); cases--;) {
        rows = cols = read_int();
        printf("%d\n", search(0));
    }
#endif
    return 0;
}
