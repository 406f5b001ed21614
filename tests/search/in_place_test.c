/* The search in place counts waves in 32 bits. A map that would overflow them takes 8 GiB, so this
 * asks the kernel itself. */
#include "lib/search/fast/in_place.h"
#include "support/test.h"

static bool takes_a_row_of(int64_t squares) {
    int32_t map = 0;
    const hop_grid grid = {.rows = 1, .cols = squares};
    const hop_job job = {.grid = &grid, .distances = &map};
    return hop_in_place_suits(&(hop_queue){0}, &job);
}

TEST(the_longest_rows_are_left_to_the_queue) {
    assert_true(takes_a_row_of(HOP_MAX_SQUARES - 3));
    assert_false(takes_a_row_of(HOP_MAX_SQUARES - 2));
    assert_false(takes_a_row_of(HOP_MAX_SQUARES));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_longest_rows_are_left_to_the_queue)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
