#include "lib/analysis/overlap.h"

#include "base/sort.h"

typedef struct heading {
    hop_step way; /* the step in lowest terms */
    int32_t rule;
} heading;

static int compare_headings(const void *left, const void *right) {
    const heading *a = left, *b = right;
    return hop_same_step(a->way, b->way) ? a->rule - b->rule : hop_step_compare(a->way, b->way);
}

/* A grasshopper gains nothing from a sweep: it has one landing a line. */
static bool is_worth_sweeping(const hop_rule *rule) {
    return rule->range > 1 && hop_rule_moves(rule) && !(rule->flags & HOP_RULE_GRASSHOPPER);
}

/* Of equal ranges, the shorter step lands on more of the line. */
static bool lands_more_often(const hop_rule *a, const hop_rule *b) {
    if (a->range != b->range) return a->range > b->range;
    return hop_abs(a->step.row) + hop_abs(a->step.col) <
           hop_abs(b->step.row) + hop_abs(b->step.col);
}

static void link_family(const hop_rule *rules, const heading *family, size_t count,
                        hop_overlap *overlaps) {
    int32_t swept = HOP_NO_RULE;
    for (size_t i = 0; i < count; i++) {
        const hop_rule *rule = &rules[family[i].rule];
        if (is_worth_sweeping(rule) &&
            (swept == HOP_NO_RULE || lands_more_often(rule, &rules[swept])))
            swept = family[i].rule;
    }
    for (size_t i = 0; i < count; i++)
        overlaps[family[i].rule] = (hop_overlap){i > 0 ? family[i - 1].rule : HOP_NO_RULE, swept};
}

hop_overlap *hop_find_overlaps(const hop_piece *piece, hop_budget *budget, hop_error *error) {
    size_t count = piece->rule_count;
    heading *headings = hop_alloc(budget, count, sizeof *headings, error);
    hop_overlap *overlaps = headings ? hop_alloc(budget, count, sizeof *overlaps, error) : NULL;
    if (overlaps) {
        for (size_t i = 0; i < count; i++) {
            hop_step step = piece->rules[i].step;
            int64_t factor = hop_max(1, hop_gcd(step.row, step.col));
            headings[i] = (heading){{step.row / factor, step.col / factor}, (int32_t)i};
        }
        hop_sort(headings, count, sizeof *headings, compare_headings);
        for (size_t first = 0, end = 0; first < count; first = end) {
            while (end < count && hop_same_step(headings[end].way, headings[first].way)) end++;
            link_family(piece->rules, headings + first, end - first, overlaps);
        }
    }
    hop_free(budget, headings);
    return overlaps;
}
