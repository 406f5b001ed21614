#include "base/text/hangul.h"

#include "base/text/utf8.h"

enum {
    INITIALS = 19,
    VOWELS = 21,
    FINALS = 27,
    /* Letters are numbered in this order. */
    FIRST_VOWEL = INITIALS,
    FIRST_FINAL = INITIALS + VOWELS,
    FINAL_RIEUL = FIRST_FINAL + 7
};

size_t hop_spell_hangul(uint32_t code, uint8_t letters[3]) {
    if (code >= 0xac00 && code <= 0xd7a3) {
        uint32_t syllable = code - 0xac00, final = syllable % (FINALS + 1);
        letters[0] = (uint8_t)(syllable / (FINALS + 1) / VOWELS);
        letters[1] = (uint8_t)(FIRST_VOWEL + syllable / (FINALS + 1) % VOWELS);
        letters[2] = (uint8_t)(FIRST_FINAL + final - 1);
        return final ? 3 : 2;
    }
    static const struct {
        uint32_t first_code, first, count;
    } parts[] = {
        {0x1100, 0, INITIALS}, {0x1161, FIRST_VOWEL, VOWELS}, {0x11a8, FIRST_FINAL, FINALS}};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (code < parts[i].first_code || code >= parts[i].first_code + parts[i].count) continue;
        letters[0] = (uint8_t)(parts[i].first + code - parts[i].first_code);
        return 1;
    }
    return 0;
}

/* The vowel or final that ends the character at the start of `text`; otherwise 0. */
static int last_jamo(hop_span text) {
    uint32_t code = 0;
    uint8_t letters[3];
    hop_utf8_read(text, &code);
    size_t count = hop_spell_hangul(code, letters);
    if (count > 0) return letters[count - 1] < FIRST_VOWEL ? 0 : letters[count - 1];
    /* Letters that stand alone, from ㄱ to ㅣ, are read by their names. */
    if (code < 0x3131 || code > 0x3163) return 0;
    return code >= 0x314f ? FIRST_VOWEL : code == 0x3139 ? FINAL_RIEUL : FIRST_FINAL;
}

static hop_ending ending_among(char c, const char *rieul, const char *consonant) {
    if (hop_is_one_of(hop_to_lower(c), rieul)) return HOP_ENDS_IN_RIEUL;
    return hop_is_one_of(hop_to_lower(c), consonant) ? HOP_ENDS_IN_CONSONANT : HOP_ENDS_IN_VOWEL;
}

/* A round number ends in its unit. All of 십, 백, 천, 만, 억 and 경 end in a consonant, but not 조.
 */
static hop_ending ending_of_number(hop_span text) {
    size_t zeros = 0;
    while (zeros < text.size && text.at[text.size - 1 - zeros] == '0') zeros++;
    if (zeros >= 12 && zeros < 16) return HOP_ENDS_IN_VOWEL;
    return ending_among(text.at[text.size - 1], "178", "036");
}

static bool is_vowel(char c) { return hop_is_one_of(hop_to_lower(c), "aeiou"); }

/* "json" and "FILE" are said as words, but "png", "N" and "vNsD" letter by letter. */
static bool is_a_word(hop_span letters) {
    size_t vowels = 0, capitals = 0;
    for (size_t i = 0; i < letters.size; i++) {
        vowels += is_vowel(letters.at[i]);
        capitals += i > 0 && letters.at[i] != hop_to_lower(letters.at[i]);
    }
    if (vowels == 0 || letters.size < 2) return false;
    return capitals == 0 || (capitals == letters.size - 1 && letters.size > 3);
}

static bool ends_with_any(hop_span word, const char *endings) {
    for (size_t size; (size = strcspn(endings, " ")); endings += size + (endings[size] == ' ')) {
        char ending[8] = "";
        memcpy(ending, endings, size);
        if (word.size >= size && hop_span_is(hop_span_after(word, word.size - size), ending))
            return true;
    }
    return false;
}

static hop_ending ending_of_letters(hop_span text) {
    size_t start = text.size;
    while (start > 0 && hop_is_letter(text.at[start - 1])) start--;
    hop_span word = hop_span_after(text, start);
    const char *last = word.at + word.size - 1;
    if (!is_a_word(word)) return ending_among(*last, "lr", "mn");
    if (ends_with_any(word, "l le")) return HOP_ENDS_IN_RIEUL;
    if (ends_with_any(word, "m n me ne ng mb ck ook out")) return HOP_ENDS_IN_CONSONANT;
    /* A stop closes the syllable after a short vowel: 맵 and 인풋, but 루프 and 나이트. */
    bool is_short = is_vowel(last[-1]) && (word.size < 3 || !is_vowel(last[-2]));
    return ending_among(*last, "", is_short ? "bckpt" : "");
}

/* A remark in brackets straight after a word is not read, as in 기린(麒麟). */
static hop_span without_remark(hop_span text) {
    if (text.size == 0 || text.at[text.size - 1] != ')') return text;
    size_t open = text.size - 1;
    while (open > 0 && text.at[open] != '(') open--;
    bool follows_hangul = open >= 3 && last_jamo((hop_span){text.at + open - 3, 3});
    return follows_hangul ? (hop_span){text.at, open} : text;
}

hop_ending hop_ending_of(hop_span text) {
    text = without_remark(text);
    for (size_t at = text.size; at-- > 0;) {
        hop_span so_far = {text.at, at + 1};
        if (hop_is_digit(text.at[at])) return ending_of_number(so_far);
        if (hop_is_letter(text.at[at])) return ending_of_letters(so_far);
        int jamo = last_jamo(hop_span_after(text, at));
        if (jamo == FINAL_RIEUL) return HOP_ENDS_IN_RIEUL;
        if (jamo) return jamo < FIRST_FINAL ? HOP_ENDS_IN_VOWEL : HOP_ENDS_IN_CONSONANT;
    }
    /* Signs alone are read by their names: 별, 물결, 밑줄; 샵, 점, 콜론, 하이픈, 캐럿. */
    while (text.size > 1 && hop_is_one_of(text.at[text.size - 1], "'\"")) text.size--;
    return text.size ? ending_among(text.at[text.size - 1], "*~_", "#.:;-^") : HOP_ENDS_IN_VOWEL;
}
