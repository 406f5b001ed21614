/* BOJ 9204, Chess, with a fault for `hoppath judge hunt` to find. It passes the problem's sample.
 *
 * A bishop turns where a diagonal through the start crosses one through the goal. There are two
 * such crossings, and this program is careless about which of them is on the board. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int cases, rank, goal_rank;
    char file, goal_file;
    /* NOLINTBEGIN(cert-err34-c): a judge's input is well formed */
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- > 0 && scanf(" %c %d %c %d", &file, &rank, &goal_file, &goal_rank) == 4) {
        /* NOLINTEND(cert-err34-c) */
        int right = goal_file - file, up = goal_rank - rank;
        if ((right + up) % 2) {
            puts("Impossible");
        } else if (right == 0 && up == 0) {
            printf("0 %c %d\n", file, rank);
        } else if (abs(right) == abs(up)) {
            printf("1 %c %d %c %d\n", file, rank, goal_file, goal_rank);
        } else {
            int turn_file = file + (right - up) / 2, turn_rank = rank - (right - up) / 2;
            if (turn_file < 'A' || turn_file > 'H' || turn_rank < 1) {
                turn_file = file + (right + up) / 2;
                turn_rank = rank + (right + up) / 2;
            }
            printf("2 %c %d %c %d %c %d\n", file, rank, turn_file, turn_rank, goal_file, goal_rank);
        }
    }
    return 0;
}
