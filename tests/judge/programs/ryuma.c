/* atcoder-abc184c, by cases. */
#include <stdint.h>

#include "fault.h"

static bool on_diagonal(long long rows, long long cols) {
    if (HAS("overflow")) return (uint32_t)(rows * rows) == (uint32_t)(cols * cols);
    return rows == cols;
}

static int count_moves(long long rows, long long cols) {
    if (rows + cols == 0) return 0;
    if (rows + cols <= 3 || on_diagonal(rows, cols)) return 1;
    if (rows + cols <= 6 && !HAS("no two leaps")) return 2;
    return (rows + cols) % 2 == 0 || llabs(rows - cols) <= 3 ? 2 : 3;
}

int main(void) {
    long long ends[4];
    for (int i = 0; i < 4; i++) ends[i] = read_number();
    printf("%d\n", count_moves(llabs(ends[0] - ends[2]), llabs(ends[1] - ends[3])));
    return 0;
}
