#include "lib/core/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "text/quote.h"

void hop_error_set(hop_error *error, hop_error_code code, const char *format, ...) {
    if (!error) return;
    /* Written aside first, as the arguments may point into *error. */
    hop_error fresh = {.code = code};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    *error = fresh;
}

void hop_error_locate(hop_error *error, int64_t line, int64_t column) {
    if (!error) return;
    error->line = line;
    error->column = column;
}

void hop_error_blame_text(hop_error *error, const char *text, size_t size) {
    if (error) hop_escape(error->subject, sizeof error->subject, text, size);
}

void hop_error_blame_square(hop_error *error, hop_square square) {
    if (error) error->square = square;
}

void hop_error_suggest(hop_error *error, const char *suggestion) {
    if (error)
        hop_escape(error->suggestion, sizeof error->suggestion, suggestion, strlen(suggestion));
}
