/* Declines every question for the formulas, unless lib/huge is linked in. */
#include "lib/huge/huge.h"

__attribute__((weak)) hop_status hop_huge_new(const hop_rule *rules, size_t rule_count,
                                              int64_t rows, int64_t cols, hop_context *context,
                                              hop_huge **huge, hop_error *error) {
    (void)rules, (void)rule_count, (void)rows, (void)cols, (void)context, (void)huge;
    return HOP_FAIL(error, HOP_ERROR_NO_METHOD, "there is no formula");
}

__attribute__((weak)) void hop_huge_free(hop_huge *huge) { (void)huge; }

__attribute__((weak)) hop_status hop_huge_solve(hop_huge *huge, hop_squares from, hop_squares to,
                                                int64_t max_moves, int64_t *moves,
                                                hop_route_builder *route, hop_error *error) {
    (void)huge, (void)from, (void)to, (void)max_moves, (void)moves, (void)route;
    return HOP_FAIL(error, HOP_ERROR_NO_METHOD, "there is no formula");
}
