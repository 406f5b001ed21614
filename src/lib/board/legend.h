/* What each character of a board file stands for. */
#ifndef HOP_BOARD_LEGEND_H
#define HOP_BOARD_LEGEND_H

#include "base/text/utf8.h"
#include "hoppath.h"

typedef enum hop_symbol {
    HOP_SYMBOL_FREE, /* this and the next are also the square's bit in a plane */
    HOP_SYMBOL_BLOCKER,
    HOP_SYMBOL_GAP,
    HOP_SYMBOL_START,
    HOP_SYMBOL_GOAL,
    HOP_SYMBOL_UNKNOWN,
    HOP_SYMBOL_QUOTE,
    HOP_SYMBOL_SPACE,
    HOP_SYMBOL_TAB,
    HOP_SYMBOL_COMMA /* or semicolon */
} hop_symbol;

static inline bool hop_is_cell(hop_symbol symbol) { return symbol < HOP_SYMBOL_UNKNOWN; }
static inline bool hop_is_separator(hop_symbol symbol) { return symbol >= HOP_SYMBOL_SPACE; }

/* A format's characters for each kind of cell, from HOP_SYMBOL_FREE to HOP_SYMBOL_GOAL. */
typedef struct hop_alphabet {
    const char *cells[HOP_SYMBOL_UNKNOWN];
} hop_alphabet;

extern const hop_alphabet hop_grid_alphabet;

enum { HOP_MAX_WIDE_FREE = 64 };

typedef struct hop_legend {
    uint8_t symbols[256];                  /* of each byte; unknown beyond ASCII */
    uint32_t wide_free[HOP_MAX_WIDE_FREE]; /* the free characters beyond ASCII */
    size_t wide_free_count;
    bool space_is_free; /* even where other free cells are written out */
} hop_legend;

/* `free_cells`, unless it is NULL, replaces the alphabet's free characters, which then block. */
hop_status hop_legend_make(const hop_allocator *allocator, const hop_alphabet *alphabet,
                           const char *free_cells, hop_legend *legend, hop_error *error);

/* The printable ASCII characters for one kind of cell, as a message lists them: "# * X". */
typedef struct hop_legend_text {
    char text[144];
} hop_legend_text;

hop_legend_text hop_legend_list(const hop_legend *legend, hop_symbol symbol);

static inline hop_symbol hop_symbol_of(const hop_legend *legend, char byte) {
    return (hop_symbol)legend->symbols[(unsigned char)byte];
}

hop_symbol hop_wide_symbol_of(const hop_legend *legend, hop_span character);

/* Moves past one character of *rest, which must not be empty. */
static inline hop_symbol hop_take_symbol(const hop_legend *legend, hop_span *rest) {
    bool ascii = (unsigned char)*rest->at < 0x80;
    hop_span character = ascii ? (hop_span){rest->at, 1} : hop_first_character(*rest);
    *rest = hop_span_after(*rest, character.size);
    return ascii ? hop_symbol_of(legend, *character.at) : hop_wide_symbol_of(legend, character);
}

/* Where the first such character is, or NULL. */
const char *hop_find_symbol(const hop_legend *legend, hop_span text, hop_symbol symbol);

/* Whether it holds nothing but separators and quotation marks. */
bool hop_is_padding(const hop_legend *legend, hop_span text);

#endif
