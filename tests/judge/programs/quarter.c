/* cses-3218, by a formula. */
#include <stdint.h>

#include "fault.h"

static long long larger(long long a, long long b) { return a > b ? a : b; }

static long long knight_moves(long long x, long long y) {
    if (x == 1 && y == 1 && !HAS("the plane's formula")) return 4;
    if (x + y == 1) return 3;
    if (x == 2 && y == 2) return 4;
    long long third = (x + y + 2) / 3;
    if (HAS("overflow")) third = (int32_t)(uint32_t)(2 * (x + y + 2)) / 6;
    if (HAS("single precision")) third = (long long)((float)(x + y + 2) / 3);
    long long moves = larger((larger(x, y) + 1) / 2, third);
    return moves + (moves + x + y) % 2;
}

int main(void) {
    for (int cases = read_int(); cases--;) {
        long long x = read_number() - 1;
        printf("%lld\n", knight_moves(x, read_number() - 1));
    }
    return 0;
}
