#include "judge/case.h"

#include <stdlib.h>
#include <string.h>

#include "judge/keyset.h"
#include "judge/memory.h"

size_t case_blocker_count(const judge_case *one) {
    size_t count = 0, area = one->cells ? case_area(one) : 0;
    for (size_t i = 0; i < area; i++) count += one->cells[i] != HOP_CELL_FREE;
    return count;
}

judge_case case_copy(const judge_case *one) {
    judge_case copy = *one;
    copy.goals = must_copy(one->goals, one->goal_count, sizeof *one->goals);
    if (one->cells) copy.cells = must_copy(one->cells, case_area(one), 1);
    return copy;
}

void case_free(judge_case *one) {
    free(one->goals);
    free(one->cells);
    *one = (judge_case){0};
}

static uint64_t mix_pair(uint64_t key, int64_t first, int64_t second) {
    return key_mix(key_mix(key, (uint64_t)first), (uint64_t)second);
}

uint64_t case_fingerprint(const judge_case *one) {
    uint64_t key = mix_pair((uint64_t)one->parameter << 32, one->rows, one->cols);
    key = mix_pair(key, one->from.row, one->from.col);
    key = mix_pair(key, one->to.row, one->to.col);
    for (size_t i = 0; i < one->goal_count; i++)
        key = mix_pair(key, one->goals[i].row, one->goals[i].col);
    size_t area = one->cells ? case_area(one) : 0;
    for (size_t at = 0; at < area; at += sizeof key) {
        uint64_t word = 0;
        memcpy(&word, one->cells + at, area - at < sizeof word ? area - at : sizeof word);
        key = key_mix(key, word);
    }
    return key;
}

void case_list_add(case_list *list, judge_case one) {
    list->at = must_grow(list->at, &list->room, list->count + 1, sizeof one);
    list->at[list->count++] = one;
}

void case_list_add_range(case_list *list, const case_list *from, size_t first, size_t end) {
    for (size_t i = first; i < end && i < from->count; i++)
        case_list_add(list, case_copy(&from->at[i]));
}

case_list case_list_copy(const case_list *list) {
    case_list copy = {0};
    case_list_add_range(&copy, list, 0, list->count);
    return copy;
}

void case_list_free(case_list *list) {
    for (size_t i = 0; i < list->count; i++) case_free(&list->at[i]);
    free(list->at);
    *list = (case_list){0};
}

uint64_t case_list_fingerprint(const case_list *list) {
    uint64_t key = 0;
    for (size_t i = 0; i < list->count; i++) key = key_mix(key, case_fingerprint(&list->at[i]));
    return key;
}
