#include "lib/huge/order.h"

#include <string.h>

#include "lib/huge/writer.h"

enum { MIDDLE_PHASE = HOP_PHASES / 2, SPARE_TRIES = 256 };

/* ---- Room on the board ---- */

static uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }
static uint64_t span(int64_t low, int64_t high) { return (uint64_t)high - (uint64_t)low; }

static uint64_t times_along(int64_t low, int64_t at, int64_t high, int64_t step) {
    if (step == 0) return UINT64_MAX;
    return (step < 0 ? span(low, at) : span(at, high)) / (uint64_t)hop_abs(step);
}

static uint64_t times_that_fit(const hop_box *board, hop_square at, hop_step step) {
    return least(times_along(board->low.row, at.row, board->high.row, step.row),
                 times_along(board->low.col, at.col, board->high.col, step.col));
}

static bool ends_within(int64_t low, int64_t at, int64_t high, int64_t step, int64_t count) {
    hop_wide end = hop_wide_add(hop_widen(at), hop_wide_product(step, count));
    return hop_wide_fits(end) && hop_narrow(end) >= low && hop_narrow(end) <= high;
}

static bool fits(const hop_box *board, hop_square at, hop_step step, int64_t count) {
    return ends_within(board->low.row, at.row, board->high.row, step.row, count) &&
           ends_within(board->low.col, at.col, board->high.col, step.col, count);
}

/* How far a square is from the nearest corner, and from the nearest wall. */
typedef struct clearance {
    uint64_t corner, wall;
} clearance;

static clearance clearance_at(const hop_box *board, hop_square at) {
    uint64_t rows = least(span(board->low.row, at.row), span(at.row, board->high.row));
    uint64_t cols = least(span(board->low.col, at.col), span(at.col, board->high.col));
    return rows > cols ? (clearance){rows, cols} : (clearance){cols, rows};
}

static bool is_clearer(clearance a, clearance b) {
    return a.corner != b.corner ? a.corner > b.corner : a.wall > b.wall;
}

/* ---- Whole legs ---- */

static bool fill_pool(hop_order *order, const hop_recipe *recipe, const int64_t repeats[2],
                      const hop_task *task) {
    if (!HOP_RESERVE(task, order->pool, recipe->extras.count + 2)) return false;
    order->pool.count = 0;
    for (int i = 0; i < 2; i++)
        if (repeats[i] > 0)
            order->pool.at[order->pool.count++].leg = (hop_leg){recipe->main[i], repeats[i]};
    for (size_t i = 0; i < recipe->extras.count; i++)
        order->pool.at[order->pool.count++].leg = recipe->extras.at[i];
    return true;
}

static void swap_legs(hop_pending *a, hop_pending *b) {
    hop_leg kept = a->leg;
    a->leg = b->leg;
    b->leg = kept;
}

/* Sorts the pool so that each leg fits whole, backtracking for a while. */
static bool sort_whole_legs(hop_order *order, hop_square at) {
    hop_pending *pool = order->pool.at;
    size_t count = order->pool.count, placed = 0, next = 0;
    for (size_t tries = SPARE_TRIES + 4 * count; placed < count; tries--) {
        if (tries == 0 || (next == count && placed == 0)) return false;
        if (next == count) {
            placed--;
            at = hop_square_after(at, pool[placed].leg.step, -pool[placed].leg.count);
            swap_legs(&pool[placed], &pool[pool[placed].choice]);
            next = pool[placed].choice + 1;
        } else if (fits(&order->board, at, pool[next].leg.step, pool[next].leg.count)) {
            at = hop_square_after(at, pool[next].leg.step, pool[next].leg.count);
            swap_legs(&pool[placed], &pool[next]);
            pool[placed].choice = next;
            next = ++placed;
        } else {
            next++;
        }
    }
    return true;
}

static hop_status play_whole_legs(hop_order *order, hop_square from, const hop_task *task) {
    if (!sort_whole_legs(order, from)) return HOP_UNREACHABLE;
    order->phases[MIDDLE_PHASE] = (hop_phase){order->legs.count, order->pool.count, 1, false};
    for (size_t i = 0; i < order->pool.count; i++)
        if (!HOP_PUSH(task, order->legs, order->pool.at[i].leg)) return HOP_LIMIT;
    return HOP_OK;
}

/* ---- Greedy play ---- */

/* One end of the route being planned. From the goal, `sign` is -1 and moves are undone. */
typedef struct cursor {
    hop_square at;
    int64_t sign;
    hop_box visited;
} cursor;

static void advance(cursor *end, hop_step step, int64_t count) {
    hop_square at = end->at = hop_square_after(end->at, step, count);
    hop_box *box = &end->visited;
    *box = (hop_box){{hop_min(box->low.row, at.row), hop_min(box->low.col, at.col)},
                     {hop_max(box->high.row, at.row), hop_max(box->high.col, at.col)}};
}

/* The leg whose next move ends farthest from a corner, or NULL if none fits. */
static hop_leg *clearest_leg(const hop_box *board, hop_pending *pool, size_t count,
                             const cursor *end) {
    hop_leg *best = NULL;
    clearance most = {0, 0};
    for (size_t i = 0; i < count; i++) {
        hop_leg *leg = &pool[i].leg;
        if (leg->count == 0 || !fits(board, end->at, leg->step, end->sign)) continue;
        clearance room = clearance_at(board, hop_square_after(end->at, leg->step, end->sign));
        if (best && !is_clearer(room, most)) continue;
        best = leg;
        most = room;
    }
    return best;
}

/* Uses up `pool`, moving *end and making *phase only if it all fits. */
static hop_status play_greedily(hop_order *order, hop_pending *pool, size_t count, cursor *end,
                                hop_phase *phase, hop_task *task) {
    size_t first = order->legs.count;
    cursor moved = {end->at, end->sign, {end->at, end->at}};
    for (hop_leg *leg; (leg = clearest_leg(&order->board, pool, count, &moved)) != NULL;) {
        hop_step step = hop_step_times(leg->step, moved.sign);
        /* Many moves at once, but never more than half way to a corner. */
        uint64_t safe =
            clearance_at(&order->board, moved.at).corner / 2 / (uint64_t)hop_step_length(step);
        safe = safe > 1 ? least(safe, times_that_fit(&order->board, moved.at, step)) : 1;
        hop_leg played = {leg->step, (int64_t)least(safe, (uint64_t)leg->count)};
        leg->count -= played.count;
        advance(&moved, step, played.count);
        if (order->legs.count > first &&
            hop_same_step(order->legs.at[order->legs.count - 1].step, played.step))
            order->legs.at[order->legs.count - 1].count += played.count;
        else if (!HOP_PUSH(task, order->legs, played))
            return HOP_LIMIT;
        hop_status status = hop_task_spend(task, 8 + (int64_t)count);
        if (status != HOP_OK) return status;
    }
    for (size_t i = 0; i < count; i++) {
        if (pool[i].leg.count == 0) continue;
        order->legs.count = first;
        return HOP_UNREACHABLE;
    }
    *phase = (hop_phase){first, order->legs.count - first, 1, end->sign < 0};
    *end = moved;
    return HOP_OK;
}

/* ---- Blocks ---- */

/* A few of each main move, to be repeated. */
typedef struct block {
    int64_t share[2], repeats;
} block;

/* The block in which two moves cancel along one axis, if they can. */
static size_t add_cancelling(block *blocks, size_t count, int64_t first, int64_t second) {
    if (hop_sign(first) * hop_sign(second) >= 0) return count;
    int64_t common = hop_gcd(first, second);
    blocks[count] = (block){{hop_abs(second) / common, hop_abs(first) / common}, 0};
    return count + 1;
}

static int64_t block_cross(const block *a, const block *b) {
    return a->share[0] * b->share[1] - a->share[1] * b->share[0];
}

static hop_wide cross_with_repeats(const block *a, const hop_wide repeats[2]) {
    return hop_wide_subtract(hop_wide_times(repeats[1], a->share[0]),
                             hop_wide_times(repeats[0], a->share[1]));
}

/* The axes cut the cone of the main moves into parts. The two blocks that bound the part where
 * the moves lead both head that way along each axis, so repeating them cannot overshoot. */
static bool choose_blocks(const hop_recipe *recipe, block chosen[2], int64_t left_over[2]) {
    block blocks[4] = {{{1, 0}, 0}};
    size_t count = 1, at = 1;
    if (!hop_wide_is_zero(recipe->repeats[0]) && !hop_wide_is_zero(recipe->repeats[1])) {
        count = add_cancelling(blocks, count, recipe->main[0].row, recipe->main[1].row);
        count = add_cancelling(blocks, count, recipe->main[0].col, recipe->main[1].col);
    }
    if (count == 3 && block_cross(&blocks[1], &blocks[2]) < 0) {
        blocks[3] = blocks[1];
        blocks[1] = blocks[2];
        blocks[2] = blocks[3];
    }
    blocks[count] = (block){{0, 1}, 0};
    while (at < count && !hop_wide_is_negative(cross_with_repeats(&blocks[at], recipe->repeats)))
        at++;
    chosen[0] = blocks[at - 1];
    chosen[1] = blocks[at];
    hop_wide left[2] = {recipe->repeats[0], recipe->repeats[1]};
    for (int i = 0; i < 2; i++) {
        int64_t unused;
        hop_wide scaled = cross_with_repeats(&chosen[1 - i], recipe->repeats);
        hop_wide repeats = hop_wide_divide(hop_wide_times(scaled, i == 0 ? -1 : 1),
                                           block_cross(&chosen[0], &chosen[1]), &unused);
        if (!hop_wide_fits(repeats)) return false;
        chosen[i].repeats = hop_narrow(repeats);
        for (int j = 0; j < 2; j++)
            left[j] = hop_wide_subtract(left[j], hop_wide_times(repeats, chosen[i].share[j]));
    }
    for (int i = 0; i < 2; i++) left_over[i] = hop_narrow(left[i]);
    return true;
}

/* Orders a block once, and plays it up to `most` times, for as long as that order fits. */
static hop_status play_block(hop_order *order, const hop_recipe *recipe, block *played,
                             int64_t most, cursor *end, hop_phase *phase, hop_task *task) {
    hop_pending pool[2] = {{{recipe->main[0], played->share[0]}, 0},
                           {{recipe->main[1], played->share[1]}, 0}};
    hop_square start = end->at;
    hop_status status = play_greedily(order, pool, 2, end, phase, task);
    if (status != HOP_OK) return status == HOP_UNREACHABLE ? HOP_OK : status;
    hop_step shift = hop_step_between(start, end->at);
    uint64_t more = least(times_that_fit(&order->board, end->visited.low, shift),
                          times_that_fit(&order->board, end->visited.high, shift));
    phase->repeat += (int64_t)least(more, (uint64_t)most - 1);
    end->at = hop_square_after(start, shift, phase->repeat);
    played->repeats -= phase->repeat;
    return HOP_OK;
}

/* Plays half of each block's repeats from the start, or the rest from the goal. The first block
 * has a second chance, as the other may lead out of a corner. */
static hop_status play_blocks(hop_order *order, const hop_recipe *recipe, block blocks[2],
                              cursor *end, hop_task *task) {
    int64_t kept[2] = {0, 0};
    for (int i = 0; i < 2 && end->sign > 0; i++) kept[i] = blocks[i].repeats / 2;
    hop_status status = HOP_OK;
    for (int turn = 0; status == HOP_OK && turn < MIDDLE_PHASE; turn++) {
        hop_phase *phase = &order->phases[end->sign > 0 ? turn : HOP_PHASES - 1 - turn];
        int64_t most = blocks[turn % 2].repeats - kept[turn % 2];
        if (most > 0) status = play_block(order, recipe, &blocks[turn % 2], most, end, phase, task);
    }
    return status;
}

/* Adds the repeats that did not fit to what is left over. A wall can stop only as many as undo
 * the other moves; more than that were stuck in a corner, and give false. */
static bool return_repeats(const hop_recipe *recipe, const block blocks[2], int64_t left_over[2]) {
    hop_wide stray = hop_widen(0);
    for (size_t i = 0; i < recipe->extras.count; i++) {
        const hop_leg *leg = &recipe->extras.at[i];
        stray = hop_wide_add(stray, hop_wide_product(leg->count, hop_step_length(leg->step)));
    }
    for (int i = 0; i < 2; i++)
        stray = hop_wide_add(stray, hop_wide_product(4 * (blocks[0].share[i] + blocks[1].share[i]),
                                                     hop_step_length(recipe->main[i])));
    for (int i = 0; i < 2; i++) {
        if (hop_wide_less(stray, hop_widen(blocks[i].repeats))) return false;
        for (int j = 0; j < 2; j++) {
            hop_wide total = hop_wide_add(hop_widen(left_over[j]),
                                          hop_wide_product(blocks[i].repeats, blocks[i].share[j]));
            if (!hop_wide_fits(total)) return false;
            left_over[j] = hop_narrow(total);
        }
    }
    return true;
}

/* The bounded remainder goes in the middle, as far from both ends' corners as can be. */
static hop_status play_in_blocks(hop_order *order, const hop_recipe *recipe, cursor ends[2],
                                 hop_task *task) {
    block blocks[2];
    int64_t left_over[2];
    if (!choose_blocks(recipe, blocks, left_over)) return HOP_UNREACHABLE;
    for (int i = 0; i < 2; i++) {
        hop_status status = play_blocks(order, recipe, blocks, &ends[i], task);
        if (status != HOP_OK) return status;
    }
    if (!return_repeats(recipe, blocks, left_over)) return HOP_UNREACHABLE;
    if (!fill_pool(order, recipe, left_over, task)) return HOP_LIMIT;
    hop_status status = play_whole_legs(order, ends[0].at, task);
    for (int i = 0; i < 2 && status == HOP_UNREACHABLE; i++) {
        if (!fill_pool(order, recipe, left_over, task)) return HOP_LIMIT;
        status = play_greedily(order, order->pool.at, order->pool.count, &ends[i],
                               &order->phases[MIDDLE_PHASE], task);
    }
    return status;
}

bool hop_order_reserve(hop_order *order, const hop_task *task) {
    return HOP_RESERVE(task, order->pool, 1) && HOP_RESERVE(task, order->legs, 1);
}

hop_status hop_order_find(hop_order *order, const hop_recipe *recipe, hop_square from,
                          hop_square to, hop_task *task) {
    memset(order->phases, 0, sizeof order->phases);
    order->legs.count = 0;
    if (hop_wide_fits(recipe->repeats[0]) && hop_wide_fits(recipe->repeats[1])) {
        int64_t repeats[2] = {hop_narrow(recipe->repeats[0]), hop_narrow(recipe->repeats[1])};
        if (!fill_pool(order, recipe, repeats, task)) return HOP_LIMIT;
        hop_status status = play_whole_legs(order, from, task);
        if (status != HOP_UNREACHABLE) return status;
    }
    cursor ends[2] = {{.at = from, .sign = 1}, {.at = to, .sign = -1}};
    return play_in_blocks(order, recipe, ends, task);
}

void hop_order_write(const hop_order *order, hop_writer *writer) {
    for (const hop_phase *phase = order->phases; phase < order->phases + HOP_PHASES; phase++) {
        if (phase->repeat > 1) hop_writer_open_block(writer);
        for (size_t i = 0; i < phase->count; i++) {
            size_t at = phase->first + (phase->is_reversed ? phase->count - 1 - i : i);
            hop_writer_put(writer, order->legs.at[at].step, order->legs.at[at].count);
        }
        if (phase->repeat > 1) hop_writer_close_block(writer, phase->repeat);
    }
}

void hop_order_release(hop_order *order, hop_budget *budget) {
    hop_free(budget, order->pool.at);
    hop_free(budget, order->legs.at);
}
