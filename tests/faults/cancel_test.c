/* Long work reports progress, stops when told to, and leaves the search usable. */
#include "faults/heap.h"
#include "faults/scenes.h"
#include "support/test.h"

#define FAR INT64_C(1000000000000)

/* Each is just long enough to report. */
static const scene long_scenes[] = {
    {"knight",
     600,
     700,
     STREWN,
     {1, 2},
     {598, 697},
     ASKS(ROUTE) | ASKS(HISTOGRAM),
     .every_kernel = true},
    {"queen", 600, 700, STREWN, {0, 0}, {599, 699}, ASKS(DISTANCE) | ASKS(MAP), .capture = true},
    {"knight",
     HOP_UNLIMITED,
     HOP_UNLIMITED,
     PLACED,
     {0, 0},
     {300, 7},
     .questions = ASKS(DISTANCE) | ASKS(WAVES)},
    {"wazir", 400, 500, EMPTY, {0, 0}, {399, 499}, .questions = ASKS(COUNT) | ASKS(EACH_ROUTE)},
    {"wazir", 300, 300, EMPTY, {0, 0}, {299, 299}, .questions = ASKS(RANGE)},
    {"R3", 400, 500, EMPTY, {0, 0}, {398, 497}, .questions = ASKS(COUNT)},
    {"knight", 600, 700, STREWN, {1, 2}, {598, 697}, ASKS(REASON), .cap = 3},
    {"gK3", 600, 700, STREWN, {0, 0}, {599, 699}, .questions = ASKS(REASON)},
    {"knight", 24, 25, STREWN, {0, 0}, {1, 2}, .questions = ASKS(REACH)},
    {"(14,5)", FAR, FAR, EMPTY, {0, 0}, {0, 1}, .questions = FORMULAS},
    {"(18,17)", 600, 600, EMPTY, {300, 300}, {300, 401}, .questions = ASKS(ROUTE)},
    {"(8,7)", 15, FAR, EMPTY, {0, 0}, {14, FAR - 1}, .questions = FORMULAS}};

typedef struct watcher {
    size_t reports, allowed;
    bool saw_bad_figures;
} watcher;

static bool watch(void *context, int64_t done, int64_t total) {
    watcher *seen = context;
    seen->saw_bad_figures |= done < 0 || (total != 0 && done > total);
    return seen->reports++ < seen->allowed;
}

/* Returns how many reports were made. */
static size_t cancel_after(const trial *tried, size_t allowed) {
    size_t blocks = heap_now().blocks;
    watcher seen = {.allowed = allowed};
    hop_search *search = open_search(tried);
    hop_search_set_progress(search, watch, &seen);
    answer given = ask_trial(tried, search);
    if (seen.saw_bad_figures) fail_trial(tried, "progress passed its total", allowed, &given);
    if (allowed == SIZE_MAX) {
        if (!same_answer(&given, &tried->expected))
            fail_trial(tried, "reports changed it", 0, &given);
    } else {
        if (!is_refusal(&given, HOP_CANCELLED, HOP_ERROR_CANCELLED) || seen.reports != allowed + 1)
            fail_trial(tried, "it did not stop", allowed, &given);
        hop_search_set_progress(search, NULL, NULL);
        assert_usable(tried, search, allowed);
    }
    hop_search_free(search);
    if (heap_now().blocks != blocks) fail_trial(tried, "a leak", allowed, &given);
    return seen.reports;
}

static void cancel_early_and_late(const trial *tried) {
    size_t reports = cancel_after(tried, SIZE_MAX);
    if (reports == 0) fail_trial(tried, "no progress was reported", 0, &tried->expected);
    cancel_after(tried, 0);
    if (reports > 2) cancel_after(tried, reports / 2);
    if (reports > 1) cancel_after(tried, reports - 1);
}

TEST(long_work_can_be_cancelled) {
    for_each_trial(long_scenes, COUNT_OF(long_scenes), cancel_early_and_late);
}

static bool take_all(void *context, const hop_route *route) {
    *(int64_t *)context += route->moves > 0;
    return true;
}

TEST(an_endless_listing_can_be_cancelled) {
    fixture opened = fixture_open(piece_of("wazir"), empty_board(100, 100));
    hop_square from = {0, 0}, to = {99, 99};
    watcher seen = {.allowed = 2};
    int64_t routes = 0;
    hop_search_set_progress(opened.search, watch, &seen);
    assert_int_equal(
        hop_each_route(opened.search, hop_only(&from), hop_only(&to), take_all, &routes, NULL),
        HOP_CANCELLED);
    assert_true(routes > 0);
    fixture_close(&opened);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(long_work_can_be_cancelled),
                                       cmocka_unit_test(an_endless_listing_can_be_cancelled)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
