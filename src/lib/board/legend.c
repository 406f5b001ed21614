#include "lib/board/legend.h"

#include "base/error.h"
#include "base/text/reader.h"

const hop_alphabet hop_grid_alphabet = {{".0", "#X*@1", "~", "S", "G"}};

static void assign(hop_legend *legend, char character, hop_symbol symbol) {
    unsigned char lower = (unsigned char)hop_to_lower(character);
    legend->symbols[lower] = (uint8_t)symbol;
    if (hop_is_letter(character)) legend->symbols[lower - 'a' + 'A'] = (uint8_t)symbol;
}

static void assign_all(hop_legend *legend, const char *characters, hop_symbol symbol) {
    for (; *characters; characters++) assign(legend, *characters, symbol);
}

static uint32_t code_of(hop_span character) {
    uint32_t code = 0;
    (void)hop_utf8_read(character, &code);
    return code;
}

static hop_status make_free(hop_legend *legend, hop_span character, hop_error *error) {
    char first = *character.at;
    hop_symbol was = hop_symbol_of(legend, first);
    if (first == ' ') {
        legend->space_is_free = true;
    } else if ((unsigned char)first < 0x80) {
        bool mark = was == HOP_SYMBOL_START || was == HOP_SYMBOL_GOAL;
        if (!mark && !hop_is_space(first)) assign(legend, first, HOP_SYMBOL_FREE);
    } else if (hop_wide_symbol_of(legend, character) != HOP_SYMBOL_FREE) {
        if (legend->wide_free_count == HOP_MAX_WIDE_FREE)
            return HOP_FAIL(error, HOP_ERROR_TEXT_LIMIT,
                            "the free characters are past the limit of %d beyond ASCII",
                            HOP_MAX_WIDE_FREE);
        legend->wide_free[legend->wide_free_count++] = code_of(character);
    }
    return HOP_OK;
}

hop_status hop_legend_make(const hop_allocator *allocator, const hop_alphabet *alphabet,
                           const char *free_cells, hop_legend *legend, hop_error *error) {
    *legend = (hop_legend){0};
    memset(legend->symbols, HOP_SYMBOL_UNKNOWN, sizeof legend->symbols);
    assign_all(legend, "\"", HOP_SYMBOL_QUOTE);
    assign_all(legend, " \f\v", HOP_SYMBOL_SPACE);
    assign_all(legend, "\t", HOP_SYMBOL_TAB);
    assign_all(legend, ",;", HOP_SYMBOL_COMMA);
    for (int symbol = 0; symbol < HOP_SYMBOL_UNKNOWN; symbol++)
        assign_all(legend, alphabet->cells[symbol], (hop_symbol)symbol);
    if (!free_cells) return HOP_OK;
    if (!*free_cells)
        return HOP_FAIL(error, HOP_ERROR_ARGUMENT, "the list of free characters is empty");

    assign_all(legend, alphabet->cells[HOP_SYMBOL_FREE], HOP_SYMBOL_BLOCKER);
    hop_text decoded; /* as the file will be, so that the two agree */
    hop_status status =
        hop_text_decode_in(allocator, free_cells, strlen(free_cells), &decoded, error);
    for (hop_span rest = decoded.span; status == HOP_OK && rest.size > 0;) {
        hop_span character = hop_first_character(rest);
        status = make_free(legend, character, error);
        rest = hop_span_after(rest, character.size);
    }
    hop_text_free(&decoded);
    return status;
}

hop_legend_text hop_legend_list(const hop_legend *legend, hop_symbol symbol) {
    hop_legend_text list = {""};
    hop_buffer out = hop_buffer_over(list.text, sizeof list.text);
    for (int c = '!'; c <= '~'; c++) {
        if (legend->symbols[c] != symbol || (c >= 'a' && c <= 'z')) continue;
        if (out.size > 0) hop_buffer_add_char(&out, ' ');
        hop_buffer_add_char(&out, (char)c);
    }
    if (out.size == 0) hop_buffer_add(&out, "' '");
    return list;
}

hop_symbol hop_wide_symbol_of(const hop_legend *legend, hop_span character) {
    uint32_t code = code_of(character);
    for (size_t i = 0; i < legend->wide_free_count; i++)
        if (legend->wide_free[i] == code) return HOP_SYMBOL_FREE;
    return HOP_SYMBOL_UNKNOWN;
}

/* For a symbol that only ASCII has. Windows keep a character that is absent from costing a pass. */
static const char *find_ascii(const hop_legend *legend, hop_span text, hop_symbol symbol) {
    enum { WINDOW = 16384 };
    while (text.size > 0) {
        size_t size = text.size < WINDOW ? text.size : WINDOW;
        const char *first = NULL;
        for (int c = 0; c < 0x80; c++) {
            const char *found = legend->symbols[c] == symbol ? memchr(text.at, c, size) : NULL;
            if (found && (!first || found < first)) first = found;
        }
        if (first) return first;
        text = hop_span_after(text, size);
    }
    return NULL;
}

const char *hop_find_symbol(const hop_legend *legend, hop_span text, hop_symbol symbol) {
    bool may_be_wide =
        symbol == HOP_SYMBOL_UNKNOWN || (symbol == HOP_SYMBOL_FREE && legend->wide_free_count > 0);
    if (!may_be_wide && text.size > 0x80) return find_ascii(legend, text, symbol);
    while (text.size > 0) {
        const char *at = text.at;
        if (hop_take_symbol(legend, &text) == symbol) return at;
    }
    return NULL;
}

bool hop_is_padding(const hop_legend *legend, hop_span text) {
    for (size_t i = 0; i < text.size; i++)
        if (hop_symbol_of(legend, text.at[i]) < HOP_SYMBOL_QUOTE) return false;
    return true;
}
