#include "judge/problem.h"

#include "base/arithmetic.h"
#include "base/text/utf8.h"
#include "lib/rules/parser.h"

void problem_free(problem *task) {
    if (!task) return;
    void *blocks[] = {task->id,     task->fields, task->inputs, task->promises,
                      task->prints, task->steps,  task->asks,   task->words};
    for (size_t i = 0; i < HOP_LENGTH_OF(blocks); i++) hop_free(NULL, blocks[i]);
    hop_rules_free(task->rules);
    hop_free(NULL, task);
}

const input_part *problem_grid(const problem *task) {
    for (uint32_t i = 0; i < task->input_count; i++)
        if (task->inputs[i].kind == INPUT_GRID) return &task->inputs[i];
    return NULL;
}

bool problem_has_rules(const problem *task) {
    return hop_rules_say(task->rules, HOP_VERB_MOVE) ||
           hop_rules_say(task->rules, HOP_VERB_MOVE_TO) ||
           hop_rules_say(task->rules, HOP_VERB_MOVE_STAY);
}

bool has_costs(const hop_rules *rules) {
    for (uint32_t i = 0; i < rules->statement_count; i++)
        if (rules->statements[i].cost) return true;
    return false;
}

double problem_seconds(const problem *task) {
    return task->millis ? (double)task->millis / 1000 : 2;
}

// NOLINTNEXTLINE(misc-no-recursion): at most HOP_MAX_NESTING deep
bool problem_names_field(const problem *task, hop_expr expr, uint32_t name) {
    const hop_node *node = &task->rules->nodes[expr];
    if (!expr || node->op == HOP_OP_FIELD) return expr && node->value == name;
    for (int i = 0; i < HOP_MOST_OPERANDS; i++)
        if (problem_names_field(task, node->operands[i], name)) return true;
    return node->op == HOP_OP_LET &&
           problem_names_field(task, task->rules->names[node->value].value, name);
}

bool problem_names_case_count(const problem *task) {
    const hop_rules *rules = task->rules;
    for (uint32_t i = 0; task->framing == FRAMING_COUNTED && i < rules->node_count; i++)
        if (rules->nodes[i].op == HOP_OP_FIELD && rules->nodes[i].value == task->case_count.name)
            return true;
    return false;
}

void add_unquoted(hop_buffer *out, hop_span string) {
    for (hop_span rest = hop_unquoted(string); rest.size > 0;) {
        char character[HOP_UTF8_LONGEST];
        hop_buffer_add_bytes(out, character, hop_utf8_write(hop_take_quoted(&rest), character));
    }
}

static const prose *nth(const problem *task, prose_kind kind, const char *language, size_t index) {
    for (uint32_t i = 0; i < task->word_count; i++) {
        const prose *it = &task->words[i];
        hop_span written_in = it->language.at ? it->language : hop_span_of("en");
        if (it->kind == kind && hop_span_is(written_in, language) && index-- == 0) return it;
    }
    return NULL;
}

const prose *problem_prose(const problem *task, prose_kind kind, const char *language,
                           size_t index) {
    return nth(task, kind, language && nth(task, kind, language, 0) ? language : "en", index);
}

bool problem_prints_route(const problem *task) {
    for (uint32_t i = 0; i < task->print_count; i++)
        if (task->prints[i].kind == PRINT_ROUTE || task->prints[i].kind == PRINT_MOVES) return true;
    return false;
}
