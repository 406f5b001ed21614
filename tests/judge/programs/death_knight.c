/* boj-16948. */
#include <time.h>

#include "fault.h"

enum { MOST = 200 };

static const int steps[6][2] = {{-2, -1}, {-2, 1}, {0, -2}, {0, 2}, {2, -1}, {2, 1}};
static int side, moves[(MOST + 1) * (MOST + 1)], queue[MOST * MOST + 1][2];

/* Rows that are too short run into one another, as those of a small two-dimensional array do. */
static int *cell(int row, int col) {
    return &moves[row * (HAS("short rows")       ? 100
                         : HAS("rows one short") ? MOST - 1
                                                 : MOST + 1) +
                  col];
}

static bool step_from(const int *from, int way, int *to) {
    int swap = HAS("swapped"), end = side - HAS("no last line");
    to[0] = from[0] + steps[way][swap];
    to[1] = from[1] + steps[way][!swap];
    return to[0] >= 0 && to[0] < end && to[1] >= 0 && to[1] < end;
}

static void search(const int *start) {
    int head = 0, tail = 1, to[2];
    memcpy(queue[0], start, sizeof queue[0]);
    if (!HAS("start gives 2")) *cell(start[0], start[1]) = 0;
    for (; head < tail; head++)
        for (int way = 0; way < 6 - HAS("a step is missing"); way++) {
            if (!step_from(queue[head], way, to) || *cell(to[0], to[1]) >= 0) continue;
            if (HAS("short queue") && tail == 5000) abort();
            *cell(to[0], to[1]) = head ? *cell(queue[head][0], queue[head][1]) + 1 : 1;
            memcpy(queue[tail++], to, sizeof to);
        }
}

/* By the processor's clock, so that it is as slow on every machine. */
static void dawdle(int seconds) {
    while (clock() < seconds * CLOCKS_PER_SEC) continue;
}

int main(void) {
    int ends[4];
    if (HAS("a prompt")) printf("N? ");
    side = read_int();
    for (int i = 0; i < 4; i++) ends[i] = read_int();
    memset(moves, -1, sizeof moves);
    search(ends);
    int answer = *cell(ends[2], ends[3]);

    if (HAS("start gives -1") && answer == 0) answer = -1;
    if (HAS("no route gives 0") && answer < 0) answer = 0;
    if (HAS("counts in a byte") && answer > 127) answer -= 256;
    if (HAS("hangs without a route") && answer < 0) hang();
    if (HAS("hangs always")) hang();
    if (HAS("hangs on large boards") && side > 150 && answer < 0) hang();
    if (HAS("slow") && side == MOST && answer < 0) dawdle(3);
    if (HAS("one pair") && side == 5 && ends[0] == 3 && ends[1] == 2 && ends[2] == 1 &&
        ends[3] == 3)
        answer++;
    do printf("%d\n", answer);
    while (HAS("endless output") && answer < 0);
    return HAS("exit status");
}
