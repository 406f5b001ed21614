/* How rules were read: a sentence for each statement, and below it one for each of its clauses. */
#include <inttypes.h>

#include "base/arithmetic.h"
#include "base/language.h"
#include "base/text/quote.h"
#include "lib/piece/piece.h"
#include "lib/rules/puzzle.h"
#include "lib/rules/words/spell.h"

typedef struct reading {
    const hop_rules *rules;
    const hop_puzzle *puzzle; /* or NULL */
    const hop_language *language;
    hop_buffer out;
    const char *indent;
} reading;

HOP_PRINTF(2, 3) static void say_line(reading *read, const char *format, ...) {
    hop_buffer_add(&read->out, read->indent);
    va_list values;
    va_start(values, format);
    hop_say_list(&read->out, read->language, format, values);
    va_end(values);
    hop_buffer_add_char(&read->out, '\n');
}

/* These last until the end of the call that takes them. */
#define EXPRESSION(expr) (hop_spell_expression(read->rules, expr).text)
#define ADDRESS(address) (hop_spell_address(read->rules, address).text)
#define SET(set) (hop_spell_set(read->rules, set).text)

static void say_board(reading *read) {
    const hop_own_board *own = &read->rules->board;
    const hop_outline *laid = read->puzzle ? &read->puzzle->outline : NULL;
    if (laid ? laid->rows == HOP_UNLIMITED : own->is_plane)
        say_line(read, "The board is the endless plane.");
    else if (laid && laid->layers > 1)
        say_line(read, "The board has %" PRId64 " layers of %" PRId64 " x %" PRId64 " squares.",
                 laid->layers, laid->rows, laid->cols);
    else if (laid)
        say_line(read, "The board has %" PRId64 " x %" PRId64 " squares.", laid->rows, laid->cols);
    else if (own->word.at)
        say_line(read, "The board is the one on line %" PRId64 ".",
                 hop_line_of(read->rules, own->word));
    if (read->rules->wraps_rows) say_line(read, "The last row is next to the first.");
    if (read->rules->wraps_cols) say_line(read, "The last column is next to the first.");
}

static void say_var(reading *read, const hop_name *name) {
    hop_spelling low = hop_spell_expression(read->rules, name->low);
    hop_spelling high = hop_spell_expression(read->rules, name->high);
    say_line(read, "The traveller carries '%s', which starts at %s and must stay within %s..%s.",
             name->text, EXPRESSION(name->value), low.text, high.text);
}

/* With its parameters, as they were written. */
static hop_quoted head_of(const hop_name *let) {
    size_t size = let->slot > 0 ? strcspn(let->word.at, ")") + 1 : let->word.size;
    return hop_quote(let->word.at, size);
}

static void say_name(reading *read, const hop_name *name) {
    if (name->kind == HOP_NAME_VAR) say_var(read, name);
    if (name->kind == HOP_NAME_LET)
        say_line(read, "'%s' stands for %s.", head_of(name).text, EXPRESSION(name->value));
    if (name->kind == HOP_NAME_EACH)
        say_line(read, "A statement that names '%s' stands once for each number in %s..%s.",
                 name->text, EXPRESSION(name->low), EXPRESSION(name->high));
}

static hop_quoted piece_of(const hop_statement *statement) {
    const char *name = statement->gait.piece ? hop_piece_name(statement->gait.piece) : NULL;
    hop_span text = name ? hop_span_of(name) : statement->piece_text;
    return hop_quote(text.at, text.size);
}

static void say_move(reading *read, const hop_statement *move) {
    const hop_piece *piece = move->gait.piece;
    size_t count = piece && hop_piece_bends(piece) ? piece->paths.count : move->gait.count;
    if (move->piece_parts.count > 0)
        say_line(read, "The traveller may move as %s, with the values filled in.",
                 piece_of(move).text);
    else
        say_line(read,
                 HOP_PLURAL(count, "The traveller may move as %s, in %zu way.",
                            "The traveller may move as %s, in %zu ways."),
                 piece_of(move).text, count);
}

static void say_placed(reading *read, const hop_statement *it) {
    hop_spelling square = hop_spell_address(read->rules, it->square);
    switch (it->verb) {
    case HOP_VERB_MOVE_TO: say_line(read, "The traveller may leap to (%s).", square.text); break;
    case HOP_VERB_WALL: say_line(read, "There is a wall on (%s).", square.text); break;
    case HOP_VERB_START: say_line(read, "A route may begin on (%s).", square.text); break;
    case HOP_VERB_GOAL: say_line(read, "A route may end on (%s).", square.text); break;
    case HOP_VERB_VISIT: say_line(read, "A route must visit (%s).", square.text); break;
    default:
        say_line(read, "A move to (%s) lands on (%s) instead.", square.text,
                 ADDRESS(it->second_square));
    }
}

static void say_cells(reading *read, const hop_statement *it) {
    hop_spelling set = hop_spell_set(read->rules, it->set);
    switch (it->verb) {
    case HOP_VERB_WALL: say_line(read, "The cells %s are walls.", set.text); break;
    case HOP_VERB_GAP: say_line(read, "The cells %s are gaps.", set.text); break;
    case HOP_VERB_FREE: say_line(read, "The cells %s are plain.", set.text); break;
    case HOP_VERB_CELL: say_line(read, "A move may land on the cells %s.", set.text); break;
    case HOP_VERB_START: say_line(read, "A route may begin on any cell %s.", set.text); break;
    case HOP_VERB_GOAL: say_line(read, "A route may end on any cell %s.", set.text); break;
    case HOP_VERB_VISIT: say_line(read, "A route must visit every cell %s.", set.text); break;
    case HOP_VERB_PORTAL:
        say_line(read, "From a cell %s, the traveller may leap to any other of the same value.",
                 set.text);
        break;
    case HOP_VERB_KEYS:
        say_line(read, "The keys %s open the doors %s, in that order.", set.text,
                 SET(it->second_set));
        break;
    default:
        say_line(read, "A hazard starts on the cells %s, and spreads as %s for each unit of cost.",
                 set.text, piece_of(it).text);
    }
}

static void say_clauses(reading *read, const hop_statement *it) {
    if (it->slides) say_line(read, "The step repeats until it is blocked.");
    if (it->verb == HOP_VERB_HAZARD && it->second_set.count > 0)
        say_line(read, "It spares the cells %s.", SET(it->second_set));
    if (it->condition) say_line(read, "That holds only if %s.", EXPRESSION(it->condition));
    for (uint32_t i = 0; i < it->assignments.count; i++) {
        hop_assignment assignment = read->rules->assignments[it->assignments.first + i];
        say_line(read, "Then '%s' becomes %s.", EXPRESSION(assignment.var),
                 EXPRESSION(assignment.value));
    }
    if (it->cost && it->verb == HOP_VERB_CELL)
        say_line(read, "That adds %s to the move's cost.", EXPRESSION(it->cost));
    else if (it->cost)
        say_line(read, "That costs %s.", EXPRESSION(it->cost));
    const hop_error *note;
    for (size_t i = 0; it->gait.piece && (note = hop_piece_note_at(it->gait.piece, i)); i++) {
        hop_message message = hop_error_message(note);
        hop_buffer_add(&read->out, read->indent);
        hop_say_message(&read->out, read->language, &message);
        hop_buffer_add_char(&read->out, '\n');
    }
}

static void say_statement(reading *read, const hop_statement *statement) {
    if (statement->verb == HOP_VERB_MOVE)
        say_move(read, statement);
    else if (statement->verb == HOP_VERB_MOVE_STAY)
        say_line(read, "The traveller may stay on its square.");
    else if (statement->is_edge)
        say_line(read, "A route may end anywhere on the edge.");
    else
        (statement->square.row ? say_placed : say_cells)(read, statement);
    read->indent = "  ";
    say_clauses(read, statement);
    read->indent = "";
}

static void say_what_is_unsaid(reading *read) {
    const hop_rules *rules = read->rules;
    if (rules->corners == HOP_CORNERS_ONE)
        say_line(read, "A diagonal step may not pass between two walls.");
    if (rules->corners == HOP_CORNERS_BOTH)
        say_line(read, "A diagonal step may not pass the corner of a wall.");
    if (rules->verbs % (1U << HOP_VERB_CELL) == 0)
        say_line(read, "No statement lets the traveller move.");
    if (!hop_rules_say(rules, HOP_VERB_START))
        say_line(read, "A route may begin on any cell %s.", "\"S\"");
    if (hop_rules_say(rules, HOP_VERB_GOAL)) return;
    if (!hop_rules_say(rules, HOP_VERB_VISIT) ||
        (read->puzzle && read->puzzle->outline.goals.count > 0))
        say_line(read, "A route may end on any cell %s.", "\"G\"");
    else if (read->puzzle)
        say_line(read, "A route ends with its last visit.");
    else
        say_line(read, "A route ends on a cell \"G\" if there is one, or with its last visit.");
}

static void say_states(reading *read) {
    uint64_t states = read->puzzle ? read->puzzle->state_count : 1;
    if (states > 1)
        say_line(read, "The traveller can stand on a square in at most %" PRIu64 " states.",
                 states);
}

/* Keeps what fits, and counts it all. */
typedef struct sink {
    hop_buffer kept;
    size_t length;
} sink;

static bool pour(void *context, const char *bytes, size_t size) {
    sink *into = context;
    into->length += size;
    hop_buffer_add_bytes(&into->kept, bytes, size);
    return true;
}

size_t hop_puzzle_text(const hop_rules *rules, const hop_puzzle *puzzle, const char *language,
                       char *text, size_t size) {
    char none[1], room[1024];
    sink into = {size > 0 ? hop_buffer_over(text, size) : hop_buffer_over(none, sizeof none), 0};
    reading read = {puzzle ? puzzle->rules : rules, puzzle, hop_language_named(language),
                    hop_buffer_over(room, sizeof room), ""};
    read.out.allocator = read.rules->allocator;
    read.out.drain = pour;
    read.out.context = &into;
    say_board(&read);
    for (uint32_t i = 0; i < read.rules->name_count; i++) say_name(&read, &read.rules->names[i]);
    for (uint32_t i = 0; i < read.rules->statement_count; i++)
        say_statement(&read, &read.rules->statements[i]);
    say_what_is_unsaid(&read);
    say_states(&read);
    hop_buffer_flush(&read.out);
    return into.length;
}
