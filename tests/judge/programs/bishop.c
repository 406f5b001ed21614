/* boj-9204, by finding where the diagonals cross. */
#include "fault.h"

typedef struct square {
    int file, rank; /* both from 1 */
} square;

static bool turned_on[9][9]; /* by earlier cases */

static square read_square(void) {
    char file = 0, rank = 0;
    if (scanf(" %c %c", &file, &rank) != 2) exit(1);
    return (square){file - 'A' + 1, rank - '0'};
}

static bool in_line(square a, square b) { return abs(a.file - b.file) == abs(a.rank - b.rank); }
static bool same(square a, square b) { return a.file == b.file && a.rank == b.rank; }

static bool on_board(square at) {
    int top = 8 + HAS("turns off the board");
    return at.file >= 1 && at.file <= 8 && at.rank >= 1 && at.rank <= top;
}

static square crossing(square a, square b) {
    int rising = a.rank - a.file, falling = b.rank + b.file;
    return (square){(falling - rising) / 2, (falling + rising) / 2};
}

static square neighbour(square at) {
    return (square){at.file + (at.file < 8 ? 1 : -1), at.rank + (at.rank < 8 ? 1 : -1)};
}

/* The number of moves, or -1. */
static int find_route(square from, square to, square *route) {
    int moves = 0;
    route[0] = from;
    if ((from.file + from.rank + to.file + to.rank) % 2) return -1;
    if (same(from, to)) return 0;
    if (HAS("a detour")) {
        route[++moves] = neighbour(from);
        route[++moves] = from;
    }
    if (!in_line(from, to)) {
        square turn = on_board(crossing(to, from)) ? crossing(to, from) : crossing(from, to);
        if (HAS("state is kept") && turned_on[from.file][from.rank]) return -1;
        turned_on[from.file][from.rank] = true;
        route[++moves] = turn;
    } else if (HAS("stays put") && to.rank < from.rank) {
        route[++moves] = to;
    }
    route[++moves] = to;
    return moves;
}

static void print_square(square at) {
    if (HAS("swapped")) at = (square){at.rank, at.file};
    printf(" %c %d", 'A' + at.file - 1, at.rank);
}

static void answer(square from, square to) {
    square route[5];
    int moves = find_route(from, to, route);
    if (HAS("hangs") && moves == 2 && from.rank == to.rank) hang();
    if (HAS("hangs on one pair") && same(from, (square){6, 3}) && same(to, (square){2, 5})) hang();
    if (moves < 0) {
        if (HAS("some answers are missing") && from.file == to.file && to.rank > from.rank + 1)
            return;
        puts(HAS("lower case") ? "impossible" : "Impossible");
        return;
    }
    printf("%d", moves);
    for (int i = 0; i <= moves; i++) print_square(route[i]);
    if (HAS("start is printed twice") && moves == 0) print_square(to);
    if (!HAS("no newline") || moves != 2) putchar('\n');
}

int main(void) {
    int cases = read_int();
    if (HAS("room for 100 cases") && cases > 100) abort();
    while (cases--) {
        square from = read_square();
        answer(from, read_square());
    }
    return 0;
}
