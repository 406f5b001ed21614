/* Finding English in what should be Korean. */
#ifndef TEST_CLI_ENGLISH_H
#define TEST_CLI_ENGLISH_H

/* A message is a line that starts with "hoppath: ". */
typedef enum english_search {
    WHOLE_MESSAGES, /* one without any Hangul */
    IN_MESSAGES,    /* or with an English phrase outside quotation marks */
    IN_ANY_LINE     /* or any line with such a phrase, but for one to type: "  hoppath ..." */
} english_search;

/* The first such line, or NULL. */
const char *find_english(const char *text, english_search search);

#endif
