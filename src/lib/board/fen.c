/* The first field of a FEN position, of any size, as variant engines write it. */
#include <inttypes.h>

#include "base/error.h"
#include "base/text/quote.h"
#include "base/text/reader.h"
#include "base/text/utf8.h"
#include "lib/board/board.h"
#include "lib/board/notes.h"

/* The text is read twice: first with no board, to check and measure it. */
typedef struct reader {
    const char *start; /* for columns in errors */
    hop_span rest;
    hop_square next;
    hop_board *board;
    hop_notes *notes;
    hop_error *error;
} reader;

static hop_status blame(const reader *in, hop_span subject) {
    hop_error_locate(in->error, 0, hop_column(in->start, subject.at));
    hop_error_blame_text(in->error, subject.at, subject.size);
    return HOP_INVALID;
}

static hop_quoted next_character(const reader *in) {
    return hop_quote(in->rest.at, hop_first_character(in->rest).size);
}

static int64_t column(const reader *in) { return hop_column(in->start, in->rest.at); }

/* Blames the next character. */
static hop_status refuse(const reader *in, hop_message fault) {
    hop_error_set_message(in->error, HOP_ERROR_FEN, &fault);
    return blame(in, hop_first_character(in->rest));
}

static void advance(reader *in, int64_t squares) {
    in->next.col = squares > INT64_MAX - in->next.col ? INT64_MAX : in->next.col + squares;
}

static hop_status read_empty_squares(reader *in) {
    if (*in->rest.at == '0')
        return refuse(in,
                      hop_message_of("'%s' at character %" PRId64
                                     " of the FEN starts a count of empty squares, which is from 1",
                                     next_character(in).text, column(in)));
    int64_t count = 0;
    (void)hop_take_integer(&in->rest, &count);
    advance(in, count);
    return HOP_OK;
}

static hop_status put(reader *in, hop_cell cell) {
    hop_status status = in->board ? hop_board_put(in->board, in->next, cell, in->error) : HOP_OK;
    advance(in, 1);
    return status;
}

static hop_status keep_letter(reader *in, char letter) {
    hop_board *board = in->board;
    hop_lettered *letters = hop_grow(HOP_FROM(board->allocator), board->letters,
                                     board->letter_count + 1, sizeof *letters, in->error);
    if (!letters) return HOP_LIMIT;
    board->letters = letters;
    letters[board->letter_count++] = (hop_lettered){in->next, letter};
    return HOP_OK;
}

/* A promoted piece is +P in shogi and Q~ in crazyhouse; XBoard names more pieces with ' and !. */
static hop_status read_piece(reader *in) {
    hop_span rest = in->rest;
    bool promoted = hop_take(&rest, '+');
    if (rest.size == 0 || !hop_is_letter(*rest.at))
        return promoted
                   ? refuse(in, hop_message_of(
                                    "'%s' at character %" PRId64
                                    " of the FEN must stand before the letter of a promoted piece",
                                    next_character(in).text, column(in)))
                   : refuse(in, hop_message_of("'%s' at character %" PRId64
                                               " of the FEN is not a piece's letter, a count of "
                                               "empty squares, * or /",
                                               next_character(in).text, column(in)));
    if (in->board && keep_letter(in, *rest.at) != HOP_OK) return HOP_LIMIT;
    rest = hop_span_after(rest, 1);
    (void)(hop_take(&rest, '\'') || hop_take(&rest, '!'));
    (void)hop_take(&rest, '~');
    in->rest = rest;
    return put(in, HOP_CELL_OCCUPIED);
}

static hop_status read_rank(reader *in) {
    hop_status status = HOP_OK;
    while (status == HOP_OK && in->rest.size > 0 && *in->rest.at != '/') {
        if (hop_is_digit(*in->rest.at))
            status = read_empty_squares(in);
        else
            status = hop_take(&in->rest, '*') ? put(in, HOP_CELL_BLOCKER) : read_piece(in);
    }
    return status;
}

static hop_status refuse_ragged(const reader *in, const char *rank_start, int64_t cols) {
    hop_span rank = {rank_start, (size_t)(in->rest.at - rank_start)};
    hop_error_set(in->error, HOP_ERROR_FEN,
                  HOP_PLURAL(in->next.col,
                             "'%s', row %" PRId64 " from the top of the FEN, has %" PRId64
                             " square, but the top row has %" PRId64,
                             "'%s', row %" PRId64 " from the top of the FEN, has %" PRId64
                             " squares, but the top row has %" PRId64),
                  hop_quote(rank.at, rank.size).text, in->next.row + 1, in->next.col, cols);
    return blame(in, rank);
}

/* Some sites put pieces in hand after a last '/'. So that a mistyped rank does not pass for them,
 * they hold no king, and the ranks above are a whole board: a square, or at least eight. */
static bool could_be_pocket(hop_span rest, hop_square above) {
    for (size_t i = 0; i < rest.size; i++)
        if (!hop_is_letter(rest.at[i]) || hop_to_lower(rest.at[i]) == 'k') return false;
    return above.row > 1 && (above.row == above.col || above.row >= 8);
}

/* Whether the rest is pieces in hand. If it has a rank's width, it is a rank. */
static bool ends_with_pocket(const reader *in, hop_square above) {
    if (!could_be_pocket(in->rest, above)) return false;
    bool is_rank = (int64_t)in->rest.size == above.col, is_square = above.row == above.col;
    hop_quoted typed = hop_quote(in->rest.at, in->rest.size);
    if (in->board && is_rank && is_square && above.row >= 5)
        hop_note(in->notes, 0,
                 "'%s' was read as a last rank; if it is the pieces in hand, write them in [ ] "
                 "without the /",
                 typed.text);
    if (in->board && !is_rank && !is_square)
        hop_note(in->notes, 0, "'%s' was read as the pieces in hand, not as a last rank",
                 typed.text);
    return !is_rank;
}

/* Gives the board's size. */
static hop_status read_ranks(reader in, hop_square *size) {
    *size = (hop_square){0, 0};
    while (in.rest.size > 0 && !ends_with_pocket(&in, *size)) {
        if (*in.rest.at == '/')
            return refuse(&in, hop_message_of("'%s' at character %" PRId64
                                              " of the FEN has no row before it",
                                              next_character(&in).text, column(&in)));
        const char *rank_start = in.rest.at;
        hop_status status = read_rank(&in);
        if (status != HOP_OK) return status;
        if (in.next.row > 0 && in.next.col != size->col)
            return refuse_ragged(&in, rank_start, size->col);
        *size = (hop_square){in.next.row + 1, in.next.col};
        in.next = (hop_square){size->row, 0};
        (void)hop_take(&in.rest, '/');
    }
    return HOP_OK;
}

/* Pieces in hand follow the board in square brackets, and stand on no square. */
static hop_status drop_holdings(reader *in) {
    const char *open = memchr(in->rest.at, '[', in->rest.size);
    if (!open) return HOP_OK;
    size_t before = (size_t)(open - in->rest.at);
    reader holdings = *in;
    holdings.rest = hop_span_after(in->rest, before);
    in->rest.size = before;
    if (memchr(open, ']', holdings.rest.size) == open + holdings.rest.size - 1) return HOP_OK;
    return refuse(
        &holdings,
        hop_message_of("'%s' at character %" PRId64
                       " of the FEN opens pieces in hand, so a ] must end the first field",
                       next_character(&holdings).text, column(&holdings)));
}

/* What engines' commands and PGN put before a position. */
static bool is_lead_in(hop_span field) {
    static const char *const words[] = {"position", "fen", "sfen", "setboard", "fen:", "[fen"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (hop_span_is(field, words[i])) return true;
    return false;
}

static hop_span without_quotes(hop_span field) {
    if (!hop_take(&field, '"')) return field;
    const char *closing = memchr(field.at, '"', field.size);
    return (hop_span){field.at, closing ? (size_t)(closing - field.at) : field.size};
}

static bool has_slash(hop_span text) { return memchr(text.at, '/', text.size) != NULL; }

/* Later fields are ignored, so rows that strayed into the second would be lost in silence. */
static bool continues_rows(hop_token first, hop_token second) {
    if (second.text.size == 0) return false;
    if (has_slash(second.text) || (second.line > first.line && !has_slash(first.text))) return true;
    return first.text.at[first.text.size - 1] == '/' &&
           (second.text.size > 1 || !hop_is_one_of(*second.text.at, "wbr-"));
}

static void note_moves(hop_tokens fields, hop_notes *notes) {
    hop_token field;
    while (hop_tokens_next(&fields, &field))
        if (hop_span_is(field.text, "moves") && hop_tokens_next(&fields, &field)) {
            hop_note(
                notes, 0,
                "the moves after the FEN were not played; the board is the position before them");
            return;
        }
}

/* Narrows in->rest from the whole text to the field that holds the rows. */
static hop_status find_placement(reader *in) {
    hop_tokens fields = hop_tokens_of(in->rest);
    hop_token first, second;
    bool has_rows = has_slash(in->rest);
    while (hop_tokens_next(&fields, &first) && has_rows && is_lead_in(first.text)) continue;
    note_moves(fields, in->notes);
    (void)hop_tokens_next(&fields, &second);
    /* Its letters would pass for a row of pieces. */
    if (hop_span_is(first.text, "startpos") || hop_span_is(second.text, "startpos")) {
        hop_error_set(in->error, HOP_ERROR_FEN,
                      "'startpos' is another position in each game; in chess it is "
                      "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
        return blame(in, hop_span_is(first.text, "startpos") ? first.text : second.text);
    }
    bool broken = continues_rows(first, second);
    in->rest = broken ? second.text : without_quotes(first.text);
    if (!broken) return drop_holdings(in);
    return refuse(in, hop_message_of(
                          "'%s' at character %" PRId64
                          " of the FEN follows a space or a line break; join the rows with / alone",
                          next_character(in).text, column(in)));
}

static hop_status read_fen(const hop_allocator *allocator, hop_span text, hop_board **board,
                           hop_error *error) {
    hop_notes notes = {0};
    reader in = {.start = text.at, .rest = text, .notes = &notes, .error = error};
    hop_status status = find_placement(&in);
    if (status != HOP_OK) return status;
    if (in.rest.size == 0)
        return HOP_FAIL(error, HOP_ERROR_FEN,
                        "the FEN has no squares; write its rows from the top, as in 3/1p1/N2");
    hop_square size = {0, 0};
    status = read_ranks(in, &size);
    if (status == HOP_OK)
        status = hop_board_new_stored(allocator, size.row, size.col, board, error);
    in.board = *board;
    if (status == HOP_OK) status = read_ranks(in, &size);
    return status == HOP_OK ? hop_board_keep_notes(*board, &notes, error) : status;
}

hop_status hop_board_from_fen_in(const hop_allocator *allocator, const char *fen, hop_board **board,
                                 hop_error *error) {
    *board = NULL;
    if (!fen) return HOP_FAIL(error, HOP_ERROR_ARGUMENT, "the FEN is missing");
    hop_text text;
    hop_status status = hop_text_decode_in(allocator, fen, strlen(fen), &text, error);
    if (status == HOP_OK) status = read_fen(allocator, text.span, board, error);
    hop_text_free(&text);
    if (status == HOP_OK) return HOP_OK;
    hop_board_free(*board);
    *board = NULL;
    return status;
}

hop_status hop_board_from_fen(const char *fen, hop_board **board, hop_error *error) {
    return hop_board_from_fen_in(NULL, fen, board, error);
}
