/* Saying a message in the reader's language, from the catalogues compiled in. A NULL language is
 * English, and so is whatever a catalogue lacks.
 *
 * A translation may reorder its arguments (%2$s), and follow one with either of these:
 *     {=}       the argument is itself in the catalogue, as a piece's name is
 *     {이/가}   a Korean particle: the first after a final consonant, else the second
 * An argument that strerror gave is translated without being marked. */
#ifndef HOP_BASE_LANGUAGE_H
#define HOP_BASE_LANGUAGE_H

#include "base/message.h"

/* The second of each is the plural, if there is one. */
typedef struct hop_translation {
    const char *english[2], *translated[2];
} hop_translation;

typedef struct hop_language {
    const char *code;
    const hop_translation *translations;
    size_t count;
} hop_language;

/* Ends with a NULL code. */
extern const hop_language hop_languages[];

/* For a code or a locale's name, such as "ko" or "ko_KR.UTF-8"; it may be NULL. */
const hop_language *hop_language_named(const char *name);

/* For text marked by HOP_TEXT that takes no arguments. */
const char *hop_translate(const hop_language *language, const char *english);

void hop_say(hop_buffer *out, const hop_language *language, const char *format, ...)
    HOP_PRINTF(3, 4);
void hop_say_list(hop_buffer *out, const hop_language *language, const char *format, va_list values)
    HOP_PRINTF(3, 0);
void hop_say_message(hop_buffer *out, const hop_language *language, const hop_message *message);

#endif
