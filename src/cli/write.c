#include "cli/write.h"

#include <string.h>

#include "system/terminal.h"

char *put_integer(char *end, int64_t value) {
    uint64_t magnitude = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    if (value < 0) *end++ = '-';
    for (uint64_t rest = magnitude; rest >= 10; rest /= 10) end++;
    char *digit = end;
    for (; magnitude >= 10; magnitude /= 10) *digit-- = (char)('0' + magnitude % 10);
    *digit = (char)('0' + magnitude);
    return end + 1;
}

char *put_json_integer(char *end, int64_t value) {
    const int64_t exact_in_a_double = INT64_C(1) << 53;
    if (value >= -exact_in_a_double && value <= exact_in_a_double) return put_integer(end, value);
    *end++ = '"';
    end = put_integer(end, value);
    *end++ = '"';
    return end;
}

void write_json_integer(FILE *stream, int64_t value) {
    char text[INTEGER_SIZE];
    fwrite(text, 1, (size_t)(put_json_integer(text, value) - text), stream);
}

void write_json_pair(FILE *stream, bool first, int64_t row, int64_t col) {
    char text[2 * INTEGER_SIZE + 4], *end = text;
    if (!first) *end++ = ',';
    *end++ = '[';
    end = put_json_integer(end, row);
    *end++ = ',';
    end = put_json_integer(end, col);
    *end++ = ']';
    fwrite(text, 1, (size_t)(end - text), stream);
}

void write_json_distance(FILE *stream, int64_t moves) {
    fputs("{\"distance\": ", stream);
    if (moves < 0)
        fputs("null", stream);
    else
        write_json_integer(stream, moves);
}

void write_wrapped(FILE *stream, const char *text) {
    size_t width = terminal_is(stream) ? (size_t)terminal_columns(stream) : SIZE_MAX;
    for (size_t left = strlen(text); left > width;) {
        size_t cut = width;
        while (cut > 0 && text[cut] != ' ') cut--;
        if (cut == 0) break;
        fprintf(stream, "%.*s\n", (int)cut, text);
        text += cut + 1;
        left -= cut + 1;
    }
    fprintf(stream, "%s\n", text);
}
