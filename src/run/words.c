#include "run/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "system/files.h"

void word_list_add(word_list *words, const char *format, ...) {
    char **at = hop_grow(NULL, (void *)words->at, words->count + 2, sizeof *at, NULL);
    va_list arguments;
    va_start(arguments, format);
    if (at && vasprintf(&at[words->count], format, arguments) >= 0)
        words->count++;
    else
        words->failed = true;
    va_end(arguments);
    if (!at) return;
    words->at = at;
    at[words->count] = NULL;
}

void word_list_free(word_list *words) {
    for (size_t i = 0; i < words->count; i++) free(words->at[i]);
    hop_free(NULL, (void *)words->at);
    *words = (word_list){0};
}

void word_list_add_each(word_list *words, const char *text) {
    for (size_t size; text && *(text += strspn(text, " ")); text += size) {
        size = strcspn(text, " ");
        word_list_add(words, "%.*s", (int)size, text);
    }
}

bool next_item(const char **list, hop_span *item) {
    if (!*list) return false;
    *item = (hop_span){*list, strcspn(*list, "|")};
    *list = item->at[item->size] ? item->at + item->size + 1 : NULL;
    return true;
}

bool list_has(const char *list, hop_span wanted) {
    for (hop_span item; next_item(&list, &item);)
        if (item.size == wanted.size && !strncasecmp(item.at, wanted.at, item.size)) return true;
    return false;
}

const char *find_part(hop_span text, hop_span part) {
    for (size_t i = 0; part.size && i + part.size <= text.size; i++)
        if (text.at[i] == *part.at && !memcmp(text.at + i, part.at, part.size)) return text.at + i;
    return NULL;
}

const char *file_name_of(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !hop_is_one_of(name[-1], folder_separators)) name--;
    return name;
}
