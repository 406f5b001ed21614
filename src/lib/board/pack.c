#include "lib/board/pack.h"

enum { WORD_BITS = 64 };

#define EACH_BYTE UINT64_C(0x0101010101010101)

hop_packer hop_packer_of(const hop_legend *legend, bool space_is_free) {
    hop_packer packer = {0};
    memcpy(packer.symbols, legend->symbols, sizeof packer.symbols);
    if (space_is_free) packer.symbols[' '] = HOP_SYMBOL_FREE;
    return packer;
}

/* Compilers make one load of this. */
static uint64_t load_little_endian(const uint8_t *at) {
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

/* Nearly every grid is written with just two characters, so eight cells are compared with those at
 * once: one bit in which the two differ tells the cells apart, and the other bits are checked. */
typedef struct pair {
    uint64_t all_free;    /* the free character in each byte */
    uint64_t difference;  /* what turns it into the blocker; 0 if only one of the two is known */
    uint64_t all_blocked; /* all ones if that one is the blocker */
    unsigned telling_bit;
} pair;

static pair pair_of(const hop_packer *packer) {
    uint8_t open = packer->lately[HOP_SYMBOL_FREE], closed = packer->lately[HOP_SYMBOL_BLOCKER];
    if (!open || !closed) return (pair){(open | closed) * EACH_BYTE, 0, open ? 0 : UINT64_MAX, 0};
    pair known = {open * EACH_BYTE, open ^ closed, 0, 0};
    while (!(known.difference >> known.telling_bit & 1)) known.telling_bit++;
    return known;
}

static bool pack_pair(pair known, const uint8_t *cells, uint64_t *bits) {
    uint64_t packed = 0, strays = 0;
    for (unsigned first = 0; first < WORD_BITS; first += 8) {
        uint64_t changed = load_little_endian(cells + first) ^ known.all_free;
        uint64_t blocked = changed >> known.telling_bit & EACH_BYTE;
        strays |= changed ^ blocked * known.difference;
        packed |= (blocked * UINT64_C(0x0102040810204080)) >> 56 << first;
    }
    *bits = packed | known.all_blocked;
    return strays == 0 && known.all_free != 0;
}

static bool pack_any(const hop_packer *packer, const uint8_t *cells, size_t count, uint64_t *bits) {
    uint64_t packed = 0;
    unsigned seen = 0;
    while (count-- > 0) {
        unsigned symbol = packer->symbols[cells[count]];
        packed = packed * 2 + symbol;
        seen |= symbol;
    }
    *bits = packed;
    return seen <= HOP_SYMBOL_BLOCKER;
}

/* Remembers the first cell, and the first of the other kind. */
static void learn_pair(hop_packer *packer, const uint8_t *cells, uint64_t bits) {
    unsigned other = 0;
    while (other < WORD_BITS && (bits >> other & 1) == (bits & 1)) other++;
    packer->lately[bits & 1] = cells[0];
    if (other < WORD_BITS) packer->lately[~bits & 1] = cells[other];
}

static void add_bits(uint64_t *plane, int64_t index, uint64_t bits) {
    uint64_t *word = plane + (index >> 6);
    word[0] |= bits << (index & 63);
    word[1] |= bits >> 1 >> (63 - (index & 63));
}

bool hop_pack_row(hop_packer *packer, hop_span row, uint64_t *plane, int64_t index) {
    const uint8_t *cells = (const uint8_t *)row.at;
    uint64_t bits = 0;
    if (row.size < WORD_BITS) {
        if (!pack_any(packer, cells, row.size, &bits)) return false;
        add_bits(plane, index, bits);
        return true;
    }
    pair known = pair_of(packer);
    for (size_t col = 0; col < row.size; col += WORD_BITS) {
        if (row.size - col < WORD_BITS) col = row.size - WORD_BITS; /* overlap does no harm */
        if (!pack_pair(known, cells + col, &bits)) {
            if (!pack_any(packer, cells + col, WORD_BITS, &bits)) return false;
            learn_pair(packer, cells + col, bits);
            known = pair_of(packer);
        }
        add_bits(plane, index + (int64_t)col, bits);
    }
    return true;
}

bool hop_pack_parted_row(const hop_packer *packer, hop_span row, uint64_t *plane, int64_t index) {
    const uint8_t *text = (const uint8_t *)row.at;
    if (row.size < 3 || !hop_is_separator((hop_symbol)packer->symbols[text[1]])) return false;
    size_t last = row.size / 2;
    for (size_t first = 0; first < last; first += WORD_BITS) {
        uint64_t bits = 0;
        unsigned seen = 0, strays = 0;
        for (size_t col = last - first < WORD_BITS ? last : first + WORD_BITS; col-- > first;) {
            unsigned symbol = packer->symbols[text[2 * col]];
            bits = bits * 2 + symbol;
            seen |= symbol;
            strays |= text[2 * col + 1] ^ text[1];
        }
        if (strays || seen > HOP_SYMBOL_BLOCKER) return false;
        add_bits(plane, index + (int64_t)first, bits);
    }
    uint64_t symbol = packer->symbols[text[2 * last]];
    if (symbol > HOP_SYMBOL_BLOCKER) return false;
    add_bits(plane, index + (int64_t)last, symbol);
    return true;
}
