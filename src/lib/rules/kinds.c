/* What rules ask of a board, before there is one. */
#include "lib/rules/terrain.h"

static hop_cell cell_of_value(const hop_rules *rules, int64_t value, bool is_number) {
    bool is_gap = false;
    for (uint32_t i = 0; i < rules->statement_count; i++) {
        const hop_statement *statement = &rules->statements[i];
        if (!hop_set_holds(rules, statement->set, value)) continue;
        if (statement->verb == HOP_VERB_WALL) return HOP_CELL_BLOCKER;
        is_gap |= statement->verb == HOP_VERB_GAP;
    }
    if (is_gap) return HOP_CELL_GAP;
    if (is_number || (value != '#' && value != '~') || hop_rules_name_value(rules, value))
        return HOP_CELL_FREE;
    return value == '#' ? HOP_CELL_BLOCKER : HOP_CELL_GAP;
}

hop_kind hop_kind_of_value(const hop_rules *rules, int64_t value, bool is_number) {
    static const uint32_t roles[HOP_VERB_LINK + 1] = {
        [HOP_VERB_PORTAL] = HOP_ROLE_PORTAL, [HOP_VERB_CELL] = HOP_ROLE_RULED,
        [HOP_VERB_START] = HOP_ROLE_START,   [HOP_VERB_GOAL] = HOP_ROLE_GOAL,
        [HOP_VERB_KEYS] = HOP_ROLE_KEY,      [HOP_VERB_VISIT] = HOP_ROLE_VISIT,
        [HOP_VERB_HAZARD] = HOP_ROLE_HAZARD};
    hop_kind kind = {.value = value,
                     .cell = cell_of_value(rules, value, is_number),
                     .is_number = is_number || (value >= 0 && value <= 9)};
    for (uint32_t i = 0; i < rules->statement_count; i++) {
        const hop_statement *statement = &rules->statements[i];
        if (hop_set_holds(rules, statement->set, value)) kind.roles |= roles[statement->verb];
        if (statement->verb == HOP_VERB_KEYS && hop_set_holds(rules, statement->second_set, value))
            kind.roles |= HOP_ROLE_DOOR;
    }
    if (!is_number && value == 'S' && !hop_rules_say(rules, HOP_VERB_START))
        kind.roles |= HOP_ROLE_START;
    if (!is_number && value == 'G' && !hop_rules_say(rules, HOP_VERB_GOAL))
        kind.roles |= HOP_ROLE_GOAL;
    return kind;
}

static bool is_bare(const hop_statement *statement) {
    if (statement->uses & ~(uint32_t)HOP_USES_SIZE) return false;
    if (statement->verb == HOP_VERB_MOVE) return !statement->slides;
    return (statement->verb == HOP_VERB_START || statement->verb == HOP_VERB_GOAL) &&
           statement->square.row && !statement->condition;
}

bool hop_rules_are_bare(const hop_rules *rules) {
    if (rules->var_count > 0 || rules->wraps_rows || rules->wraps_cols || rules->has_layers ||
        rules->corners != HOP_CORNERS_ANY || (rules->uses & HOP_USES_CELLS))
        return false;
    int moves = 0;
    bool bends = false;
    for (uint32_t i = 0; i < rules->statement_count; i++) {
        const hop_statement *statement = &rules->statements[i];
        if (statement->cost || !is_bare(statement)) return false;
        moves += statement->verb == HOP_VERB_MOVE;
        bends |= statement->gait.count > 0 && statement->gait.strides[0].bent;
    }
    /* A bent piece cannot be joined with another into one. */
    return !bends || moves == 1;
}

hop_place hop_margin_for(const hop_rules *rules) {
    hop_place margin = {0, 1, 1};
    for (uint32_t i = 0; i < rules->statement_count; i++) {
        const hop_gait *gait = &rules->statements[i].gait;
        for (size_t j = 0; j < gait->count; j++) {
            const hop_stride *stride = &gait->strides[j];
            if (hop_max(hop_step_length(stride->rule.step), hop_abs(stride->layer)) >
                HOP_WIDEST_MARGIN)
                continue;
            margin.layer = hop_max(margin.layer, hop_abs(stride->layer));
            margin.row = hop_max(margin.row, hop_abs(stride->rule.step.row));
            margin.col = hop_max(margin.col, hop_abs(stride->rule.step.col));
        }
    }
    return margin;
}
