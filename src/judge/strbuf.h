/* Text that grows. A zeroed strbuf is empty. */
#ifndef HOP_JUDGE_STRBUF_H
#define HOP_JUDGE_STRBUF_H

#include <stddef.h>
#include <stdint.h>

#include "system/message.h"

typedef struct strbuf {
    char *bytes; /* followed by a zero byte; NULL until something is added */
    size_t size, room;
} strbuf;

void strbuf_add_bytes(strbuf *text, const char *bytes, size_t size);
void strbuf_add(strbuf *text, const char *more);
void strbuf_add_char(strbuf *text, char letter);
void strbuf_add_number(strbuf *text, int64_t number);
PRINTF_LIKE(2) void strbuf_printf(strbuf *text, const char *format, ...);

/* Never NULL. */
const char *strbuf_text(const strbuf *text);

/* Keeps at most the first `size` bytes. */
void strbuf_cut(strbuf *text, size_t size);

void strbuf_free(strbuf *text);

static inline const char *plural(int64_t count) { return count == 1 ? "" : "s"; }

#endif
