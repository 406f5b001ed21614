#include "judge/recital.h"

#include "base/text/utf8.h"
#include "lib/rules/parser.h"

hop_span recital_rest(recital *reading) {
    if (!reading->is_in_token) reading->rest = review_take(reading->look);
    reading->is_in_token = true;
    return reading->rest;
}

bool recite_gap(recital *reading) {
    bool is_whole = !reading->is_in_token || reading->rest.size == 0;
    reading->is_in_token = false;
    return is_whole ||
           review_fault(reading->look, VERDICT_FORMAT, "'%s' should end before '%s'",
                        quote_span(reading->look->last.text).text, quote_span(reading->rest).text);
}

static uint32_t take_character(hop_span *rest) {
    uint32_t code = 0;
    size_t length = rest->size > 0 ? hop_utf8_read(*rest, &code) : 0;
    *rest = hop_span_after(*rest, length);
    return length ? code : 0;
}

bool recite_literal(recital *reading, hop_span literal) {
    for (hop_span word = literal; literal.size > 0;) {
        uint32_t wanted = hop_take_quoted(&literal);
        if (wanted <= ' ') {
            if (!recite_gap(reading)) return false;
            word = literal;
            continue;
        }
        recital_rest(reading);
        if (take_character(&reading->rest) != wanted)
            return review_misprinted_word(reading->look, token_peek(hop_tokens_of(word)).text);
    }
    return true;
}

bool recite_value(recital *reading, hop_expr expr, int64_t *value) {
    review *look = reading->look;
    recital_rest(reading);
    if (!shows_as_character(look->oracle->task, expr))
        return take_plain_integer(&reading->rest, value) ||
               review_misprinted_count(look, reading->otherwise);
    uint32_t code = take_character(&reading->rest);
    *value = hop_value_of_character(code);
    if (code) return true;
    if (look->last.text.size == 0)
        return review_fault(look, VERDICT_FORMAT, "expected a character, but the output ends");
    return review_fault(look, VERDICT_FORMAT, "'%s' lacks a character",
                        quote_span(look->last.text).text);
}

typedef struct bookmark {
    hop_tokens output;
    hop_token last;
    hop_span rest;
} bookmark;

/* A name may be several words. */
static bool take_name(bookmark *at, hop_span name) {
    for (bool is_after_space = false; name.size > 0;) {
        uint32_t wanted = hop_take_quoted(&name);
        if (wanted > ' ' && is_after_space) {
            if (at->rest.size > 0) return false;
            at->last = token_next(&at->output);
            at->rest = at->last.text;
        }
        is_after_space = wanted <= ' ';
        if (!is_after_space && take_character(&at->rest) != wanted) return false;
    }
    return true;
}

const named_step *recite_step(recital *reading, bool fills_token) {
    review *look = reading->look;
    const problem *task = look->oracle->task;
    hop_span rest = recital_rest(reading);
    const named_step *best = NULL;
    bookmark end = {0};
    for (const named_step *it = task->steps; it < task->steps + task->step_count; it++) {
        bookmark at = {look->output, look->last, rest};
        if ((best && it->name.size <= best->name.size) || !take_name(&at, it->name) ||
            (fills_token && at.rest.size > 0))
            continue;
        best = it;
        end = at;
    }
    if (best) {
        look->output = end.output;
        look->last = end.last;
        reading->rest = end.rest;
    } else if (look->last.text.size == 0) {
        review_fault(look, VERDICT_FORMAT, "expected the name of a move, but the output ends");
    } else {
        review_fault(look, VERDICT_FORMAT, "expected the name of a move, but found '%s'",
                     quote_span(rest.size > 0 ? rest : look->last.text).text);
    }
    return best;
}
