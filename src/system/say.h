/* Words in the process's language. Every format is one whole sentence (base/language.h). */
#ifndef HOP_SYSTEM_SAY_H
#define HOP_SYSTEM_SAY_H

#include <stdio.h>

#include "base/language.h"

/* What the user's system asks for, whether or not it has that locale installed. */
const hop_language *default_language(void);

/* main sets it, before any thread starts. NULL is English. */
void set_process_language(const hop_language *language);
const hop_language *process_language(void);

/* As the library's public calls take it. */
static inline const char *process_language_code(void) {
    return process_language() ? process_language()->code : NULL;
}

/* For text marked by HOP_TEXT that takes no arguments. */
static inline const char *translated(const char *english) {
    return hop_translate(process_language(), english);
}

/* A message in the process's language, to be padded or to stand beside another. */
typedef struct said_text {
    char text[2048];
} said_text;

said_text said(const char *format, ...) HOP_PRINTF(1, 2);
said_text said_list(const char *format, va_list values) HOP_PRINTF(1, 0);
said_text said_message(const hop_message *message);
said_text said_in(const hop_language *language, hop_message message);

/* A buffer in `room` that drains to `stream`, and so never allocates and needs no freeing. Flush it
 * before writing to the stream in any other way. */
hop_buffer stream_buffer(FILE *stream, char *room, size_t size);

/* Words on any stream, with no newline added. */
void say(FILE *stream, const char *format, ...) HOP_PRINTF(2, 3);

/* Another program's text, with control codes escaped. The second ends each line. */
void write_line_safely(FILE *stream, hop_span line);
void write_safely(FILE *stream, const hop_buffer *text);

#endif
