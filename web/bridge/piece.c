/* Pieces, for the page. A rule crosses as row, column, range (0 for no limit) and flags. */
#include <stdlib.h>

#include "reply.h"

typedef struct web_rule {
    int64_t row, col, range, flags;
} web_rule;

WEB_EXPORT(catalogue) void web_catalogue(void);
WEB_EXPORT(readPiece) void web_read_piece(const char *text);
WEB_EXPORT(writePiece) void web_write_piece(const web_rule *given, size_t count);

void web_catalogue(void) {
    reply_open_list("entries");
    for (size_t i = 0; hop_catalogue(i); i++) {
        const hop_catalogue_entry *entry = hop_catalogue(i);
        reply_open_object(NULL);
        reply_text("name", entry->name);
        reply_text("betza", entry->betza);
        reply_text("group", entry->group);
        reply_close();
    }
    reply_close();
}

static void reply_piece(const hop_piece *piece) {
    reply_text("name", hop_piece_name(piece));
    reply_text("betza", hop_piece_betza(piece));
    reply_text("note", hop_piece_note(piece));

    size_t count = 0;
    const hop_rule *rules = hop_piece_rules(piece, &count);
    reply_open_list("rules");
    for (size_t i = 0; i < count; i++) {
        reply_open_object(NULL);
        reply_integer("row", rules[i].step.row);
        reply_integer("col", rules[i].step.col);
        reply_integer("range", rules[i].range == HOP_UNLIMITED ? 0 : rules[i].range);
        reply_integer("flags", rules[i].flags);
        reply_close();
    }
    reply_close();
}

void web_read_piece(const char *text) {
    hop_error error;
    hop_piece *piece = NULL;
    hop_status status = hop_piece_parse(text, &piece, &error);
    if (status == HOP_OK) reply_piece(piece);
    reply_status(status, &error);
    hop_piece_free(piece);
}

void web_write_piece(const web_rule *given, size_t count) {
    hop_error error;
    hop_rule *rules = calloc(count + 1, sizeof *rules);
    if (!rules) {
        reply_status(web_out_of_memory(&error), &error);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        rules[i] = (hop_rule){.step = {given[i].row, given[i].col},
                              .range = given[i].range ? given[i].range : HOP_UNLIMITED,
                              .flags = (uint32_t)given[i].flags};
    }
    hop_piece *piece = NULL;
    hop_status status = hop_piece_from_rules(rules, count, &piece, &error);
    if (status == HOP_OK) reply_piece(piece);
    reply_status(status, &error);
    hop_piece_free(piece);
    free(rules);
}
