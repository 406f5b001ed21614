#include "base/buffer.h"

#include <stdio.h>

#include "base/memory.h"
#include "base/text/utf8.h"

enum { DRAINED_AT = 1 << 16 };

hop_buffer hop_buffer_over(char *room, size_t size) {
    room[0] = '\0';
    return (hop_buffer){.bytes = room, .room = size, .is_fixed = true};
}

bool hop_buffer_flush(hop_buffer *buffer) {
    if (buffer->drain && buffer->size > 0 && !buffer->failed) {
        buffer->failed = !buffer->drain(buffer->context, buffer->bytes, buffer->size);
        hop_buffer_cut(buffer, 0);
    }
    return !buffer->failed;
}

/* Makes room for `more` bytes and a terminator, unless the room is fixed. */
static bool reserve(hop_buffer *buffer, size_t more) {
    if (buffer->is_fixed || buffer->size + more >= DRAINED_AT) hop_buffer_flush(buffer);
    if (buffer->failed || buffer->is_fixed) return !buffer->failed;
    char *bytes = hop_grow(HOP_FROM(buffer->allocator), buffer->bytes,
                           (uint64_t)buffer->size + more + 1, 1, NULL);
    buffer->failed = !bytes;
    if (!bytes) return false;
    buffer->bytes = bytes;
    buffer->room = hop_capacity(bytes, 1);
    return true;
}

void hop_buffer_overflow(hop_buffer *buffer, const char *bytes, size_t size) {
    if (!reserve(buffer, size)) return;
    if (size >= buffer->room - buffer->size) {
        if (buffer->drain) {
            buffer->failed = !buffer->drain(buffer->context, bytes, size);
            return;
        }
        size = buffer->room - buffer->size - 1;
        while (size > 0 && hop_utf8_continues(bytes[size])) size--;
        buffer->failed = true;
    }
    if (size > 0) memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void hop_buffer_add_integer(hop_buffer *buffer, int64_t integer) {
    if (buffer->failed || buffer->room - buffer->size <= HOP_INTEGER_SIZE) {
        char digits[HOP_INTEGER_SIZE];
        hop_buffer_add_bytes(buffer, digits, (size_t)(hop_put_integer(digits, integer) - digits));
        return;
    }
    char *end = hop_put_integer(buffer->bytes + buffer->size, integer);
    buffer->size = (size_t)(end - buffer->bytes);
    *end = '\0';
}

void hop_buffer_printf(hop_buffer *buffer, const char *format, ...) {
    char line[256];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(line, sizeof line, format, values);
    va_end(values);
    size_t size = length > 0 ? (size_t)length : 0;
    char *text =
        size < sizeof line ? line : hop_alloc(HOP_FROM(buffer->allocator), size + 1, 1, NULL);
    if (!text) {
        buffer->failed = true;
        return;
    }
    if (text != line) {
        va_start(values, format);
        (void)vsnprintf(text, size + 1, format, values);
        va_end(values);
    }
    hop_buffer_add_bytes(buffer, text, size);
    if (text != line) hop_free(NULL, text);
}

void hop_buffer_cut(hop_buffer *buffer, size_t size) {
    if (size >= buffer->size) return;
    buffer->size = size;
    buffer->bytes[size] = '\0';
}

void hop_buffer_free(hop_buffer *buffer) {
    if (!buffer->is_fixed) hop_free(NULL, buffer->bytes);
    *buffer = (hop_buffer){0};
}
