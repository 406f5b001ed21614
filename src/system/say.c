#include "system/say.h"

#include <stdlib.h>

#include "base/text/quote.h"
#include "base/text/reader.h"
#include "base/text/utf8.h"
#include "system/host.h"

static const hop_language *chosen_language;

const hop_language *default_language(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale) return hop_language_named(locale);
    }
    return hop_language_named(host_language());
}

void set_process_language(const hop_language *language) { chosen_language = language; }

const hop_language *process_language(void) { return chosen_language; }

said_text said_list(const char *format, va_list values) {
    said_text result;
    hop_buffer out = hop_buffer_over(result.text, sizeof result.text);
    hop_say_list(&out, chosen_language, format, values);
    return result;
}

said_text said(const char *format, ...) {
    va_list values;
    va_start(values, format);
    said_text result = said_list(format, values);
    va_end(values);
    return result;
}

said_text said_in(const hop_language *language, hop_message message) {
    said_text result;
    hop_buffer out = hop_buffer_over(result.text, sizeof result.text);
    hop_say_message(&out, language, &message);
    return result;
}

said_text said_message(const hop_message *message) { return said_in(chosen_language, *message); }

static bool drain_to_stream(void *stream, const char *bytes, size_t size) {
    return fwrite(bytes, 1, size, stream) == size;
}

hop_buffer stream_buffer(FILE *stream, char *room, size_t size) {
    hop_buffer buffer = hop_buffer_over(room, size);
    buffer.drain = drain_to_stream;
    buffer.context = stream;
    return buffer;
}

void say(FILE *stream, const char *format, ...) {
    char room[512];
    hop_buffer out = stream_buffer(stream, room, sizeof room);
    va_list values;
    va_start(values, format);
    hop_say_list(&out, chosen_language, format, values);
    va_end(values);
    hop_buffer_flush(&out);
}

void write_line_safely(FILE *stream, hop_span line) {
    while (line.size) {
        hop_span character = hop_first_character(line);
        char first = *character.at;
        if (first == '\t' || (first >= ' ' && first <= '~'))
            putc(first, stream);
        else
            fputs(hop_quote(character.at, character.size).text, stream);
        line = hop_span_after(line, character.size);
    }
}

void write_safely(FILE *stream, const hop_buffer *text) {
    hop_line line;
    for (hop_lines lines = hop_lines_of(hop_buffer_span(text)); hop_lines_next(&lines, &line);) {
        write_line_safely(stream, line.text);
        putc('\n', stream);
    }
}
