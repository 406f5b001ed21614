/* Reasons in English. They speak of directions and never of coordinates, so that they hold however
 * the user numbers the squares. */
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "lib/analysis/inquiry.h"

typedef struct sentence {
    const hop_inquiry *asked;
    const hop_reason *reason;
    char piece[48];           /* "the death knight" */
    const char *start, *goal; /* "the goal", or "every goal" */
    const char *any_goal;     /* "the goal", or "a goal" */
    char *text;
    size_t size;
} sentence;

static void say(const sentence *words, const char *format, ...) HOP_PRINTF(2, 3);
static void say(const sentence *words, const char *format, ...) {
    size_t used = strlen(words->text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(words->text + used, words->size - used, format, arguments);
    va_end(arguments);
}

static void say_how_to_score(const sentence *words) {
    const hop_reason *reason = words->reason;
    say(words,
        "score %" PRId64 " for each row %s and %" PRId64 " for each column %s, and take the same "
        "off for going the other way; ",
        hop_abs(reason->row_weight), reason->row_weight < 0 ? "up" : "down",
        hop_abs(reason->col_weight), reason->col_weight < 0 ? "left" : "right");
}

/* Gives the score itself where there is just one. */
static void say_goal_score(const sentence *words, const char *otherwise) {
    hop_squares from = words->asked->from, to = words->asked->to;
    hop_wide score = hop_measure(words->reason, from.at[0], to.at[0]);
    if (from.count == 1 && to.count == 1 && hop_wide_fits(score))
        say(words, ", but the way to the goal scores %" PRId64, hop_narrow(score));
    else
        say(words, ", but the way to %s %s", words->goal, otherwise);
}

static void say_multiple(const sentence *words) {
    const hop_reason *reason = words->reason;
    const char *axis = reason->col_weight == 0 ? "row" : "column";
    if (reason->row_weight == 1 && reason->col_weight == 1 && reason->modulus == 2) {
        say(words, "%s stays on its colour, and %s is on the other colour", words->piece,
            words->goal);
    } else if (reason->row_weight != 0 && reason->col_weight != 0) {
        say_how_to_score(words);
        say(words, "each move of %s scores a multiple of %" PRId64, words->piece, reason->modulus);
        say_goal_score(words, "scores something else");
    } else if (reason->modulus == 2) {
        say(words, "%s always changes %s by an even number, and %s is an odd number of %ss away",
            words->piece, axis, words->goal, axis);
    } else {
        say(words,
            "%s always changes %s by a multiple of %" PRId64 ", and %s is some other number of "
            "%ss away",
            words->piece, axis, reason->modulus, words->goal, axis);
    }
}

static void say_constant(const sentence *words) {
    int64_t down = hop_abs(words->reason->row_weight), across = hop_abs(words->reason->col_weight);
    const char *line = across == 0      ? "its row"
                       : down == 0      ? "its column"
                       : down == across ? "one diagonal"
                                        : "one straight line";
    bool could_capture = false;
    const hop_piece *piece = words->asked->terms->piece;
    for (size_t i = 0; i < piece->rule_count; i++)
        could_capture |= !hop_rule_moves(&piece->rules[i]) && !words->asked->terms->capture;
    say(words, "%s%s stays on %s, and %s is off it", could_capture ? "without a capture, " : "",
        words->piece, line, words->goal);
}

static void say_one_way(const sentence *words) {
    const hop_reason *reason = words->reason;
    if (reason->row_weight != 0 && reason->col_weight != 0) {
        say_how_to_score(words);
        say(words, "no move of %s scores below 0", words->piece);
        say_goal_score(words, "does");
        return;
    }
    const char *way = reason->row_weight != 0 ? (reason->row_weight > 0 ? "up" : "down")
                                              : (reason->col_weight > 0 ? "left" : "right");
    say(words, "%s never moves %s, and %s lies farther %s than %s", words->piece, way, words->goal,
        way, words->start);
}

static void say_piece(const sentence *words) {
    bool capture = words->asked->terms->capture;
    switch (words->reason->proof) {
    case HOP_PROOF_MULTIPLE: say_multiple(words); break;
    case HOP_PROOF_CONSTANT: say_constant(words); break;
    case HOP_PROOF_ONE_WAY: say_one_way(words); break;
    case HOP_PROOF_NO_MOVES:
        say(words, "%s has no move that %s", words->piece,
            capture ? "captures" : "ends on a free square");
        break;
    default:
        say(words, "no sequence of steps of %s%s adds up to %s, even on an endless empty board",
            words->piece, capture ? " that ends with a capture" : "", words->any_goal);
    }
}

static void say_edges(const sentence *words) {
    if (words->reason->proof == HOP_PROOF_START_STUCK)
        say(words, "from %s, each move of %s would leave the board", words->start, words->piece);
    else if (words->reason->proof == HOP_PROOF_GOAL_CUT_OFF)
        say(words, "%s could %s %s only from off the board", words->piece,
            words->asked->terms->capture ? "capture on" : "land on", words->any_goal);
    else
        say(words, "the steps of %s lead there on a larger board, but every way leaves this one",
            words->piece);
}

static const char *obstacles_of(const hop_board *board) {
    bool has_gaps = board->grid.gaps != NULL;
    for (size_t i = 0; i < board->placed_count; i++)
        has_gaps |= board->placed[i].cell == HOP_CELL_GAP;
    if (has_gaps) return "blockers or gaps are";
    return hop_board_is_bare(board) ? "a piece to be captured is" : "blockers are";
}

static void say_blockers(const sentence *words) {
    hop_proof proof = words->reason->proof;
    if (proof == HOP_PROOF_NO_HURDLE) {
        say(words, "%s needs a blocker to hop over, and there is none where it needs one",
            words->piece);
        return;
    }
    if (proof == HOP_PROOF_START_STUCK)
        say(words, "%s cannot leave %s: ", words->piece,
            words->asked->from.count > 1 ? "any start" : "the start");
    else if (proof == HOP_PROOF_GOAL_CUT_OFF)
        say(words, "no move of %s can end on %s: ", words->piece, words->any_goal);
    else
        say(words, "the steps of %s lead there on an empty board, but ", words->piece);
    say(words, "%s in the way", obstacles_of(words->asked->terms->board));
    if (hop_inquiry_has_hops(words->asked)) say(words, ", or it has nothing to hop over");
}

static void say_max_moves(const sentence *words) {
    int64_t moves = words->reason->moves;
    if (moves == 0)
        say(words, "%s needs more than 2^63-1 moves", words->piece);
    else
        say(words, "%s needs %" PRId64 " move%s", words->piece, moves, moves == 1 ? "" : "s");
    say(words, ", and the cap is %" PRId64, words->asked->terms->max_moves);
}

static void say_unknown(const sentence *words) { say(words, "telling why would pass a limit"); }

void hop_word_reason(const hop_inquiry *asked, hop_reason *reason, char *room, size_t size) {
    static const struct {
        const char *name;
        void (*say)(const sentence *words);
    } kinds[] = {[HOP_REASON_UNKNOWN] = {"unknown", say_unknown},
                 [HOP_REASON_MAX_MOVES] = {"max-moves", say_max_moves},
                 [HOP_REASON_PIECE] = {"piece", say_piece},
                 [HOP_REASON_EDGES] = {"edges", say_edges},
                 [HOP_REASON_BLOCKERS] = {"blockers", say_blockers}};
    sentence words = {.asked = asked,
                      .reason = reason,
                      .start = asked->from.count > 1 ? "every start" : "the start",
                      .goal = asked->to.count > 1 ? "every goal" : "the goal",
                      .any_goal = asked->to.count > 1 ? "a goal" : "the goal",
                      .text = room,
                      .size = size};
    const char *name = asked->terms->piece->name;
    (void)snprintf(words.piece, sizeof words.piece, "the %s", name ? name : "piece");
    for (char *hyphen = words.piece; (hyphen = strchr(hyphen, '-'));) *hyphen = ' ';
    room[0] = '\0';
    kinds[reason->kind].say(&words);
    reason->name = kinds[reason->kind].name;
    reason->message = room;
}
