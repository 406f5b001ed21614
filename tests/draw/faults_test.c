/* Writes and allocations that fail, at every point of every back end. */
#include "faults/heap.h"
#include "stage.h"

static back_end *const back_ends[] = {draw_plain_text, draw_svg, draw_png};

/* Large enough that a map's table takes several writes. */
static const example question = {"rook", 3, 700, {0, 0}, {2, 3}, HOP_SQUARE_FROM_ZERO};
static const example small = {"xiangqi-cannon", 2, 3, {0, 0}, {1, 2}, HOP_SQUARE_FROM_ZERO};

typedef struct disk {
    size_t writes, granted;
} disk;

static bool write_until_full(void *context, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    disk *to = context;
    return ++to->writes <= to->granted;
}

static void fail_each_write(back_end *draw, const draw_scene *scene) {
    disk roomy = {0, SIZE_MAX};
    size_t blocks = heap_now().blocks;
    assert_int_equal(draw(scene, (draw_sink){write_until_full, &roomy}), DRAW_OK);
    assert_true(roomy.writes > 0);
    for (size_t granted = 0; granted < roomy.writes; granted++) {
        disk full = {0, granted};
        assert_int_equal(draw(scene, (draw_sink){write_until_full, &full}), DRAW_WRITE_FAILED);
        assert_int_equal(full.writes, granted + 1);
        assert_int_equal(heap_now().blocks, blocks);
    }
}

TEST(a_failed_write_is_reported_and_is_the_last) {
    stage set = stage_of(&question, DRAW_MAP);
    for (size_t i = 0; i < COUNT_OF(back_ends); i++) fail_each_write(back_ends[i], &set.scene);
    stage_close(&set);
}

TEST(a_file_that_takes_nothing_is_a_failed_write) {
    FILE *file = fopen("/dev/null", "r");
    assert_non_null(file);
    stage set = stage_of(&small, DRAW_ROUTE);
    for (size_t i = 0; i < COUNT_OF(back_ends); i++)
        assert_int_equal(back_ends[i](&set.scene, draw_to_file(file)), DRAW_WRITE_FAILED);
    stage_close(&set);
    fclose(file);
}

static void fail_each_allocation(back_end *draw, const draw_scene *scene) {
    size_t blocks = heap_now().blocks;
    for (size_t granted = 0;; granted++) {
        disk roomy = {0, SIZE_MAX};
        heap_fail(granted, false);
        draw_status status = draw(scene, (draw_sink){write_until_full, &roomy});
        heap_counts after = heap_now();
        heap_mend();
        assert_int_equal(after.blocks, blocks);
        assert_int_equal(status, after.refusals ? DRAW_NO_MEMORY : DRAW_OK);
        if (status != DRAW_OK) continue;
        assert_true(granted > 0);
        return;
    }
}

TEST(a_failed_allocation_is_reported_and_leaks_nothing) {
    for (draw_kind kind = DRAW_ROUTE; kind <= DRAW_PIECE; kind++) {
        stage set = stage_of(&small, kind);
        for (size_t i = 0; i < COUNT_OF(back_ends); i++)
            fail_each_allocation(back_ends[i], &set.scene);
        stage_close(&set);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_write_is_reported_and_is_the_last),
        cmocka_unit_test(a_file_that_takes_nothing_is_a_failed_write),
        cmocka_unit_test(a_failed_allocation_is_reported_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
