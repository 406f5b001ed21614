#include "lib/piece/catalogue.h"

#include <limits.h>
#include <string.h>

#include "base/language.h"
#include "base/text/hangul.h"
#include "base/text/suggest.h"
#include "base/text/utf8.h"

#define ALIASES(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *const no_alias[] = {NULL};

static const hop_catalogue_entry entries[] = {
    {HOP_TEXT("king"), "K", HOP_TEXT("orthodox"), no_alias},
    {HOP_TEXT("queen"), "Q", HOP_TEXT("orthodox"), no_alias},
    {HOP_TEXT("rook"), "R", HOP_TEXT("orthodox"), no_alias},
    {HOP_TEXT("bishop"), "B", HOP_TEXT("orthodox"), no_alias},
    {HOP_TEXT("knight"), "N", HOP_TEXT("orthodox"), no_alias},
    {HOP_TEXT("pawn"), "fmWfcF", HOP_TEXT("orthodox"), no_alias},
    {HOP_TEXT("wazir"), "W", HOP_TEXT("leapers"), no_alias},
    {HOP_TEXT("ferz"), "F", HOP_TEXT("leapers"), no_alias},
    {HOP_TEXT("dabbaba"), "D", HOP_TEXT("leapers"), no_alias},
    {HOP_TEXT("alfil"), "A", HOP_TEXT("leapers"), no_alias},
    {HOP_TEXT("threeleaper"), "H", HOP_TEXT("leapers"), no_alias},
    {HOP_TEXT("tripper"), "G", HOP_TEXT("leapers"), no_alias},
    {HOP_TEXT("camel"), "C", HOP_TEXT("leapers"), no_alias},
    {HOP_TEXT("zebra"), "Z", HOP_TEXT("leapers"), no_alias},
    {HOP_TEXT("giraffe"), "(4,1)", HOP_TEXT("leapers"), no_alias},
    {HOP_TEXT("stag"), "(4,2)", HOP_TEXT("leapers"), no_alias},
    {HOP_TEXT("antelope"), "(4,3)", HOP_TEXT("leapers"), no_alias},
    {HOP_TEXT("flamingo"), "(6,1)", HOP_TEXT("leapers"), no_alias},
    {HOP_TEXT("gnu"), "NC", HOP_TEXT("compound leapers"), no_alias},
    {HOP_TEXT("bison"), "CZ", HOP_TEXT("compound leapers"), no_alias},
    {HOP_TEXT("okapi"), "NZ", HOP_TEXT("compound leapers"), no_alias},
    {HOP_TEXT("squirrel"), "NAD", HOP_TEXT("compound leapers"), no_alias},
    {HOP_TEXT("fiveleaper"), "(5,0)(4,3)", HOP_TEXT("compound leapers"), no_alias},
    {HOP_TEXT("centaur"), "KN", HOP_TEXT("compound leapers"), no_alias},
    {HOP_TEXT("champion"), "WAD", HOP_TEXT("compound leapers"), no_alias},
    {HOP_TEXT("wizard"), "FC", HOP_TEXT("compound leapers"), no_alias},
    {HOP_TEXT("alibaba"), "AD", HOP_TEXT("compound leapers"), no_alias},
    {HOP_TEXT("phoenix"), "WA", HOP_TEXT("compound leapers"), no_alias},
    {HOP_TEXT("kirin"), "FD", HOP_TEXT("compound leapers"), no_alias},
    {HOP_TEXT("death-knight"), "vNsD", HOP_TEXT("partial leapers"),
     ALIASES("red-knight", "데스 나이트")},
    {HOP_TEXT("crab"), "ffNbsN", HOP_TEXT("partial leapers"), no_alias},
    {HOP_TEXT("fibnif"), "vNF", HOP_TEXT("partial leapers"), no_alias},
    {HOP_TEXT("archbishop"), "BN", HOP_TEXT("compounds"), ALIASES("princess")},
    {HOP_TEXT("chancellor"), "RN", HOP_TEXT("compounds"), ALIASES("empress")},
    {HOP_TEXT("amazon"), "QN", HOP_TEXT("compounds"), no_alias},
    {HOP_TEXT("waran"), "RN0", HOP_TEXT("compounds"), no_alias},
    {HOP_TEXT("nightrider"), "N0", HOP_TEXT("riders"), no_alias},
    {HOP_TEXT("camelrider"), "C0", HOP_TEXT("riders"), no_alias},
    {HOP_TEXT("zebrarider"), "Z0", HOP_TEXT("riders"), no_alias},
    {HOP_TEXT("dabbabarider"), "D0", HOP_TEXT("riders"), no_alias},
    {HOP_TEXT("alfilrider"), "A0", HOP_TEXT("riders"), no_alias},
    {HOP_TEXT("grasshopper"), "gQ", HOP_TEXT("hoppers"), no_alias},
    {HOP_TEXT("rookhopper"), "gR", HOP_TEXT("hoppers"), no_alias},
    {HOP_TEXT("bishophopper"), "gB", HOP_TEXT("hoppers"), no_alias},
    {HOP_TEXT("vao"), "mBcpB", HOP_TEXT("hoppers"), no_alias},
    {HOP_TEXT("leo"), "mQcpQ", HOP_TEXT("hoppers"), no_alias},
    {HOP_TEXT("xiangqi-horse"), "nN", HOP_TEXT("xiangqi"), ALIASES("mao")},
    {HOP_TEXT("xiangqi-elephant"), "nA", HOP_TEXT("xiangqi"), no_alias},
    {HOP_TEXT("xiangqi-cannon"), "mRcpR", HOP_TEXT("xiangqi"), ALIASES("pao")},
    {HOP_TEXT("janggi-horse"), "nN", HOP_TEXT("janggi"), no_alias},
    {HOP_TEXT("janggi-elephant"), "nZ", HOP_TEXT("janggi"), no_alias},
    {HOP_TEXT("janggi-cannon"), "pR", HOP_TEXT("janggi"), no_alias},
    {HOP_TEXT("shogi-pawn"), "fW", HOP_TEXT("shogi"), no_alias},
    {HOP_TEXT("lance"), "fR", HOP_TEXT("shogi"), no_alias},
    {HOP_TEXT("shogi-knight"), "fN", HOP_TEXT("shogi"), no_alias},
    {HOP_TEXT("silver"), "FfW", HOP_TEXT("shogi"), no_alias},
    {HOP_TEXT("gold"), "WfF", HOP_TEXT("shogi"), no_alias},
    {HOP_TEXT("dragon-horse"), "BW", HOP_TEXT("shogi"), no_alias},
    {HOP_TEXT("dragon-king"), "RF", HOP_TEXT("shogi"), no_alias},
    /* The entries above are those of 1.0; new ones go below. */
    {HOP_TEXT("gryphon"), "[F?R]", HOP_TEXT("bent"), ALIASES("griffon")},
    {HOP_TEXT("manticore"), "[W?B]", HOP_TEXT("bent"), no_alias},
    {HOP_TEXT("osprey"), "[D?B]", HOP_TEXT("bent"), no_alias},
    {HOP_TEXT("ship"), "v[F?R]", HOP_TEXT("bent"), no_alias},
    {HOP_TEXT("hook-mover"), "RasR", HOP_TEXT("bent"), no_alias},
    {HOP_TEXT("picket"), "[F-B]", HOP_TEXT("two steps or more"), no_alias},
    {HOP_TEXT("ski-bishop"), "jB", HOP_TEXT("two steps or more"), no_alias},
    {HOP_TEXT("moa"), "afsF", HOP_TEXT("lame"), no_alias},
    {HOP_TEXT("moo"), "afsK", HOP_TEXT("lame"), no_alias},
    {HOP_TEXT("duke-falcon"), "afafsKafsafKaflafrKafraflK", HOP_TEXT("lame"), no_alias},
    {HOP_TEXT("rose"), "qN", HOP_TEXT("curved"), no_alias},
    {HOP_TEXT("crooked-bishop"), "zB", HOP_TEXT("curved"), ALIASES("boyscout")},
    {HOP_TEXT("girlscout"), "zR", HOP_TEXT("curved"), no_alias},
    {HOP_TEXT("contragrasshopper"), "gafK", HOP_TEXT("more hoppers"), no_alias},
    {HOP_TEXT("kangaroo"), "pafgafQ", HOP_TEXT("more hoppers"), no_alias},
    {HOP_TEXT("moose"), "gafsQ", HOP_TEXT("more hoppers"), no_alias},
    {HOP_TEXT("nao"), "mN0cpN0", HOP_TEXT("more hoppers"), no_alias},
    {HOP_TEXT("equihopper"), "equihopper", HOP_TEXT("more hoppers"), no_alias},
    {HOP_TEXT("edgehog"), "edgehog", HOP_TEXT("edges"), no_alias},
    {HOP_TEXT("reflecting-bishop"), "reflecting-bishop", HOP_TEXT("edges"), no_alias},
    {HOP_TEXT("fers"), "F", HOP_TEXT("variants"), no_alias},
    {HOP_TEXT("mann"), "K", HOP_TEXT("variants"), ALIASES("commoner")},
    {HOP_TEXT("cardinal"), "BN", HOP_TEXT("variants"), no_alias},
    {HOP_TEXT("marshal"), "RN", HOP_TEXT("variants"), no_alias},
    {HOP_TEXT("banshee"), "BN0", HOP_TEXT("variants"), no_alias},
    {HOP_TEXT("frog"), "FH", HOP_TEXT("variants"), no_alias},
    {HOP_TEXT("buffalo"), "NCZ", HOP_TEXT("variants"), no_alias},
    {HOP_TEXT("berolina-pawn"), "fmFfcW", HOP_TEXT("variants"), no_alias},
    {HOP_TEXT("charging-knight"), "fhNrlbK", HOP_TEXT("variants"), no_alias},
    {HOP_TEXT("charging-rook"), "frlRrlbK", HOP_TEXT("variants"), no_alias},
    {HOP_TEXT("janggi-soldier"), "fsW", HOP_TEXT("variants"), no_alias},
    {HOP_TEXT("tori-falcon"), "FfsW", HOP_TEXT("variants"), no_alias},
    {HOP_TEXT("fers-alfil"), "FA", HOP_TEXT("Fairy-Stockfish"), no_alias},
    {HOP_TEXT("aiwok"), "RNF", HOP_TEXT("Fairy-Stockfish"), no_alias},
    {HOP_TEXT("bers"), "RF", HOP_TEXT("Fairy-Stockfish"), no_alias},
    {HOP_TEXT("knibis"), "mNcB", HOP_TEXT("Fairy-Stockfish"), no_alias},
    {HOP_TEXT("biskni"), "mBcN", HOP_TEXT("Fairy-Stockfish"), no_alias},
    {HOP_TEXT("kniroo"), "mNcR", HOP_TEXT("Fairy-Stockfish"), no_alias},
    {HOP_TEXT("rookni"), "mRcN", HOP_TEXT("Fairy-Stockfish"), no_alias},
    {HOP_TEXT("clobber"), "cW", HOP_TEXT("Fairy-Stockfish"), no_alias},
    {HOP_TEXT("breakthrough"), "fmWfF", HOP_TEXT("Fairy-Stockfish"), no_alias},
    {HOP_TEXT("banner"), "RcpRnN", HOP_TEXT("Fairy-Stockfish"), no_alias},
};

static const struct {
    const char *names[4], *choices;
} ambiguous[] = {
    {{"elephant", "상", "코끼리"}, HOP_TEXT("xiangqi-elephant, janggi-elephant or alfil")},
    {{"horse", "마", "말"}, HOP_TEXT("xiangqi-horse, janggi-horse, dragon-horse or knight")},
    {{"cannon", "포"}, HOP_TEXT("xiangqi-cannon or janggi-cannon")},
    {{"dragon", "용", "드래곤"}, HOP_TEXT("dragon-king or dragon-horse")},
    {{"lion", "사자", "라이언"},
     HOP_TEXT("pQ (the fairy chess lion) or KNAD (the chu shogi lion's leaps)")},
    {{"falcon", "매", "팰컨"}, HOP_TEXT("duke-falcon or tori-falcon")},
    {{"soldier", "졸", "병"},
     HOP_TEXT("janggi-soldier or shogi-pawn (as in xiangqi before the river)")},
    {{"unicorn", "유니콘"},
     HOP_TEXT("banshee (those of Raumschach and Grant Acedrex are not supported)")},
};

enum {
    FIRST_RELEASE_COUNT = 59,
    ENTRY_COUNT = sizeof entries / sizeof *entries,
    AMBIGUOUS_COUNT = sizeof ambiguous / sizeof *ambiguous
};

const hop_catalogue_entry *hop_catalogue(size_t index) {
    return index < ENTRY_COUNT ? &entries[index] : NULL;
}

bool hop_catalogue_yields(const hop_catalogue_entry *entry) {
    return entry - entries >= FIRST_RELEASE_COUNT;
}

/* A name as it is compared: in lower case, with one '-' for whatever parts its words, and with a
 * byte for each letter of Hangul, so that a slip of one key is one edit. Empty if it is too long.
 */
typedef struct spelling {
    char text[64];
} spelling;

static spelling spelling_of(hop_span name) {
    enum { LONGEST_CHARACTER = 2 * HOP_UTF8_LONGEST };
    spelling made = {""};
    char *end = made.text;
    for (hop_span character; name.size > 0; name = hop_span_after(name, character.size)) {
        if (end + LONGEST_CHARACTER >= made.text + sizeof made.text || !*name.at)
            return (spelling){""};
        character = hop_first_character(name);
        uint32_t code = 0;
        uint8_t letters[3];
        hop_utf8_read(character, &code);
        size_t count = hop_spell_hangul(code, letters);
        if (hop_is_one_of(*name.at, "-_ ")) {
            if (end == made.text || end[-1] != '-') *end++ = '-';
        } else if (code < 0x80) {
            *end++ = hop_to_lower(*name.at);
        } else if (count > 0) {
            for (size_t i = 0; i < count; i++) *end++ = (char)(0x80 + letters[i]);
        } else {
            for (size_t i = 0; i < character.size; i++) {
                *end++ = (char)UCHAR_MAX; /* so that it is not taken for Hangul */
                *end++ = character.at[i];
            }
        }
    }
    return made;
}

static bool is_named(const char *name, const spelling *typed) {
    spelling whole = spelling_of(hop_span_of(name));
    const char *known = whole.text;
    for (const char *at = typed->text; *at; at++) {
        if (*at == '-') continue;
        known += *known == '-';
        if (*known++ != *at) return false;
    }
    return *known == '\0';
}

/* What a name stands for: a piece, or a choice of them. */
typedef struct meaning {
    const char *name;
    const hop_catalogue_entry *entry;
    const char *choices;
} meaning;

/* Returns true to stop. */
typedef bool name_fn(void *context, meaning known);

static bool each_translated_name(const hop_language *language, name_fn *visit, void *context) {
    for (size_t i = 0; i < language->count; i++) {
        const char *english = language->translations[i].english[0];
        const char *name = language->translations[i].translated[0];
        for (const hop_catalogue_entry *entry = entries; entry < entries + ENTRY_COUNT; entry++)
            if (*entry->name == *english && !strcmp(entry->name, english) && name && *name &&
                visit(context, (meaning){name, entry, NULL}))
                return true;
    }
    return false;
}

/* A piece is also known by what each catalogue of messages calls it. Those are long lists, and are
 * left alone for a name in ASCII. */
static void each_name(const spelling *typed, name_fn *visit, void *context) {
    for (const hop_catalogue_entry *entry = entries; entry < entries + ENTRY_COUNT; entry++) {
        if (visit(context, (meaning){entry->name, entry, NULL})) return;
        for (const char *const *alias = entry->aliases; *alias; alias++)
            if (visit(context, (meaning){*alias, entry, NULL})) return;
    }
    bool is_ascii = true;
    for (const char *at = typed->text; *at; at++) is_ascii &= (unsigned char)*at < 0x80;
    for (const hop_language *language = hop_languages; language->code && !is_ascii; language++)
        if (each_translated_name(language, visit, context)) return;
    for (size_t i = 0; i < AMBIGUOUS_COUNT; i++)
        for (const char *const *name = ambiguous[i].names; *name; name++)
            if (visit(context, (meaning){*name, NULL, ambiguous[i].choices})) return;
}

typedef struct inquiry {
    spelling typed;
    meaning found;
    size_t edits;
} inquiry;

static bool take_if_same(void *context, meaning known) {
    inquiry *asked = context;
    /* Most names are passed over at their first letter. */
    if (hop_is_letter(*asked->typed.text) && *known.name != *asked->typed.text) return false;
    if (is_named(known.name, &asked->typed)) asked->found = known;
    return asked->found.name != NULL;
}

static meaning meaning_of(const char *name, size_t size) {
    inquiry asked = {.typed = spelling_of((hop_span){name, size})};
    each_name(&asked.typed, take_if_same, &asked);
    return asked.found;
}

const hop_catalogue_entry *hop_catalogue_find(const char *name, size_t size) {
    return meaning_of(name, size).entry;
}

const char *hop_catalogue_choices(const char *name, size_t size) {
    return meaning_of(name, size).choices;
}

static bool take_if_nearer(void *context, meaning known) {
    inquiry *asked = context;
    spelling name = spelling_of(hop_span_of(known.name));
    hop_suggestion suggestion = {.typed = asked->typed.text};
    hop_suggestion_offer(&suggestion, name.text);
    if (suggestion.best && (!asked->found.name || suggestion.edits < asked->edits)) {
        asked->found = known;
        asked->edits = suggestion.edits;
    }
    return false;
}

/* The names of different pieces lie close together: rao and pao, lizard and wizard, equistopper and
 * equihopper. A slip keeps the first letter, and changes no letter of a very short name. */
static bool is_a_slip(const inquiry *asked) {
    static const char *const others[] = {"equistopper", "prince",     "mouse", "goose",
                                         "crow",        "roc",        "ram",   "lancer",
                                         "dragoon",     "bishop-lion"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        if (is_named(others[i], &asked->typed)) return false;
    spelling best = spelling_of(hop_span_of(asked->found.name));
    size_t size = strlen(asked->typed.text);
    if (*asked->typed.text != *best.text || (size <= 3 && size == strlen(best.text))) return false;
    return asked->edits <= (size < 7 ? 1U : 2U);
}

const char *hop_catalogue_nearest(const char *name, size_t size) {
    inquiry asked = {.typed = spelling_of((hop_span){name, size})};
    each_name(&asked.typed, take_if_nearer, &asked);
    if (!asked.found.name || !is_a_slip(&asked)) return NULL;
    return asked.found.choices ? asked.found.choices : asked.found.name;
}
