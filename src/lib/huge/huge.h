/* Exact answers on empty boards of any size, without visiting their squares. */
#ifndef HOP_HUGE_HUGE_H
#define HOP_HUGE_HUGE_H

#include "lib/core/context.h"
#include "lib/core/route.h"

typedef struct hop_huge hop_huge;

/* `rules` are plain leaps and rides, with no flags; there may be none, or repeats. They and
 * `context` must outlive the result. Sides are HOP_UNLIMITED on the plane. Tables are made by the
 * questions that need them. */
hop_status hop_huge_new(const hop_rule *rules, size_t rule_count, int64_t rows, int64_t cols,
                        hop_context *context, hop_huge **huge, hop_error *error);

/* Gives a new `huge` those tables of `former` that do not depend on the board, if the two have the
 * same leaps and context. `former` is then only to be freed. */
void hop_huge_inherit(hop_huge *huge, hop_huge *former);

void hop_huge_free(hop_huge *huge);

/* Starts and goals are on the board, and no start is a goal. `route` may be NULL; otherwise it is
 * begun and filled, but not finished. On HOP_LIMIT with HOP_ERROR_NO_METHOD the caller searches if
 * it can; so that is also the answer, given quickly, where a search would be the cheaper way.
 * Whether it is given never depends on earlier questions, or routes would too.
 * `error` is not NULL. */
hop_status hop_huge_solve(hop_huge *huge, hop_squares from, hop_squares to, int64_t max_moves,
                          int64_t *moves, hop_route_builder *route, hop_error *error);

#endif
