#include "cli/english.h"

#include "base/text/span.h"

/* Korean may hold names, options and pieces of rules, but hardly these beside another word. */
static bool is_common(hop_span word) {
    static const char *const words[] = {
        "the",  "an",   "is",  "are", "was",  "be",   "has",  "have", "does",   "of",   "not",
        "no",   "or",   "and", "it",  "its",  "this", "that", "than", "for",    "with", "too",
        "such", "must", "may", "can", "only", "each", "more", "you",  "cannot", "your", "as"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (hop_span_is(word, words[i])) return true;
    return false;
}

/* Letters alone, and no lone capital, but for a stop or a comma after them. Otherwise it is empty.
 */
static hop_span as_word(hop_span token) {
    if (token.size > 0 && hop_is_one_of(token.at[token.size - 1], ".,:;?")) token.size--;
    for (size_t i = 0; i < token.size; i++)
        if (!hop_is_letter(token.at[i]) || (i > 0 && token.at[i] < 'a')) token.size = 0;
    if (token.size == 1 && *token.at < 'a') token.size = 0;
    return token;
}

/* Up to the next space that is outside quotation marks. */
static hop_span first_token(hop_span line) {
    size_t size = 0;
    for (; size < line.size && line.at[size] != ' '; size++) {
        bool opens =
            hop_is_one_of(line.at[size], "'\"") && !(size && hop_is_letter(line.at[size - 1]));
        const char *close =
            opens ? memchr(line.at + size + 1, line.at[size], line.size - size - 1) : NULL;
        if (close) size = (size_t)(close - line.at);
    }
    return (hop_span){line.at, size};
}

static bool has_phrase(hop_span line) {
    enum { WORDS_IN_ANY_PHRASE = 4 };
    size_t words = 0;
    bool has_common = false;
    while ((line = hop_trim_start(line)).size > 0) {
        hop_span token = first_token(line), word = as_word(token);
        line = hop_span_after(line, token.size);
        words = word.size ? words + 1 : 0;
        has_common = word.size && (has_common || is_common(word));
        if (words >= (has_common ? 2 : WORDS_IN_ANY_PHRASE)) return true;
        /* A list of names is no phrase, and nor are a table's columns. */
        if (word.size < token.size || hop_starts_with(line, "  ")) words = has_common = 0;
    }
    return false;
}

static bool has_hangul(hop_span line) {
    for (size_t i = 0; i < line.size; i++)
        if (hop_is_one_of(line.at[i], "\xea\xeb\xec\xed")) return true;
    return false;
}

const char *find_english(const char *text, english_search search) {
    while (*text) {
        hop_span line = {text, strcspn(text, "\n")};
        text += line.size + (text[line.size] == '\n');
        bool is_message = hop_starts_with(line, "hoppath: ");
        if (is_message && !has_hangul(line)) return line.at;
        bool is_read = is_message ? search >= IN_MESSAGES : search == IN_ANY_LINE;
        if (is_read && !hop_starts_with(line, "  hoppath") && has_phrase(line)) return line.at;
    }
    return NULL;
}
