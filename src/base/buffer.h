/* Text that is added to piece by piece. Adding never fails aloud: check `failed` at the end.
 *
 *     hop_buffer text = {0};                            grows; free it
 *     hop_buffer text = hop_buffer_over(room, size);    is cut off where the room ends
 *     hop_buffer text = {.drain = ..., .context = ...}; passes its bytes on; flush and free it
 *
 * A buffer over a room may have a drain too. It then passes on any amount without allocating. */
#ifndef HOP_BASE_BUFFER_H
#define HOP_BASE_BUFFER_H

#include <stdarg.h>
#include <stdint.h>

#include "base/hints.h"
#include "base/text/span.h"

/* False if the bytes could not be taken. */
typedef bool hop_drain_fn(void *context, const char *bytes, size_t size);

typedef struct hop_buffer {
    char *bytes; /* followed by a zero byte; NULL until something is added */
    size_t size, room;
    bool is_fixed;
    bool failed; /* something was lost, and nothing more is added */
    hop_drain_fn *drain;
    void *context;
    const struct hop_allocator *allocator; /* NULL for libc's */
} hop_buffer;

/* `size` is at least 1. */
hop_buffer hop_buffer_over(char *room, size_t size);

/* The slow half of hop_buffer_add_bytes. */
void hop_buffer_overflow(hop_buffer *buffer, const char *bytes, size_t size);

static inline void hop_buffer_add_bytes(hop_buffer *buffer, const char *bytes, size_t size) {
    if (buffer->failed || size >= buffer->room - buffer->size) {
        hop_buffer_overflow(buffer, bytes, size);
        return;
    }
    if (size > 0) memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

static inline void hop_buffer_add(hop_buffer *buffer, const char *text) {
    hop_buffer_add_bytes(buffer, text, strlen(text));
}

static inline void hop_buffer_add_char(hop_buffer *buffer, char c) {
    hop_buffer_add_bytes(buffer, &c, 1);
}

enum { HOP_INTEGER_SIZE = 20 };

/* Writes at most HOP_INTEGER_SIZE bytes at `end`, with no terminator, and returns the new end. */
static inline char *hop_put_integer(char *end, int64_t integer) {
    uint64_t rest = integer < 0 ? 0 - (uint64_t)integer : (uint64_t)integer;
    if (integer < 0) *end++ = '-';
    for (uint64_t power = 10; power <= rest; power *= 10) end++;
    char *digit = end;
    for (; rest >= 10; rest /= 10) *digit-- = (char)('0' + rest % 10);
    *digit = (char)('0' + rest);
    return end + 1;
}

void hop_buffer_add_integer(hop_buffer *buffer, int64_t integer);

/* For formats that machines read. Words for people go through hop_say. */
void hop_buffer_printf(hop_buffer *buffer, const char *format, ...) HOP_PRINTF(2, 3);

/* Never NULL. */
static inline const char *hop_buffer_text(const hop_buffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}

static inline hop_span hop_buffer_span(const hop_buffer *buffer) {
    return (hop_span){hop_buffer_text(buffer), buffer->size};
}

/* Keeps at most the first `size` bytes. */
void hop_buffer_cut(hop_buffer *buffer, size_t size);

/* Hands what it holds to its drain, if it has one. False if anything was lost. */
bool hop_buffer_flush(hop_buffer *buffer);

void hop_buffer_free(hop_buffer *buffer);

#endif
