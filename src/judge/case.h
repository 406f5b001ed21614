/* One case of any problem, and the list of them that makes an input. */
#ifndef HOP_JUDGE_CASE_H
#define HOP_JUDGE_CASE_H

#include "hoppath.h"

/* Squares are the library's, whatever the problem's notation. What a problem does not use is 0. */
typedef struct judge_case {
    int64_t rows, cols; /* on an open board, the greatest coordinate that the problem allows */
    hop_square from, to;
    hop_square *goals; /* in place of `to`, where there are many */
    size_t goal_count;
    int64_t parameter; /* chooses the piece */
    uint8_t *cells;    /* hop_cell values in reading order, where the input has a grid */
} judge_case;

/* A zeroed list is empty. */
typedef struct case_list {
    judge_case *at;
    size_t count, room;
} case_list;

static inline bool same_square(hop_square a, hop_square b) {
    return a.row == b.row && a.col == b.col;
}

static inline bool case_holds(const judge_case *one, hop_square square) {
    return square.row >= 0 && square.row < one->rows && square.col >= 0 && square.col < one->cols;
}

static inline size_t case_area(const judge_case *one) { return (size_t)(one->rows * one->cols); }

static inline size_t case_index(const judge_case *one, hop_square square) {
    return (size_t)(square.row * one->cols + square.col);
}

static inline hop_square case_square(const judge_case *one, int64_t index) {
    return (hop_square){index / one->cols, index % one->cols};
}

static inline int64_t case_side(const judge_case *one) {
    return one->rows > one->cols ? one->rows : one->cols;
}

size_t case_blocker_count(const judge_case *one);
judge_case case_copy(const judge_case *one);
void case_free(judge_case *one);
uint64_t case_fingerprint(const judge_case *one);

/* The list takes the case over. */
void case_list_add(case_list *list, judge_case one);

/* Adds copies of the cases of `from`, from `first` up to but not including `end`. */
void case_list_add_range(case_list *list, const case_list *from, size_t first, size_t end);

case_list case_list_copy(const case_list *list);
void case_list_free(case_list *list);
uint64_t case_list_fingerprint(const case_list *list);

#endif
