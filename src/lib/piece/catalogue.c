#include "lib/piece/catalogue.h"

#include <string.h>

#include "base/message.h"
#include "base/text/span.h"
#include "base/text/suggest.h"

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
    const char *name, *choices;
} ambiguous[] = {
    {"elephant", HOP_TEXT("xiangqi-elephant, janggi-elephant or alfil")},
    {"horse", HOP_TEXT("xiangqi-horse, janggi-horse, dragon-horse or knight")},
    {"cannon", HOP_TEXT("xiangqi-cannon or janggi-cannon")},
    {"dragon", HOP_TEXT("dragon-king or dragon-horse")},
    {"lion", HOP_TEXT("pQ (the fairy chess lion) or KNAD (the chu shogi lion's leaps)")},
    {"falcon", HOP_TEXT("duke-falcon or tori-falcon")},
    {"soldier", HOP_TEXT("janggi-soldier or shogi-pawn (as in xiangqi before the river)")},
    {"unicorn", HOP_TEXT("banshee (those of Raumschach and Grant Acedrex are not supported)")},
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

static bool parts_words(char c) { return c == '-' || c == '_' || c == ' '; }

static bool is_named(const char *known, const char *typed, size_t size) {
    for (const char *end = typed + size; typed < end; typed++) {
        if (parts_words(*typed)) continue;
        if (parts_words(*known)) known++;
        if (*known++ != hop_to_lower(*typed)) return false;
    }
    return *known == '\0';
}

const hop_catalogue_entry *hop_catalogue_find(const char *name, size_t size) {
    for (const hop_catalogue_entry *entry = entries; entry < entries + ENTRY_COUNT; entry++) {
        if (is_named(entry->name, name, size)) return entry;
        for (const char *const *alias = entry->aliases; *alias; alias++)
            if (is_named(*alias, name, size)) return entry;
    }
    return NULL;
}

const char *hop_catalogue_choices(const char *name, size_t size) {
    for (size_t i = 0; i < AMBIGUOUS_COUNT; i++)
        if (is_named(ambiguous[i].name, name, size)) return ambiguous[i].choices;
    return NULL;
}

/* The names of different pieces lie close together: rao and pao, lizard and wizard, equistopper and
 * equihopper. A slip keeps the first letter, and changes no letter of a very short name. */
static bool is_a_slip(const hop_suggestion *found) {
    static const char *const others[] = {"equistopper", "prince",     "mouse", "goose",
                                         "crow",        "roc",        "ram",   "lancer",
                                         "dragoon",     "bishop-lion"};
    size_t size = strlen(found->typed);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        if (is_named(others[i], found->typed, size)) return false;
    if (hop_to_lower(*found->typed) != *found->best || (size <= 3 && size == strlen(found->best)))
        return false;
    return found->edits <= (size < 7 ? 1U : 2U);
}

const char *hop_catalogue_nearest(const char *name, size_t size) {
    char typed[64] = {0};
    if (size >= sizeof typed) return NULL;
    for (size_t i = 0; i < size; i++) typed[i] = (char)(parts_words(name[i]) ? '-' : name[i]);
    hop_suggestion suggestion = {.typed = typed};
    for (const hop_catalogue_entry *entry = entries; entry < entries + ENTRY_COUNT; entry++) {
        hop_suggestion_offer(&suggestion, entry->name);
        for (const char *const *alias = entry->aliases; *alias; alias++)
            hop_suggestion_offer(&suggestion, *alias);
    }
    for (size_t i = 0; i < AMBIGUOUS_COUNT; i++)
        hop_suggestion_offer(&suggestion, ambiguous[i].name);
    if (!suggestion.best || !is_a_slip(&suggestion)) return NULL;
    const char *choices = hop_catalogue_choices(suggestion.best, strlen(suggestion.best));
    return choices ? choices : suggestion.best;
}
