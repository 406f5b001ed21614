/* The one reader of users' text: decode the bytes, then walk their lines or their tokens.
 *
 *     hop_text text;
 *     if (hop_text_decode(bytes, size, &text, &error) != HOP_OK) ...
 *     hop_line line;
 *     for (hop_lines lines = hop_lines_of(text.span); hop_lines_next(&lines, &line);) ...
 *     hop_text_free(&text);
 */
#ifndef HOP_BASE_TEXT_READER_H
#define HOP_BASE_TEXT_READER_H

#include "base/text/span.h"
#include "hoppath.h"

/* ---- Decoding -------------------------------------------------------------------------------- */

/* Bytes in one line, as it is stored. */
#define HOP_MAX_LINE ((size_t)1 << 28)

typedef struct hop_text {
    hop_span span; /* may point into the bytes that were decoded, so keep them */
    char *copy;    /* NULL if they needed no change */
} hop_text;

/* Refuses a workbook, an archive, a picture or the like by name, given the start of a file. */
hop_status hop_text_check_kind(const void *bytes, size_t size, hop_error *error);

/* Gives the text as UTF-8, without what editors, spreadsheets and web pages add:
 *   - UTF-16 (with or without a BOM) and UTF-32 (with one) are converted
 *   - BOMs, zero-width characters and a final Ctrl-Z are dropped
 *   - every kind of space, Latin-1's no-break space included, becomes ' '
 *   - typographic minus signs, quotation marks, ellipses and full-width forms become their ASCII
 * Line ends, and bytes of other encodings, stay as they are. It fails for a line past HOP_MAX_LINE,
 * for half a UTF-16 character and for want of memory, and then there is nothing to free. */
hop_status hop_text_decode(const void *bytes, size_t size, hop_text *text, hop_error *error);
hop_status hop_text_decode_in(const hop_allocator *allocator, const void *bytes, size_t size,
                              hop_text *text, hop_error *error);

void hop_text_free(hop_text *text);

/* Whether the bytes end within a line that is already past HOP_MAX_LINE. Whoever is collecting them
 * can then stop, as hop_text_decode will refuse them. False for arrays and pictures, which have no
 * lines. */
bool hop_text_ends_overlong(const void *bytes, size_t size);

/* ---- Lines ----------------------------------------------------------------------------------- */

typedef struct hop_line {
    hop_span text;  /* without its LF, CRLF or CR */
    int64_t number; /* from 1 */
} hop_line;

/* A place in the text. A copy of it is a bookmark. */
typedef struct hop_lines {
    const char *at, *end;
    const char *next_lf, *next_cr; /* remembered, so that no byte is searched twice */
    int64_t number;                /* of the last line given */
} hop_lines;

hop_lines hop_lines_of(hop_span text);

/* As hop_lines_of, but without the lines that other programs wrap data in: a Markdown code fence
 * around it, or a spreadsheet's "sep=;" above it. */
hop_lines hop_lines_unwrapped(hop_span text);

/* The text that has not been given yet. */
static inline hop_span hop_lines_rest(hop_lines lines) {
    return (hop_span){lines.at, (size_t)(lines.end - lines.at)};
}

/* Whether the line just given ended in CR CR LF, as Python's csv module writes on Windows. The
 * blank line that comes next was not meant. */
static inline bool hop_lines_doubled(hop_lines lines) {
    return lines.at[-1] == '\r' && hop_starts_with(hop_lines_rest(lines), "\r\n");
}

/* Gives every line, blank ones too; false at the end. */
bool hop_lines_next(hop_lines *lines, hop_line *line);

/* Gives the next line that is not blank, without the spaces around it. */
bool hop_lines_next_filled(hop_lines *lines, hop_line *line);

/* ---- Tokens ---------------------------------------------------------------------------------- */

/* A run of anything but spaces, tabs and line ends. */
typedef struct hop_token {
    hop_span text;
    int64_t line, column; /* from 1 */
} hop_token;

/* A place in the text. A copy of it is a bookmark. */
typedef struct hop_tokens {
    const char *at, *end;
    int64_t line, column;
} hop_tokens;

hop_tokens hop_tokens_of(hop_span text);
hop_tokens hop_tokens_of_line(hop_line line);

/* False at the end, with an empty token that stands just after the last real one. */
bool hop_tokens_next(hop_tokens *tokens, hop_token *token);

/* ---- Integers -------------------------------------------------------------------------------- */

typedef enum hop_integer_result {
    HOP_INTEGER_OK,
    HOP_INTEGER_MISSING,  /* the value is 0 */
    HOP_INTEGER_TOO_LARGE /* the value is INT64_MAX or -INT64_MAX */
} hop_integer_result;

/* Reads decimal digits, perhaps after '+' or '-', from the start of *rest, and moves past them. */
hop_integer_result hop_take_integer(hop_span *rest, int64_t *value);

/* As hop_take_integer, but the integer must be the whole text. */
hop_integer_result hop_parse_integer(hop_span text, int64_t *value);

#endif
