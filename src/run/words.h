/* Lists of words, as commands and environments are. */
#ifndef HOP_RUN_WORDS_H
#define HOP_RUN_WORDS_H

#include "base/buffer.h"

/* A zeroed one is empty. */
typedef struct word_list {
    char **at; /* ends with NULL */
    size_t count;
    bool failed; /* memory ran out, and a word was lost */
} word_list;

HOP_PRINTF(2, 3) void word_list_add(word_list *words, const char *format, ...);

/* `text` is words parted by spaces, or NULL. */
void word_list_add_each(word_list *words, const char *text);

void word_list_free(word_list *words);

/* Takes the next item, perhaps an empty one, off a list parted by '|'. A NULL list has none. */
bool next_item(const char **list, hop_span *item);

/* Whether such a list has the item, in any letter case. */
bool list_has(const char *list, hop_span wanted);

/* Where `part` first is in `text`, or NULL. */
const char *find_part(hop_span text, hop_span part);

static inline bool has_part(hop_span text, const char *part) {
    return find_part(text, hop_span_of(part));
}

/* What follows the last slash. */
const char *file_name_of(const char *path);

#endif
