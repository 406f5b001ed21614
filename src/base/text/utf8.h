/* Single characters of UTF-8. */
#ifndef HOP_BASE_TEXT_UTF8_H
#define HOP_BASE_TEXT_UTF8_H

#include <stdint.h>

#include "base/text/span.h"

enum { HOP_UTF8_LONGEST = 4 };

/* The length of the character that starts `text`, which must not be empty. If there is none, the
 * length is 0 and *code is the first byte. */
size_t hop_utf8_read(hop_span text, uint32_t *code);

/* Writes a code point, and returns its length. */
size_t hop_utf8_write(uint32_t code, char out[HOP_UTF8_LONGEST]);

/* The character that starts `text`, or else its first byte. */
hop_span hop_first_character(hop_span text);

bool hop_is_utf8(hop_span text);

/* The column, from 1, of the character at `at` in the line that begins at `start`. */
int64_t hop_column(const char *start, const char *at);

/* The columns that `text` takes on a terminal: two for Hangul and CJK, none for a combining mark.
 */
size_t hop_display_width(hop_span text);

/* The spaces that bring `text` up to `width` columns, for "%s%*s". */
int hop_padding(const char *text, size_t width);

/* The longest start of `text` that takes at most `width` columns. */
hop_span hop_cut_to_width(hop_span text, size_t width);

static inline bool hop_utf8_continues(char c) { return ((unsigned char)c & 0xc0) == 0x80; }

#endif
