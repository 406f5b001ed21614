/* atcoder-abc246e, or with ROOK defined, hackerrank-castle. */
#include "fault.h"

enum { MOST = 1500 };

#ifdef ROOK
static const int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
#else
static const int steps[4][2] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
#endif

static char grid[MOST][MOST + 1];
static int side, ends[4], visit[MOST][MOST]; /* one more than the number of moves */
static int queue[MOST * MOST][2], tail;

static void ride(const int *from, const int *step) {
    int mark = visit[from[0]][from[1]] + 1;
    for (int row = from[0] + step[0], col = from[1] + step[1];
         row >= 0 && row < side && col >= 0 && col < side; row += step[0], col += step[1]) {
        if (grid[row][col] != '.' && HAS("passes blockers")) continue;
        if (grid[row][col] != '.') return;
        if (visit[row][col] && (visit[row][col] < mark || HAS("stops at visited"))) return;
        if (visit[row][col]) continue;
        visit[row][col] = mark;
        queue[tail][0] = row;
        queue[tail++][1] = col;
    }
}

static int search(void) {
    memcpy(queue[tail++], ends, sizeof queue[0]);
    visit[ends[0]][ends[1]] = 1;
    for (int head = 0; head < tail; head++)
        for (int way = 0; way < 4; way++) ride(queue[head], steps[way]);
    int moves = visit[ends[2]][ends[3]] - 1;
    return HAS("infinity is 100") && moves >= 100 ? -1 : moves;
}

static void read_grid(void) {
    for (int row = 0; row < side; row++)
        if (scanf("%1500s", grid[row]) != 1) exit(1);
}

static void read_ends(int first) {
    for (int i = 0; i < 4; i++) ends[i ^ HAS("swapped")] = read_int() - first;
}

int main(void) {
    side = read_int();
#ifdef ROOK
    read_grid();
    read_ends(0);
    const char *path = getenv("OUTPUT_PATH");
    if (!path || !freopen(path, "w", stdout)) return 1;
#else
    read_ends(1);
    read_grid();
#endif
    printf("%d\n", search());
    return 0;
}
