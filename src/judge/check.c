#include "judge/check.h"

#include <inttypes.h>

#include "base/error.h"
#include "judge/review.h"

/* A missing line is believed once this many later ones fit, with no longer gap between them. */
enum { CONVINCING_LINES = 12, LONGEST_GAP = 64 };

typedef struct checker {
    solver *oracle;
    const case_list *cases;
    const answer_key *key;
    size_t count; /* of answers */
    hop_span output;
    bool shortest;
} checker;

const char *verdict_name(judge_verdict verdict) {
    static const char *const names[] = {HOP_TEXT("pass"),    HOP_TEXT("wrong"), HOP_TEXT("format"),
                                        HOP_TEXT("timeout"), HOP_TEXT("crash"), "undecided"};
    return names[verdict];
}

const char *checker_words(judge_verdict verdict) {
    switch (verdict) {
    case VERDICT_PASS: return HOP_TEXT("accepted");
    case VERDICT_WRONG: return HOP_TEXT("wrong answer");
    case VERDICT_FORMAT: return HOP_TEXT("wrong format");
    default: return HOP_TEXT("cannot judge");
    }
}

finding finding_of_error(const hop_error *error) {
    return (finding){VERDICT_UNDECIDED, hop_status_of(error->code),
                     .reason = hop_error_message(error)};
}

finding finding_of_no_memory(void) {
    return (finding){VERDICT_UNDECIDED, HOP_LIMIT, .reason = hop_message_of("out of memory")};
}

void say_finding(hop_buffer *out, const hop_language *language, const finding *found) {
    if (found->case_number) hop_say(out, language, "case %zu: ", found->case_number);
    if (found->line)
        hop_say(out, language, "line %zu, number %zu: ", found->line, found->place);
    else if (found->place)
        hop_say(out, language, "number %zu: ", found->place);
    hop_say_message(out, language, &found->reason);
    if (found->may_lack_line_break)
        hop_say(out, language, " (is the line break missing before the next answer?)");
}

static size_t count_lines(hop_span text) {
    size_t count = 0;
    hop_line line;
    for (hop_lines lines = hop_lines_of(text); hop_lines_next_filled(&lines, &line);) count++;
    return count;
}

static bool end_answer(solver *oracle, answer_key *key, size_t end) {
    size_t *starts = hop_grow(NULL, key->starts, key->count + 2, sizeof *starts, NULL);
    if (starts) key->starts = starts;
    if (!starts || key->text.failed) return solver_out_of_memory(oracle);
    starts[0] = 0;
    starts[++key->count] = end;
    return true;
}

bool answer_key_add(solver *oracle, answer_key *key) {
    return solver_answer(oracle, &key->text) && end_answer(oracle, key, key->text.size);
}

/* A program's output is parted into cases only if it has a line for each. */
static bool ask_reference(solver *oracle, const case_list *cases, answer_key *key) {
    if (!add_reference_output(oracle, cases, &key->text)) return false;
    hop_span text = hop_buffer_span(&key->text);
    hop_lines lines = hop_lines_of(text);
    hop_line line;
    bool is_parted = count_lines(text) == cases->count;
    while (is_parted && key->count + 1 < cases->count && hop_lines_next_filled(&lines, &line))
        if (!end_answer(oracle, key, (size_t)(lines.at - text.at))) return false;
    while (key->count < cases->count)
        if (!end_answer(oracle, key, text.size)) return false;
    key->is_unparted = !is_parted;
    return true;
}

bool answer_key_make(solver *oracle, const case_list *cases, answer_key *key) {
    *key = (answer_key){0};
    if (cases->failed) return solver_out_of_memory(oracle);
    if (solver_defers(oracle)) return ask_reference(oracle, cases, key);
    for (size_t i = 0; i < cases->count; i++) {
        solver_take(oracle, &cases->at[i], (int64_t)i + 1);
        if (!answer_key_add(oracle, key)) return false;
    }
    return true;
}

void answer_key_free(answer_key *key) {
    hop_buffer_free(&key->text);
    hop_free(NULL, key->starts);
    *key = (answer_key){0};
}

static hop_span right_answer(const checker *check, size_t index) {
    const size_t *start = &check->key->starts[index];
    return (hop_span){hop_buffer_text(&check->key->text) + start[0], start[1] - start[0]};
}

static bool review_case(const checker *check, size_t index, hop_tokens output, review *look) {
    look->oracle = check->oracle;
    look->shortest = check->shortest;
    look->is_alone = check->count == 1;
    look->is_last = index + 1 == check->count;
    look->output = output;
    look->right = hop_tokens_of(right_answer(check, index));
    look->last = (hop_token){.text = {output.at, 0}};
    look->may_be_shifted = false;
    look->found.verdict = VERDICT_PASS;
    solver_take(check->oracle, &check->cases->at[index], (int64_t)index + 1);
    return review_answer(look);
}

static finding misformatted(size_t index, hop_message reason) {
    return (finding){VERDICT_FORMAT, .reason = reason, .case_number = index + 1};
}

static finding blame_extra(size_t index, hop_token extra) {
    return misformatted(index,
                        hop_message_of("extra '%s' after the answer", quote_span(extra.text).text));
}

static hop_span rest_from(const checker *check, hop_token token) {
    return hop_span_after(check->output, (size_t)(token.text.at - check->output.at));
}

static bool line_answers(const checker *check, hop_line line, size_t index) {
    review look;
    return review_case(check, index, hop_tokens_of_line(line), &look) &&
           !token_peek(look.output).text.size;
}

/* Whether the lines of `rest` answer cases after `index`, in order, with some left out. */
static bool answers_later_cases(const checker *check, hop_span rest, size_t index) {
    size_t left = count_lines(rest), count = check->count;
    hop_lines lines = hop_lines_of(rest);
    hop_line line;
    for (int fitted = 0; fitted < CONVINCING_LINES && hop_lines_next_filled(&lines, &line);
         fitted++, left--) {
        size_t gap = 0;
        do {
            if (++index + left > count || ++gap > LONGEST_GAP) return false;
        } while (!line_answers(check, line, index));
    }
    return true;
}

/* Whether the faulty token ends with how the next answer starts, as in "A 30 A 1". */
static bool runs_into_next(const checker *check, size_t index, hop_span token) {
    if (index + 1 >= check->count || count_lines(check->output) >= check->count) return false;
    hop_span next = token_peek(hop_tokens_of(right_answer(check, index + 1))).text;
    for (hop_tokens right = hop_tokens_of(right_answer(check, index));;) {
        hop_span last = token_next(&right).text;
        if (token_peek(right).text.size) continue;
        return token.size >= last.size + next.size && !memcmp(token.at, last.at, last.size);
    }
}

/* The first line that has more or fewer numbers than its row of the table. */
static bool find_ragged_line(const checker *check, hop_message *reason) {
    hop_lines printed = hop_lines_of(check->output), right = hop_lines_of(right_answer(check, 0));
    hop_line lines[2];
    if (count_lines(check->output) != count_lines(right_answer(check, 0))) return false;
    while (hop_lines_next_filled(&printed, &lines[0]) && hop_lines_next_filled(&right, &lines[1])) {
        size_t counts[2] = {0, 0};
        for (int i = 0; i < 2; i++)
            for (hop_tokens at = hop_tokens_of_line(lines[i]); token_next(&at).text.size;)
                counts[i]++;
        if (counts[0] == counts[1]) continue;
        *reason = hop_message_of(
            HOP_PLURAL(counts[1], "line %" PRId64 " should have %zu number, but has %zu",
                       "line %" PRId64 " should have %zu numbers, but has %zu"),
            lines[0].number, counts[1], counts[0]);
        return true;
    }
    return false;
}

/* Case `index` failed as `look` says, starting at `first`, after an answer that ended on
 * `last_line`. The line breaks may show that the true fault is another. */
static finding explain(const checker *check, size_t index, const review *look, hop_token first,
                       int64_t last_line) {
    finding found = look->found;
    if (found.verdict == VERDICT_UNDECIDED) return found;
    size_t count = check->count;
    if (first.text.size && first.line == last_line && index > 0 &&
        count_lines(check->output) >= count)
        return blame_extra(index - 1, first);
    if (!first.text.size ||
        (first.line > last_line && answers_later_cases(check, rest_from(check, first), index)))
        return misformatted(index, hop_message_of("no answer"));

    if (found.verdict == VERDICT_FORMAT && count == 1 && found.line &&
        find_ragged_line(check, &found.reason))
        return misformatted(index, found.reason);
    if (count > 1 && found.verdict == VERDICT_FORMAT && look->last.line > first.line &&
        count_lines(check->output) == count)
        return misformatted(index, hop_message_of("its line ends before the answer does"));
    found.case_number = index + 1;
    found.may_lack_line_break = runs_into_next(check, index, look->last.text);
    return found;
}

static finding check_text(const checker *check) {
    hop_tokens output = hop_tokens_of(check->output);
    size_t count = check->count;
    int64_t last_line = 0;
    for (size_t index = 0; index < count; index++) {
        review look;
        if (review_case(check, index, output, &look)) {
            output = look.output;
            last_line = look.last.line;
            continue;
        }
        /* A token too many before or within a lone answer of fixed length shifts it. */
        hop_token extra = token_peek(look.output);
        if (count == 1 && look.may_be_shifted && look.found.verdict == VERDICT_WRONG &&
            extra.text.size) {
            review_fault(&look, VERDICT_FORMAT,
                         "the output is longer than the answer: '%s' is left over",
                         quote_span(extra.text).text);
        }
        return explain(check, index, &look, token_peek(output), last_line);
    }
    hop_token extra = token_next(&output);
    return extra.text.size ? blame_extra(count - 1, extra) : (finding){0};
}

finding check_output(solver *oracle, const case_list *cases, const answer_key *key, hop_span output,
                     bool shortest) {
    hop_text text;
    hop_error error;
    if (hop_text_decode(output.at, output.size, &text, &error) != HOP_OK) {
        finding found = finding_of_error(&error);
        if (error.code != HOP_ERROR_MEMORY) found.verdict = VERDICT_FORMAT;
        return found;
    }
    size_t count = key->is_unparted && key->count > 1 ? 1 : key->count;
    finding found = check_text(&(checker){oracle, cases, key, count, text.span, shortest});
    if (count < key->count) found.case_number = 0;
    hop_text_free(&text);
    return found;
}
