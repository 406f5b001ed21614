#include "base/text/reader.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/text/utf8.h"

enum { CONTROL_Z = 0x1a, NO_BREAK_SPACE = 0xa0, BOM = 0xfeff, REPLACEMENT = 0xfffd };

/* ---- Files that are not text ----------------------------------------------------------------- */

static hop_message name_kind(hop_span file) {
    if (hop_starts_with(file, "PK\x03\x04"))
        return hop_message_of(
            "the file is a workbook or a zip archive, not text; save it as CSV, or unpack it");
    if (hop_starts_with(file, "\xd0\xcf\x11\xe0"))
        return hop_message_of("the file is a workbook or a document, not text; save it as CSV");
    if (hop_starts_with(file, "\x1f\x8b\x08"))
        return hop_message_of("the file is compressed with gzip; unpack it first");
    if (hop_starts_with(file, "\x89PNG"))
        return hop_message_of(
            "the file is a PNG picture, which only the command reads, and only as a board");
    if (hop_starts_with(file, "\xff\xd8\xff"))
        return hop_message_of(
            "the file is a JPEG picture, not text; a board may be saved as PNG or PGM");
    if (hop_starts_with(file, "\x93NUMPY"))
        return hop_message_of("the file is a NumPy array, not text; save it with numpy.savetxt");
    if (hop_starts_with(file, "%PDF-"))
        return hop_message_of("the file is a PDF document; save it as plain text");
    if (hop_starts_with(file, "{\\rt"))
        return hop_message_of("the file is rich text; save it as plain text");
    return (hop_message){0};
}

hop_status hop_text_check_kind(const void *bytes, size_t size, hop_error *error) {
    hop_message kind = name_kind((hop_span){bytes, size});
    if (!kind.text[0]) return HOP_OK;
    hop_error_set_message(error, HOP_ERROR_ENCODING, &kind);
    return HOP_INVALID;
}

/* ---- Line length ----------------------------------------------------------------------------- */

static bool has_line_end(const char *at, size_t size) {
    return memchr(at, '\n', size) || memchr(at, '\r', size);
}

bool hop_text_ends_overlong(const void *bytes, size_t size) {
    static const char *const lineless[] = {"\x93NUMPY", "P5", "P6"};
    for (size_t i = 0; i < sizeof lineless / sizeof *lineless; i++)
        if (hop_starts_with((hop_span){bytes, size}, lineless[i])) return false;
    return size > HOP_MAX_LINE &&
           !has_line_end((const char *)bytes + (size - HOP_MAX_LINE - 1), HOP_MAX_LINE + 1);
}

static int64_t count_lines(hop_span text) {
    hop_lines lines = hop_lines_of(text);
    hop_line line = {0};
    while (hop_lines_next(&lines, &line)) continue;
    return line.number;
}

/* Strides by the limit, so that text with short lines is hardly looked at. */
static hop_status check_line_lengths(hop_span text, hop_error *error) {
    for (size_t start = 0; text.size - start > HOP_MAX_LINE; start++) {
        if (!has_line_end(text.at + start, HOP_MAX_LINE + 1)) {
            hop_error_set(error, HOP_ERROR_TEXT_LIMIT, "the line is past the limit of %u MiB",
                          (unsigned)(HOP_MAX_LINE >> 20));
            hop_error_locate(error, count_lines((hop_span){text.at, start}) + 1, 0);
            return HOP_LIMIT;
        }
        start += HOP_MAX_LINE;
        while (text.at[start] != '\n' && text.at[start] != '\r') start--;
    }
    return HOP_OK;
}

/* ---- Characters that stand for plain ones ---------------------------------------------------- */

static const struct stand_in {
    uint32_t first, last;
    char plain[4];
} stand_ins[] = {
    {0xa0, 0xa0, " "},       /* no-break space */
    {0xad, 0xad, ""},        /* soft hyphen */
    {0x1680, 0x1680, " "},   /* Ogham space */
    {0x2000, 0x200a, " "},   /* spaces of set widths */
    {0x200b, 0x200f, ""},    /* zero-width space, joiners and direction marks */
    {0x2010, 0x2013, "-"},   /* hyphens and short dashes */
    {0x2018, 0x2019, "'"},   /* curly quotation marks, single */
    {0x201c, 0x201d, "\""},  /* and double */
    {0x2026, 0x2026, "..."}, /* what word processors make of three dots */
    {0x2028, 0x2029, "\n"},  /* line and paragraph separators */
    {0x202a, 0x202c, ""},    /* direction embeddings */
    {0x202f, 0x202f, " "},   /* narrow no-break space */
    {0x205f, 0x205f, " "},   /* mathematical space */
    {0x2060, 0x2060, ""},    /* word joiner */
    {0x2212, 0x2212, "-"},   /* minus sign */
    {0x3000, 0x3000, " "},   /* ideographic space */
    {BOM, BOM, ""},          /* also found in the middle of files that were joined */
};

/* Writes the UTF-8 that a character is read as. That is never longer than its own. */
static size_t write_plain(uint32_t code, char out[HOP_UTF8_LONGEST]) {
    bool full_width = code >= 0xff01 && code <= 0xff5e;
    if (full_width) code -= 0xff01 - '!';
    for (size_t i = 0; i < sizeof stand_ins / sizeof *stand_ins && code >= stand_ins[i].first; i++)
        if (code <= stand_ins[i].last) {
            memcpy(out, stand_ins[i].plain, HOP_UTF8_LONGEST);
            return strlen(stand_ins[i].plain);
        }
    return hop_utf8_write(code, out);
}

/* Each conversion runs twice: first with no room, to learn the size and whether anything changes.
 */
typedef struct output {
    char *room;
    size_t size;
    bool changed;
} output;

static void put(output *out, const char *bytes, size_t size) {
    if (out->room) memcpy(out->room + out->size, bytes, size);
    out->size += size;
}

/* ---- UTF-8 and encodings like it ------------------------------------------------------------- */

static size_t count_ascii(hop_span text) {
    size_t count = 0;
    for (uint64_t words[4]; text.size - count >= sizeof words; count += sizeof words) {
        memcpy(words, text.at + count, sizeof words);
        if ((words[0] | words[1] | words[2] | words[3]) & UINT64_C(0x8080808080808080)) break;
    }
    while (count < text.size && (unsigned char)text.at[count] < 0x80) count++;
    return count;
}

static void convert_narrow(hop_span rest, output *out) {
    for (;;) {
        size_t ascii = count_ascii(rest);
        put(out, rest.at, ascii);
        rest = hop_span_after(rest, ascii);
        if (rest.size == 0) return;
        uint32_t code = 0;
        size_t length = hop_utf8_read(rest, &code);
        char plain[HOP_UTF8_LONGEST] = {*rest.at};
        size_t plain_size = length > 0 || code == NO_BREAK_SPACE ? write_plain(code, plain) : 1;
        out->changed |= plain_size == 0 || plain[0] != *rest.at;
        put(out, plain, plain_size);
        rest = hop_span_after(rest, length > 0 ? length : 1);
    }
}

/* ---- UTF-16 and UTF-32 ----------------------------------------------------------------------- */

typedef struct encoding {
    size_t unit; /* bytes: 1, 2 or 4 */
    bool big_endian;
} encoding;

static uint32_t read_unit(const char *at, encoding form) {
    uint32_t unit = 0;
    for (size_t i = 0; i < form.unit; i++)
        unit = unit << 8 | (unsigned char)at[form.big_endian ? i : form.unit - 1 - i];
    return unit;
}

static uint32_t take_wide(hop_span *rest, encoding form) {
    uint32_t code = read_unit(rest->at, form);
    *rest = hop_span_after(*rest, form.unit);
    if (code < 0xd800 || code > 0xdfff) return code > 0x10ffff ? REPLACEMENT : code;
    uint32_t low = rest->size >= form.unit ? read_unit(rest->at, form) : 0;
    if (code >= 0xdc00 || low < 0xdc00 || low > 0xdfff) return REPLACEMENT;
    *rest = hop_span_after(*rest, form.unit);
    return 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
}

static void convert_wide(hop_span rest, encoding form, output *out) {
    out->changed = true;
    while (rest.size >= form.unit) {
        uint32_t code = take_wide(&rest, form);
        char plain[HOP_UTF8_LONGEST] = {(char)code};
        if (code < 0x80)
            put(out, plain, 1);
        else
            put(out, plain, write_plain(code, plain));
    }
}

/* Without a BOM, UTF-16 shows in the zero bytes of its ASCII, all on the same side. */
static encoding guess_encoding(hop_span bytes) {
    size_t pairs = bytes.size < 4096 ? bytes.size / 2 : 2048, little = 0, big = 0;
    if (!memchr(bytes.at, 0, 2 * pairs)) return (encoding){1, false};
    for (const char *at = bytes.at; at < bytes.at + 2 * pairs; at += 2) {
        little += at[0] != 0 && at[1] == 0;
        big += at[0] == 0 && at[1] != 0;
    }
    size_t most = big > little ? big : little;
    bool wide = most * 4 >= pairs && (most > 1 || pairs == 1);
    return (encoding){wide && most > 0 ? 2 : 1, big > little};
}

/* Moves past the BOM, if there is one. */
static encoding take_encoding(hop_span *bytes) {
    static const encoding marked[] = {{4, false}, {4, true}, {2, false}, {2, true}};
    for (size_t i = 0; i < sizeof marked / sizeof *marked; i++)
        if (bytes->size >= marked[i].unit && read_unit(bytes->at, marked[i]) == BOM) {
            *bytes = hop_span_after(*bytes, marked[i].unit);
            return marked[i];
        }
    if (bytes->size < 3 || memcmp(bytes->at, "\xef\xbb\xbf", 3) != 0) return guess_encoding(*bytes);
    *bytes = hop_span_after(*bytes, 3);
    return (encoding){1, false};
}

/* Tools that think in bytes add a line end or a Ctrl-Z to UTF-16. Other bytes left over are loss.
 */
static bool is_cut_short(hop_span bytes, encoding form) {
    for (size_t i = bytes.size - bytes.size % form.unit; i < bytes.size; i++)
        if (!hop_is_one_of(bytes.at[i], "\r\n\x1a")) return true;
    return false;
}

/* ---- The whole ------------------------------------------------------------------------------- */

static output convert(hop_span bytes, encoding form, output out) {
    if (form.unit == 1)
        convert_narrow(bytes, &out);
    else
        convert_wide(bytes, form, &out);
    return out;
}

static hop_span before_end_mark(hop_span text) {
    for (size_t size = text.size; size > 0; size--) {
        char last = text.at[size - 1];
        if (last == CONTROL_Z)
            text.size = size - 1;
        else if (last != '\n' && last != '\r')
            break;
    }
    return text;
}

hop_status hop_text_decode_in(const hop_allocator *allocator, const void *bytes, size_t size,
                              hop_text *text, hop_error *error) {
    *text = (hop_text){{"", 0}, NULL};
    if (size == 0) return HOP_OK;
    hop_span span = {bytes, size};
    hop_status status = check_line_lengths(span, error);
    if (status != HOP_OK) return status;
    encoding form = take_encoding(&span);
    output measured = convert(span, form, (output){0});
    if (measured.changed) {
        text->copy = hop_alloc(HOP_FROM(allocator), measured.size, 1, error);
        if (!text->copy) return HOP_LIMIT;
        (void)convert(span, form, (output){.room = text->copy});
    }
    text->span = before_end_mark(text->copy ? (hop_span){text->copy, measured.size} : span);
    if (!is_cut_short(span, form)) return HOP_OK;
    hop_error_set(error, HOP_ERROR_ENCODING,
                  "the UTF-%u text ends in the middle of a character; was it cut short?",
                  (unsigned)form.unit * 8);
    hop_error_locate(error, text->span.size > 0 ? count_lines(text->span) : 1, 0);
    hop_text_free(text);
    return HOP_INVALID;
}

hop_status hop_text_decode(const void *bytes, size_t size, hop_text *text, hop_error *error) {
    return hop_text_decode_in(NULL, bytes, size, text, error);
}

void hop_text_free(hop_text *text) {
    hop_free(NULL, text->copy);
    *text = (hop_text){{"", 0}, NULL};
}
