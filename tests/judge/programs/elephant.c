/* boj-16509. */
#include "fault.h"

static int king_row, king_col;

static bool is_king(int row, int col) { return row == king_row && col == king_col; }

/* One square straight, then two aslant. */
static bool is_blocked(int row, int col, const int *straight, const int *slant) {
    if (HAS("the king does not block")) return false;
    row += straight[0];
    col += straight[1];
    return is_king(row, col) ||
           (!HAS("only the first square blocks") && is_king(row + slant[0], col + slant[1]));
}

int main(void) {
    static int visit[10][9], queue[90][2];
    int tail = 1;
    queue[0][0] = read_int();
    queue[0][1] = read_int();
    king_row = read_int();
    king_col = read_int();
    visit[queue[0][0]][queue[0][1]] = 1;
    for (int head = 0; head < tail; head++)
        for (int way = 0; way < 8; way++) {
            const int *from = queue[head];
            int slant[2] = {way & 1 ? 1 : -1, way & 2 ? 1 : -1}, straight[2] = {0, 0};
            straight[way / 4] = slant[way / 4];
            int row = from[0] + straight[0] + 2 * slant[0],
                col = from[1] + straight[1] + 2 * slant[1];
            if (row < 0 || row > 9 || col < 0 || col > 8 || visit[row][col] ||
                is_blocked(from[0], from[1], straight, slant))
                continue;
            visit[row][col] = visit[from[0]][from[1]] + 1;
            queue[tail][0] = row;
            queue[tail++][1] = col;
        }
    printf("%d\n", visit[king_row][king_col] - 1);
    return 0;
}
