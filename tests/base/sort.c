#include "base/sort.h"

#include <stdlib.h>
#include <string.h>

#include "support/samples.h"
#include "support/test.h"

/* Not a whole number of words. */
enum { SIZE = 11, MOST = 2000 };

static size_t comparisons;

static int compare(const void *left, const void *right) {
    comparisons++;
    return memcmp(left, right, SIZE);
}

TEST(it_agrees_with_qsort_in_n_log_n) {
    static unsigned char items[MOST][SIZE], expected[MOST][SIZE];
    uint64_t random = 1;
    for (size_t count = 0; count <= MOST; count += 1 + count / 8)
        for (int shape = 0; shape < 5; shape++) {
            for (size_t i = 0; i < count; i++) {
                size_t keys[] = {(size_t)random_between(&random, 0, 9999), i % 3, i, count - i,
                                 i < count / 2 ? i : count - i};
                memset(items[i], (int)(keys[shape] & 255), SIZE);
                items[i][0] = (unsigned char)(keys[shape] >> 8);
            }
            qsort(memcpy(expected, items, sizeof items), count, SIZE, compare);
            comparisons = 0;
            hop_sort(items, count, SIZE, compare);
            assert_memory_equal(items, expected, sizeof items);
            assert_true(comparisons <= 50 * count);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_agrees_with_qsort_in_n_log_n)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
