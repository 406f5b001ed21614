/* Puts a recipe's moves in an order that stays on the board, at a cost that does not grow with
 * their number. Unless the board is thin, it can fail only near a corner. */
#ifndef HOP_HUGE_ORDER_H
#define HOP_HUGE_ORDER_H

#include "lib/huge/cone.h"

/* Some legs in a row, played `repeat` times over. */
typedef struct hop_phase {
    size_t first, count;
    int64_t repeat;
    bool is_reversed; /* it was planned from its end, so its legs are listed last first */
} hop_phase;

/* A leg that waits for its place. */
typedef struct hop_pending {
    hop_leg leg;
    size_t choice; /* which leg was swapped into this place */
} hop_pending;

enum { HOP_PHASES = 7 };

/* Set `board`, and zero the rest. */
typedef struct hop_order {
    hop_box board;
    HOP_LIST(hop_pending) pool;
    HOP_LIST(hop_leg) legs;
    hop_phase phases[HOP_PHASES];
} hop_order;

/* Takes the memory that most questions need; false means HOP_LIMIT. */
bool hop_order_reserve(hop_order *order, const hop_task *task);

/* HOP_UNREACHABLE says only that no order was found. */
hop_status hop_order_find(hop_order *order, const hop_recipe *recipe, hop_square from,
                          hop_square to, hop_task *task);

/* Writes the order last found. */
void hop_order_write(const hop_order *order, hop_writer *writer);

void hop_order_release(hop_order *order, hop_budget *budget);

#endif
