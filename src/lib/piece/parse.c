/* Tells a name from Betza notation and from a list of steps. */
#include <string.h>

#include "base/memory.h"
#include "base/text/quote.h"
#include "base/text/reader.h"
#include "lib/piece/catalogue.h"
#include "lib/piece/notation.h"

static hop_status refuse_name(hop_error_code code, hop_span name, const char *suggestion,
                              hop_error *error) {
    hop_quoted shown = hop_quote(name.at, name.size);
    if (code == HOP_ERROR_AMBIGUOUS_PIECE)
        hop_error_set(error, code, "'%s' means different pieces in different games; choose %s",
                      shown.text, suggestion);
    else if (suggestion)
        hop_error_set(error, code,
                      "no piece is named '%s'; did you mean %s? That is only a like spelling, and "
                      "may be another piece",
                      shown.text, suggestion);
    else
        hop_error_set(error, code,
                      "no piece is named '%s'; give a name from the catalogue, Betza notation "
                      "such as vNsD, or steps such as moves:1,2/2,1",
                      shown.text);
    hop_error_blame_text(error, name.at, name.size);
    if (suggestion) hop_error_suggest(error, suggestion);
    return HOP_INVALID;
}

/* Betza ends in an atom or a range, never in a lower-case letter. */
static bool looks_like_a_word(hop_span text) {
    if (text.size < 3) return text.size == 0;
    for (size_t i = 1; i < text.size; i++) {
        bool is_capital = text.at[i] >= 'A' && text.at[i] <= 'Z';
        if (text.at[i] == '(' || (is_capital && !hop_is_one_of(text.at[i - 1], " -_")))
            return false;
    }
    return !hop_is_digit(text.at[text.size - 1]) && !hop_is_one_of(text.at[text.size - 1], ")]");
}

/* HAWK or KHAN. A is the only vowel among the atoms; compounds of the short leaps, such as KNAD,
 * are usual and are left in peace. */
static bool spells_a_word(hop_span betza) {
    bool has_rare_atom = false;
    for (size_t i = 0; i < betza.size; i++) {
        if (betza.at[i] < 'A' || betza.at[i] > 'Z') return false;
        has_rare_atom |= !hop_is_one_of(betza.at[i], "WFDNAK");
    }
    return betza.size >= 4 && has_rare_atom && memchr(betza.at + 1, 'A', betza.size - 2);
}

/* Steps without their "moves:", or with another word for it. */
static bool looks_like_steps(hop_span text) {
    if (!memchr(text.at, ',', text.size)) return false;
    return hop_is_digit(*text.at) || *text.at == '-' || memchr(text.at, ':', text.size);
}

static hop_status refuse_steps(hop_span text, hop_error *error) {
    hop_error_set(error, HOP_ERROR_STEP,
                  "'%s' is not a piece; steps follow 'moves:', as in moves:1,2/2,1, and a leap in "
                  "all directions stands in brackets, as in (4,1)",
                  hop_quote(text.at, text.size).text);
    hop_error_blame_text(error, text.at, text.size);
    return HOP_INVALID;
}

/* "n" or "k": a chess piece's letter, as FEN writes it for Black. */
static const char *piece_of_letter(hop_span text) {
    static const char *const names[] = {"king", "queen", "rook", "bishop", "knight", "pawn"};
    static const char letters[] = "kqrbnp";
    const char *found = text.size == 1 ? strchr(letters, hop_to_lower(*text.at)) : NULL;
    return found ? names[found - letters] : NULL;
}

static hop_status set_betza(hop_piece *piece, hop_span betza, hop_error *error) {
    piece->betza = hop_alloc(HOP_FROM(piece->allocator), betza.size + 2, 1, error);
    if (!piece->betza) return HOP_LIMIT;
    for (size_t i = 0; i < betza.size; i++)
        piece->betza[i] = (char)(hop_is_space(betza.at[i]) ? ' ' : betza.at[i]);
    return HOP_OK;
}

/* Once a term is dropped or turned, the text no longer says what the piece does. Then a straight
 * piece is written from its rules, and a bent one from the terms that were kept. */
static hop_status read_betza(hop_notation *notation) {
    hop_piece *piece = notation->piece;
    hop_span typed = {notation->at, (size_t)(notation->end - notation->at)};
    hop_buffer kept = {.allocator = piece->allocator};
    notation->kept = &kept;
    hop_status status = hop_read_betza(notation);
    notation->kept = NULL;
    if (kept.failed) status = HOP_FAIL(notation->error, HOP_ERROR_MEMORY, "out of memory");
    bool is_as_typed = !notation->turns && !*piece->notes[HOP_NOTE_DROPPED].message;
    if (status == HOP_OK && (is_as_typed || piece->paths.count > 0)) {
        status = set_betza(piece, is_as_typed ? typed : hop_buffer_span(&kept), notation->error);
        if (status == HOP_OK && !is_as_typed) hop_avoid_names(piece->betza);
    }
    hop_buffer_free(&kept);
    return status;
}

hop_status hop_read_spelling(hop_piece *piece, const char *betza, bool turns, hop_error *error) {
    hop_status status = hop_piece_add_unwritten(piece, betza, error);
    if (status == HOP_OK) return set_betza(piece, hop_span_of(betza), error);
    hop_notation notation = {betza, betza, betza + strlen(betza), piece, error, turns, NULL};
    return status == HOP_UNREACHABLE ? read_betza(&notation) : status;
}

/* Text such as mANN was Betza for a straight piece before it was a name, and stays so. */
static hop_status read_name(hop_notation notation, const hop_catalogue_entry *entry) {
    hop_piece *piece = notation.piece;
    hop_error *error = notation.error, trial;
    bool may_be_betza = hop_catalogue_yields(entry);
    for (const char *at = notation.at; at < notation.end; at++)
        may_be_betza &= !hop_is_one_of(*at, "ayjozq");
    notation.error = &trial;
    hop_status status = may_be_betza ? read_betza(&notation) : HOP_INVALID;
    if (status == HOP_LIMIT && error) *error = trial;
    if (status != HOP_INVALID) return status;
    *piece = (hop_piece){.allocator = piece->allocator, .rules = piece->rules, .name = entry->name};
    return hop_read_spelling(piece, entry->betza, false, error);
}

static hop_status read_piece(hop_span whole, hop_piece *piece, hop_error *error) {
    hop_span text = hop_trim(whole), prefix = {text.at, strlen("moves:")};
    hop_notation notation = {whole.at, text.at, text.at + text.size, piece, error, false, NULL};
    if (text.size >= prefix.size && hop_span_is(prefix, "moves:")) {
        notation.at += prefix.size;
        return hop_read_step_list(&notation);
    }
    const hop_catalogue_entry *entry = hop_catalogue_find(text.at, text.size);
    if (entry) return read_name(notation, entry);
    const char *choices = hop_catalogue_choices(text.at, text.size);
    if (choices) return refuse_name(HOP_ERROR_AMBIGUOUS_PIECE, text, choices, error);
    hop_status status = text.size ? read_betza(&notation) : HOP_INVALID;
    if (status == HOP_OK && spells_a_word(text))
        hop_error_set(
            &piece->notes[HOP_NOTE_WORD_AS_BETZA], HOP_ERROR_NONE,
            "no piece is named '%s', so it is read as Betza notation, a move for each letter",
            hop_quote(text.at, text.size).text);
    if (status != HOP_INVALID) return status;
    if (looks_like_steps(text)) return refuse_steps(text, error);
    if (piece_of_letter(text))
        return refuse_name(HOP_ERROR_UNKNOWN_PIECE, text, piece_of_letter(text), error);
    const char *nearest = hop_catalogue_nearest(text.at, text.size);
    if ((nearest && text.size > 3) || looks_like_a_word(text))
        return refuse_name(HOP_ERROR_UNKNOWN_PIECE, text, nearest, error);
    return status;
}

hop_status hop_piece_parse_in(const hop_allocator *allocator, const char *text, hop_piece **piece,
                              hop_error *error) {
    *piece = NULL;
    if (!text) return HOP_FAIL(error, HOP_ERROR_ARGUMENT, "the piece's text is missing");
    size_t size = strlen(text);
    if (size > HOP_MAX_NOTATION)
        return HOP_FAIL(error, HOP_ERROR_TEXT_LIMIT,
                        "the piece's notation is past the limit of %d bytes", HOP_MAX_NOTATION);
    hop_text decoded;
    hop_status status = hop_text_decode_in(allocator, text, size, &decoded, error);
    if (status != HOP_OK) return status;
    *piece = hop_piece_begin(allocator, error);
    status = *piece ? read_piece(decoded.span, *piece, error) : HOP_LIMIT;
    hop_text_free(&decoded);
    return hop_piece_finish(piece, status, error);
}

hop_status hop_piece_parse(const char *text, hop_piece **piece, hop_error *error) {
    return hop_piece_parse_in(NULL, text, piece, error);
}
