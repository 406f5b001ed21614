#include "lib/rules/words/spell.h"

#include "base/text/quote.h"
#include "base/text/utf8.h"

/* Twice a spelling, so that hop_escape sees what has to be cut. */
enum { DRAFT_SIZE = 2 * sizeof(hop_spelling) };

static hop_spelling finish(const hop_buffer *draft) {
    hop_spelling spelling;
    hop_escape(spelling.text, sizeof spelling.text, draft->bytes, draft->size);
    return spelling;
}

static void add_character(hop_buffer *out, int64_t value) {
    char bytes[HOP_UTF8_LONGEST];
    hop_buffer_add_bytes(out, bytes,
                         hop_utf8_write((uint32_t)(value <= 9 ? value + '0' : value), bytes));
}

static void add_set(hop_buffer *out, const hop_rules *rules, hop_slice set) {
    const hop_value_range *ranges = rules->ranges + set.first;
    void (*add)(hop_buffer *, int64_t) = ranges->is_quoted ? add_character : hop_buffer_add_integer;
    const char *quote = ranges->is_quoted ? "\"" : "";
    hop_buffer_add(out, quote);
    for (uint32_t i = 0; i < set.count; i++) {
        add(out, ranges[i].low);
        if (ranges[i].high == ranges[i].low) continue;
        hop_buffer_add(out, ranges->is_quoted ? "-" : "..");
        add(out, ranges[i].high);
    }
    hop_buffer_add(out, quote);
}

/* Levels that nobody mistakes. An operator on bits is bracketed both within and without. */
typedef enum level { ON_BITS, CHOICE, LOGIC, COMPARISON, SUM, PRODUCT, PREFIX, WHOLE } level;

static level level_of(hop_op op) {
    if (op < HOP_OP_NEGATE) return WHOLE;
    if (op < HOP_OP_CHOOSE) return PREFIX;
    if (op == HOP_OP_CHOOSE) return CHOICE;
    if (op <= HOP_OP_OR) return LOGIC;
    if (op <= HOP_OP_REMAINDER) return PRODUCT;
    if (op <= HOP_OP_MINUS) return SUM;
    return op >= HOP_OP_BELOW && op <= HOP_OP_UNEQUAL ? COMPARISON : ON_BITS;
}

// NOLINTBEGIN(misc-no-recursion): hop_resolve holds the depth to HOP_MAX_NESTING

static void add_expression(hop_buffer *out, const hop_rules *rules, hop_expr expr);

static void add_operand(hop_buffer *out, const hop_rules *rules, const hop_node *node, int index) {
    hop_op op = rules->nodes[node->operands[index]].op;
    level outer = level_of(node->op), inner = level_of(op);
    bool chains = index == 0 && inner == outer && outer != CHOICE && outer != COMPARISON &&
                  (op == node->op || outer >= SUM);
    bool is_bare = chains || (outer == ON_BITS ? inner >= PREFIX : inner > outer);
    hop_buffer_add(out, is_bare ? "" : "(");
    add_expression(out, rules, node->operands[index]);
    hop_buffer_add(out, is_bare ? "" : ")");
}

static void add_list(hop_buffer *out, const hop_rules *rules, const hop_expr *list) {
    for (int i = 0; i < HOP_MOST_OPERANDS; i++) {
        if (i > 0 && list[i] && list[i - 1]) hop_buffer_add(out, ", ");
        if (list[i]) add_expression(out, rules, list[i]);
    }
}

static void add_expression(hop_buffer *out, const hop_rules *rules, hop_expr expr) {
    const hop_node *node = &rules->nodes[expr];
    level own = level_of(node->op);
    if (own >= PREFIX) hop_buffer_add_bytes(out, node->word.at, node->word.size);
    if (own == WHOLE) {
        if (!node->operands[0] && node->op != HOP_OP_COUNT) return;
        hop_buffer_add_char(out, '(');
        if (node->op == HOP_OP_COUNT) add_set(out, rules, node->set);
        add_list(out, rules, node->operands);
        hop_buffer_add_char(out, ')');
        return;
    }
    add_operand(out, rules, node, 0);
    for (int i = 1; i < HOP_MOST_OPERANDS && node->operands[i]; i++) {
        /* `x += E` is kept as a sum whose word is still "+=". */
        hop_span sign = i == 2 ? hop_span_of(":") : node->word;
        if (own != COMPARISON && sign.at[sign.size - 1] == '=') sign.size--;
        hop_buffer_printf(out, " %.*s ", (int)sign.size, sign.at);
        add_operand(out, rules, node, i);
    }
}

// NOLINTEND(misc-no-recursion)

hop_spelling hop_spell_address(const hop_rules *rules, hop_address address) {
    char room[DRAFT_SIZE];
    hop_buffer draft = hop_buffer_over(room, sizeof room);
    add_list(&draft, rules, (const hop_expr[]){address.layer, address.row, address.col});
    return finish(&draft);
}

hop_spelling hop_spell_expression(const hop_rules *rules, hop_expr expr) {
    return hop_spell_address(rules, (hop_address){.row = expr});
}

hop_spelling hop_spell_set(const hop_rules *rules, hop_slice set) {
    char room[DRAFT_SIZE];
    hop_buffer draft = hop_buffer_over(room, sizeof room);
    if (set.count > 0) add_set(&draft, rules, set);
    return finish(&draft);
}

hop_spelling hop_spell_cell(const hop_kind *kind) {
    char room[HOP_INTEGER_SIZE + 1];
    hop_buffer draft = hop_buffer_over(room, sizeof room);
    /* A caller's array may hold anything. */
    bool is_character = !kind->is_number && kind->value > 0 && kind->value <= 0x10ffff;
    (is_character ? add_character : hop_buffer_add_integer)(&draft, kind->value);
    return finish(&draft);
}

int64_t hop_line_of(const hop_rules *rules, hop_span word) {
    hop_error located = {.code = HOP_ERROR_RULES};
    hop_rules_blame(rules, word, HOP_INVALID, &located);
    return located.line;
}
