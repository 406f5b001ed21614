#include "lib/huge/moves.h"

#include <stdlib.h>

#include "base/sort.h"

static int compare_steps(const void *a, const void *b) {
    return hop_step_compare(*(const hop_step *)a, *(const hop_step *)b);
}

static int compare_rules(const void *a, const void *b) {
    return hop_step_compare(((const hop_rule *)a)->step, ((const hop_rule *)b)->step);
}

static int64_t steps_along(int64_t side, int64_t step) {
    return step == 0 || side == HOP_UNLIMITED ? HOP_UNLIMITED : (side - 1) / hop_abs(step);
}

static int64_t steps_that_fit(const hop_moves *moves, hop_step step) {
    return hop_min(steps_along(moves->rows, step.row), steps_along(moves->cols, step.col));
}

bool hop_moves_init(hop_moves *moves, const hop_rule *rules, size_t count, int64_t rows,
                    int64_t cols, const hop_task *task) {
    moves->rows = rows;
    moves->cols = cols;
    if (!HOP_RESERVE(task, moves->rules, count)) return false;
    hop_rule *kept = moves->rules.at;
    size_t fitting = 0, different = 0;
    for (size_t i = 0; i < count; i++) {
        int64_t most = steps_that_fit(moves, rules[i].step);
        if (most == 0) continue;
        kept[fitting++] =
            (hop_rule){rules[i].step, rules[i].range < most ? rules[i].range : HOP_UNLIMITED, 0};
    }
    hop_sort(kept, fitting, sizeof *kept, compare_rules);
    for (size_t i = 0; i < fitting; i++) {
        if (different > 0 && hop_same_step(kept[different - 1].step, kept[i].step))
            kept[different - 1].range = hop_max(kept[different - 1].range, kept[i].range);
        else
            kept[different++] = kept[i];
    }
    moves->rules.count = different;
    return true;
}

int64_t hop_moves_reach(const hop_moves *moves, const hop_rule *rule) {
    return hop_min(rule->range, steps_that_fit(moves, rule->step));
}

int64_t hop_moves_range(const hop_moves *moves, hop_step step) {
    hop_rule key = {.step = step};
    const hop_rule *rule =
        bsearch(&key, moves->rules.at, moves->rules.count, sizeof key, compare_rules);
    return rule ? rule->range : 0;
}

bool hop_moves_allow(const hop_moves *moves, hop_step shift) {
    for (size_t i = 0; i < moves->rules.count; i++) {
        const hop_rule *rule = &moves->rules.at[i];
        if (!hop_wide_is_zero(hop_cross(rule->step, shift))) continue;
        int64_t along = rule->step.row ? shift.row : shift.col;
        int64_t step = rule->step.row ? rule->step.row : rule->step.col;
        if (along % step == 0 && along / step >= 1 && along / step <= rule->range) return true;
    }
    return false;
}

bool hop_steps_add(hop_step_list *list, hop_step step, int64_t reach, const hop_task *task) {
    for (int64_t times = 1; times <= reach; times++)
        if (!HOP_PUSH(task, *list, hop_step_times(step, times))) return false;
    return true;
}

void hop_steps_tidy(hop_step_list *list) {
    if (list->count == 0) return;
    hop_sort(list->at, list->count, sizeof *list->at, compare_steps);
    size_t different = 1;
    for (size_t i = 1; i < list->count; i++)
        if (!hop_same_step(list->at[different - 1], list->at[i]))
            list->at[different++] = list->at[i];
    list->count = different;
}

bool hop_moves_can_spell(const hop_moves *moves, const hop_rule *rule, int64_t *total) {
    int64_t reach = hop_moves_reach(moves, rule);
    if (reach == 1) return true;
    if (reach > HOP_MAX_LEAP / hop_step_length(rule->step) ||
        reach > HOP_MOST_LEAPS - HOP_MAX_RULES - *total)
        return false;
    *total += reach;
    return true;
}
