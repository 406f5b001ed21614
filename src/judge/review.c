#include "judge/review.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "judge/write.h"

/* ---- Faults ---------------------------------------------------------------------------------- */

bool review_wrong(review *look, const char *format, ...) {
    look->verdict = VERDICT_WRONG;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(look->reason, sizeof look->reason, format, arguments);
    va_end(arguments);
    return false;
}

/* The last token is not `wanted`, or is missing. */
static bool misprint(review *look, const char *wanted) {
    if (look->last.text.size)
        review_wrong(look, "expected %s, but found '%s'", wanted, quote_span(look->last.text).text);
    else
        review_wrong(look, "expected %s, but the output ends", wanted);
    look->verdict = VERDICT_FORMAT;
    return false;
}

static bool misprinted_count(review *look) {
    char wanted[64] = "a number";
    const char *word = look->oracle->task->impossible;
    if (word) snprintf(wanted, sizeof wanted, "a number or '%s'", word);
    return misprint(look, wanted);
}

/* ---- Tokens ---------------------------------------------------------------------------------- */

static hop_span take(review *look) {
    look->last = token_next(&look->output);
    return look->last.text;
}

bool is_plain_integer(hop_span text) {
    bool negative = hop_take(&text, '-');
    if (!text.size || (*text.at == '0' && (negative || text.size > 1))) return false;
    for (size_t i = 0; i < text.size; i++)
        if (!hop_is_digit(text.at[i])) return false;
    return true;
}

static bool says_impossible(const review *look, hop_span text) {
    return spans_equal(text, hop_span_of(problem_impossible(look->oracle->task)));
}

static bool is_count(const review *look, hop_span text) {
    return is_plain_integer(text) || says_impossible(look, text);
}

static bool is_chess_square(hop_span text) {
    return text.size > 1 && *text.at >= 'a' && *text.at <= 'z' &&
           is_plain_integer(hop_span_after(text, 1));
}

/* Whether a token that differs from the right one is at least of its kind. */
static bool well_formed(review *look, hop_span printed, hop_span right) {
    if (is_count(look, right)) return is_count(look, printed) || misprinted_count(look);
    if (is_chess_square(right)) return is_chess_square(printed) || misprint(look, "a square");
    char wanted[112];
    snprintf(wanted, sizeof wanted, "'%s'", quote_span(right).text);
    return misprint(look, wanted);
}

/* Says where in an answer of many numbers the fault lies. */
static void place_fault(review *look, hop_token right, size_t place) {
    char reason[sizeof look->reason - 64];
    snprintf(reason, sizeof reason, "%.*s", (int)sizeof reason - 1, look->reason);
    if (look->oracle->task->ends == ENDS_NONE)
        snprintf(look->reason, sizeof look->reason, "line %" PRId64 ", number %zu: %s", right.line,
                 place, reason);
    else if (look->oracle->task->framing == FRAMING_ONE_CASE)
        snprintf(look->reason, sizeof look->reason, "number %zu: %s", place, reason);
}

/* A missing token shifts all that follow, so the form is judged to the end before any value. */
bool review_tokens(review *look) {
    hop_token right, faulty = {0};
    size_t count = 0, place = 0, faulty_place = 0;
    for (int64_t line = 0; look->verdict != VERDICT_FORMAT && hop_tokens_next(&look->right, &right);
         line = right.line) {
        count++;
        place = right.line == line ? place + 1 : 1;
        hop_span printed = take(look);
        if (spans_equal(printed, right.text)) continue;
        if (well_formed(look, printed, right.text)) {
            if (look->verdict == VERDICT_WRONG) continue;
            review_wrong(look, "printed %s, but the answer is %s", quote_span(printed).text,
                         quote_span(right.text).text);
        }
        faulty = right;
        faulty_place = place;
    }
    if (look->verdict == VERDICT_PASS) return true;
    if (count > 1) place_fault(look, faulty, faulty_place);
    return false;
}

/* ---- Routes ---------------------------------------------------------------------------------- */

bool review_moves(review *look, int64_t *moves) {
    if (hop_parse_integer(token_next(&look->right).text, &look->fewest) != HOP_INTEGER_OK)
        look->fewest = HOP_NOT_REACHED;
    hop_span printed = take(look);
    if (!is_count(look, printed)) return misprinted_count(look);
    *moves = HOP_NOT_REACHED;
    if (says_impossible(look, printed)) return true;
    hop_parse_integer(printed, moves);
    return *moves >= 0 ||
           review_wrong(look, "%s is not a number of moves", quote_span(printed).text);
}

bool review_length(review *look, int64_t moves, bool exactly) {
    if (moves == look->fewest) return true;
    if (look->fewest == HOP_NOT_REACHED)
        return review_wrong(look, "printed %" PRId64 " move%s, but the answer is %s", moves,
                            plural(moves), problem_impossible(look->oracle->task));
    if (moves == HOP_NOT_REACHED)
        return review_wrong(look, "printed %s, but it takes %" PRId64 " move%s",
                            problem_impossible(look->oracle->task), look->fewest,
                            plural(look->fewest));
    return !exactly || review_wrong(look, "printed %" PRId64 " move%s, but it takes %" PRId64,
                                    moves, plural(moves), look->fewest);
}

bool review_square(review *look, hop_square *square) {
    bool spaced = look->oracle->task->notation == NOTATION_SPACED;
    hop_span file = take(look), digits;
    if (spaced) {
        if (file.size != 1 || *file.at < 'A' || *file.at > 'Z')
            return misprint(look, "a file from A to H");
        if (!is_plain_integer(digits = take(look))) return misprint(look, "a rank from 1 to 8");
    } else {
        if (!is_chess_square(file)) return misprint(look, "a square");
        digits = hop_span_after(file, 1);
    }
    int64_t rank = 0, rows = look->question->rows;
    hop_parse_integer(digits, &rank);
    *square = (hop_square){rank < 1 ? rows : rows - rank, hop_to_lower(*file.at) - 'a'};
    return case_holds(look->question, *square) ||
           review_wrong(look, "%c%s%s is off the board", *file.at, spaced ? " " : "",
                        quote_span(digits).text);
}

static square_name name_of(const review *look, hop_square square) {
    return name_square(look->oracle->task, square);
}

static bool review_move(review *look, int64_t number, hop_square from, hop_square to) {
    if (same_square(from, to))
        return review_wrong(look, "move %" PRId64 " stays put on %s", number,
                            name_of(look, to).text);
    judge_case move = *look->question;
    move.from = from;
    move.to = to;
    int64_t moves = 0;
    if (!solver_distance(look->oracle, &move, &moves)) {
        look->verdict = VERDICT_UNDECIDED;
        return false;
    }
    return moves == 1 || review_wrong(look, "move %" PRId64 ", %s to %s, is not a %s's move",
                                      number, name_of(look, from).text, name_of(look, to).text,
                                      look->oracle->task->piece);
}

static bool review_end(review *look, const char *verb, hop_square printed, hop_square right) {
    return same_square(printed, right) ||
           review_wrong(look, "the route %s on %s, not on %s", verb, name_of(look, printed).text,
                        name_of(look, right).text);
}

bool review_route(review *look, const hop_square *squares, int64_t moves) {
    if (!review_end(look, "starts", squares[0], look->question->from)) return false;
    for (int64_t i = 1; i <= moves; i++)
        if (!review_move(look, i, squares[i - 1], squares[i])) return false;
    return review_end(look, "ends", squares[moves], look->question->to);
}

static const named_move *take_move(review *look, const named_move *names) {
    hop_span printed = take(look);
    for (; names->name; names++)
        if (spans_equal(printed, hop_span_of(names->name))) return names;
    misprint(look, "the name of a move");
    return NULL;
}

static bool follow_moves(review *look, const named_move *names, int64_t moves) {
    hop_square at = look->question->from;
    for (int64_t number = 1; number <= moves; number++) {
        const named_move *move = take_move(look, names);
        if (!move) return false;
        hop_square next = {at.row + move->step.row, at.col + move->step.col};
        if (!case_holds(look->question, next))
            return review_wrong(look, "move %" PRId64 ", %s from %s, leaves the board", number,
                                move->name, name_of(look, at).text);
        at = next;
    }
    return review_end(look, "ends", at, look->question->to);
}

bool review_named_route(review *look, const named_move *names) {
    int64_t moves = 0;
    if (!review_moves(look, &moves)) return false;
    if (moves == HOP_NOT_REACHED || look->fewest == HOP_NOT_REACHED)
        return review_length(look, moves, true);
    hop_tokens printed = look->output;
    if (!follow_moves(look, names, moves) || !review_length(look, moves, true)) return false;
    for (int64_t number = 1; look->oracle->task->wants_first_route && number <= moves; number++) {
        hop_span name = token_next(&printed).text, right = token_next(&look->right).text;
        if (!spans_equal(name, right))
            return review_wrong(look,
                                "move %" PRId64 " is %s, but a shortest route with %s comes first",
                                number, quote_span(name).text, quote_span(right).text);
    }
    return true;
}
