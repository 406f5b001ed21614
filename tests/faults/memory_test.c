/* A search keeps within its memory limit, and takes no more once it is warm. */
#include "faults/heap.h"
#include "faults/scenes.h"
#include "lib/piece/piece.h"
#include "support/test.h"

/* Not counted against the limit: a header a block, and the piece, board and search of the side
 * questions behind a reason. A piece has room for three notes. */
enum { UNCOUNTED_BYTES = 4096 + 3 * sizeof(hop_error) };

/* False once the limit is enough. */
static bool is_refused_at(const trial *tried, size_t limit) {
    hop_search *search = open_search(tried);
    size_t before = heap_now().bytes;
    heap_mend();
    hop_search_set_max_memory(search, limit);
    answer given = ask_trial(tried, search);
    if (heap_now().peak_bytes - before > limit + UNCOUNTED_BYTES)
        fail_trial(tried, "the limit was passed", limit, &given);
    bool refused = is_refusal(&given, HOP_LIMIT, HOP_ERROR_MEMORY) || given.is_unknown;
    if (!refused && !same_answer(&given, &tried->expected))
        fail_trial(tried, "neither the answer nor an error", limit, &given);
    hop_search_set_max_memory(search, SIZE_MAX);
    assert_usable(tried, search, limit);
    hop_search_free(search);
    return refused;
}

static size_t refusals;

static void raise_limit_until_enough(const trial *tried) {
    for (size_t limit = 0; is_refused_at(tried, limit); limit = 2 * limit + 500) {
        assert_true(limit < 1 << 28);
        refusals++;
    }
}

TEST(the_limit_is_kept) {
    for_each_quick_trial(raise_limit_until_enough);
    assert_true(refusals > 100);
}

static void ask_again(const trial *tried) {
    hop_search *search = open_search(tried);
    answer given = ask_trial(tried, search);
    size_t held = heap_now().bytes;
    heap_mend();
    for (size_t round = 0; round < 3; round++) assert_usable(tried, search, round);
    heap_counts counts = heap_now();
    hop_search_free(search);
    /* Side questions have searches of their own, which they give back. */
    bool asks_aside =
        tried->question == REASON ||
        (tried->question == MAP_TO &&
         !hop_piece_within(tried->piece, HOP_TRAITS_PLAIN | HOP_TRAIT_CAPTURE_DIFFERS));
    if (counts.bytes != held || (counts.requests > 0 && !asks_aside))
        fail_trial(tried, "a warm search allocated", counts.requests, &given);
}

TEST(a_warm_search_does_not_allocate) { for_each_quick_trial(ask_again); }

/* If giving memory back were ever miscounted, the same limit would come to hold less and less. */
static void change_boards_under_a_limit(const trial *tried) {
    hop_search *search = open_search(tried);
    size_t before = heap_now().bytes;
    heap_mend();
    assert_usable(tried, search, 0);
    hop_search_set_max_memory(search, 2 * (heap_now().peak_bytes - before));
    for (size_t round = 1; round <= 8; round++) {
        hop_search_set_board(search, tried->board);
        assert_usable(tried, search, round);
    }
    hop_search_free(search);
}

TEST(changing_boards_does_not_wear_the_limit_down) {
    for_each_quick_trial(change_boards_under_a_limit);
}

static bool fits(const trial *tried, size_t limit) {
    hop_search *search = open_search(tried);
    hop_search_set_max_memory(search, limit);
    answer given = ask_trial(tried, search);
    hop_search_free(search);
    return given.status == HOP_OK;
}

/* The limits rise until the large question is refused only at its last allocation. */
static void refuse_then_ask(const trial *tried) {
    hop_square far = {120, 61};
    hop_status status = HOP_LIMIT;
    for (size_t limit = 1 << 14; status == HOP_LIMIT; limit += limit / 12) {
        if (!fits(tried, limit)) continue;
        hop_search *search = open_search(tried);
        hop_search_set_max_memory(search, limit);
        status = ask(search, COUNT, hop_only(tried->starts), hop_only(&far)).status;
        if (status == HOP_LIMIT) assert_usable(tried, search, limit);
        hop_search_free(search);
    }
    assert_int_equal(status, HOP_OK);
}

TEST(a_refused_question_leaves_room_for_a_smaller_one) {
    static const scene plane = {"knight",
                                HOP_UNLIMITED,
                                HOP_UNLIMITED,
                                EMPTY,
                                {0, 0},
                                {30, 11},
                                ASKS(ROUTE) | ASKS(WAVES) | ASKS(COUNT),
                                .every_kernel = true};
    for_each_trial(&plane, 1, refuse_then_ask);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_limit_is_kept), cmocka_unit_test(a_warm_search_does_not_allocate),
        cmocka_unit_test(changing_boards_does_not_wear_the_limit_down),
        cmocka_unit_test(a_refused_question_leaves_room_for_a_smaller_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
