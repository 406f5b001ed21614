/* How Korean is spelt and sounded. */
#ifndef HOP_BASE_TEXT_HANGUL_H
#define HOP_BASE_TEXT_HANGUL_H

#include <stdint.h>

#include "base/text/span.h"

/* Spells a syllable, or one of the letters that macOS parts it into, as numbers below 128. Returns
 * how many letters there are: 0 for any other character. */
size_t hop_spell_hangul(uint32_t code, uint8_t letters[3]);

typedef enum hop_ending { HOP_ENDS_IN_VOWEL, HOP_ENDS_IN_RIEUL, HOP_ENDS_IN_CONSONANT } hop_ending;

/* How any text ends when a Korean reads it aloud, which decides the particle after it. An English
 * word's sound is guessed from its spelling. */
hop_ending hop_ending_of(hop_span text);

#endif
