#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/geometry.h"
#include "base/memory.h"
#include "base/sort.h"
#include "lib/piece/atom.h"
#include "lib/piece/catalogue.h"
#include "lib/piece/notation.h"

/* Rules that differ only in direction. */
typedef struct family {
    hop_atom atom;
    int64_t range;
    uint32_t flags;
    unsigned moves;    /* as from hop_atom_choose */
    size_t first_rule; /* terms are written in the order of the rules */
} family;

enum { LONGEST_TERM = 64 };

static int compare_kinds(const family *a, const family *b) {
    if (a->atom.major != b->atom.major) return a->atom.major < b->atom.major ? -1 : 1;
    if (a->atom.minor != b->atom.minor) return a->atom.minor < b->atom.minor ? -1 : 1;
    if (a->range != b->range) return a->range < b->range ? -1 : 1;
    return (int)a->flags - (int)b->flags;
}

static int compare_places(const void *left, const void *right) {
    const family *a = left, *b = right;
    return (a->first_rule > b->first_rule) - (a->first_rule < b->first_rule);
}

static int compare_families(const void *left, const void *right) {
    int order = compare_kinds(left, right);
    return order ? order : compare_places(left, right);
}

static size_t gather_families(const hop_piece *piece, family *families) {
    for (size_t i = 0; i < piece->rule_count; i++) {
        const hop_rule *rule = &piece->rules[i];
        families[i] = (family){hop_atom_of_step(rule->step), rule->range, rule->flags, 0, i};
        hop_step moves[HOP_ATOM_MOVES];
        for (size_t k = hop_atom_moves(families[i].atom, moves); k-- > 0;)
            families[i].moves |= (unsigned)hop_same_step(moves[k], rule->step) << k;
    }
    hop_sort(families, piece->rule_count, sizeof *families, compare_families);
    size_t count = 0;
    for (size_t i = 0; i < piece->rule_count; i++) {
        /* A hopping leap can never be played, and has no notation. */
        if ((families[i].flags & HOP_RULE_HOPS) && families[i].range == 1) continue;
        if (count > 0 && compare_kinds(&families[count - 1], &families[i]) == 0)
            families[count - 1].moves |= families[i].moves;
        else
            families[count++] = families[i];
    }
    hop_sort(families, count, sizeof *families, compare_places);
    return count;
}

/* The prefix that names the most of `moves` and nothing else; it is taken out of them. */
static const char *take_prefix(hop_atom atom, unsigned *moves) {
    static const char prefixes[][3] = {"",   "v",  "s",  "f",  "b",  "l",  "r",  "fh", "bh",
                                       "lh", "rh", "hl", "hr", "fs", "bs", "lv", "rv", "fl",
                                       "fr", "bl", "br", "lf", "rf", "lb", "rb"};
    size_t best = 0;
    unsigned best_moves = 0;
    for (size_t i = 0; i < sizeof prefixes / sizeof *prefixes; i++) {
        unsigned chosen = hop_atom_choose(atom, prefixes[i]);
        if (!(chosen & ~*moves) && hop_count_bits(chosen) > hop_count_bits(best_moves)) {
            best = i;
            best_moves = chosen;
        }
    }
    *moves &= ~best_moves;
    return prefixes[best];
}

/* Appends to the `size` bytes of `text`, which has room for LONGEST_TERM more; returns the size. */
static size_t write_term(char *text, size_t size, const family *rules, const char *prefix) {
    char atom[LONGEST_TERM] = {hop_atom_letter(rules->atom)};
    bool is_slider = rules->atom.major == 1 && rules->range > 1;
    if (is_slider) *atom = rules->atom.minor ? 'B' : 'R';
    if (!*atom)
        (void)snprintf(atom, sizeof atom, "(%" PRId64 ",%" PRId64 ")", rules->atom.major,
                       rules->atom.minor);
    size_t atom_size = strlen(atom);
    /* A doubled atom would read as a rider; "mc" parts the two and changes nothing. */
    if (!*prefix && !rules->flags && size >= atom_size && !strcmp(text + size - atom_size, atom))
        prefix = "mc";
    char *at = text + size;
    for (; *prefix; prefix++) *at++ = *prefix;
    for (unsigned bit = 0; bit < 5; bit++)
        if (rules->flags >> bit & 1) *at++ = "mcnpg"[bit];
    memcpy(at, atom, atom_size + 1);
    at += atom_size;
    if (rules->range == HOP_UNLIMITED ? !is_slider : rules->range > 1)
        at += sprintf(at, "%" PRId64, rules->range == HOP_UNLIMITED ? 0 : rules->range);
    return (size_t)(at - text);
}

/* "cRAB" would read as the crab. Spelling out the last range prevents that. */
void hop_avoid_names(char *text) {
    size_t size = strlen(text);
    if (hop_catalogue_find(text, size) || hop_catalogue_choices(text, size))
        text[size] = text[size - 1] == 'R' || text[size - 1] == 'B' ? '0' : '1';
}

hop_status hop_write_betza(hop_piece *piece, hop_error *error) {
    family *families =
        hop_alloc(HOP_FROM(piece->allocator), piece->rule_count, sizeof *families, error);
    if (!families) return HOP_LIMIT;
    piece->betza =
        hop_alloc(HOP_FROM(piece->allocator), piece->rule_count + 1, LONGEST_TERM, error);
    size_t count = piece->betza ? gather_families(piece, families) : 0;
    for (size_t i = 0, size = 0; i < count; i++)
        for (unsigned moves = families[i].moves; moves;)
            size =
                write_term(piece->betza, size, &families[i], take_prefix(families[i].atom, &moves));
    hop_free(NULL, families);
    if (piece->betza) hop_avoid_names(piece->betza);
    return piece->betza ? HOP_OK : HOP_LIMIT;
}
