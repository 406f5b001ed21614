#include "reply.h"

void reply_integer(const char *key, int64_t integer) { reply_number(key, (double)integer); }

void reply_square(const char *key, hop_square square) {
    reply_open_object(key);
    reply_integer("row", square.row);
    reply_integer("col", square.col);
    reply_close();
}

void reply_squares(const char *key, hop_squares squares) {
    reply_open_list(key);
    for (size_t i = 0; i < squares.count; i++) reply_square(NULL, squares.at[i]);
    reply_close();
}

void reply_status(hop_status status, const hop_error *error) {
    if (status == HOP_OK || status == HOP_UNREACHABLE) return;
    reply_open_object("error");
    reply_integer("code", error->code);
    reply_integer("line", error->line);
    reply_integer("column", error->column);
    reply_square("square", error->square);
    reply_text("subject", error->subject);
    reply_text("suggestion", error->suggestion);
    reply_text("message", error->message);
    reply_close();
}

hop_status web_out_of_memory(hop_error *error) {
    *error = (hop_error){.code = HOP_ERROR_MEMORY, .message = "out of memory"};
    return HOP_LIMIT;
}
