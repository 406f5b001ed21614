#include "cli/batch_input.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "system/files.h"
#include "system/input.h"
#include "system/message.h"

enum { PART_SIZE = 1 << 20 };

hop_status batch_input_open(batch_input *input, const char *path, size_t limit) {
    *input = (batch_input){.lines = hop_lines_of(hop_span_of("")),
                           .path = path,
                           .descriptor = input_open(path),
                           .limit = limit};
    return input->descriptor < 0 ? input_refuse(path, limit, errno) : HOP_OK;
}

/* Returns 0 or an errno value. */
static int read_more(batch_input *input) {
    if (input->size == input->room) {
        size_t room = input->room ? input->room + input->room / 2 : PART_SIZE;
        if (input->room && (room > input->limit || room < input->room)) return EFBIG;
        char *bytes = realloc(input->bytes, room);
        if (!bytes) return ENOMEM;
        input->bytes = bytes;
        input->room = room;
    }
    int64_t got =
        file_read(input->descriptor, input->bytes + input->size, input->room - input->size);
    if (got < 0) return errno;
    input->size += (size_t)got;
    input->ended = got == 0;
    return 0;
}

/* UTF-16 cannot be cut at any line feed's byte, so it is read whole. */
static bool looks_wide(const batch_input *input) {
    size_t size = input->size < 64 ? input->size : 64;
    return size > 0 && ((unsigned char)input->bytes[0] >= 0xfe || memchr(input->bytes, 0, size));
}

/* The end of the last whole line among the bytes from `start` on, or 0. */
static size_t end_of_lines(const batch_input *input, size_t start) {
    for (size_t end = input->size; end > start; end--)
        if (input->bytes[end - 1] == '\n' || input->bytes[end - 1] == '\r') return end;
    return 0;
}

/* Waits for one whole line, then takes what else is there already, so that threads have work. */
static int read_part(batch_input *input) {
    size_t end = 0;
    while (!input->ended) {
        size_t searched = input->size;
        if (searched == input->room && hop_text_ends_overlong(input->bytes, searched)) {
            input->ended = true; /* decoding will refuse that line */
            break;
        }
        int fault = read_more(input);
        if (fault) return fault;
        if (!input->started) input->wide = looks_wide(input);
        size_t found = input->wide ? 0 : end_of_lines(input, searched);
        if (found) end = found;
        if (end && !input->ended && (input->size >= PART_SIZE || !file_is_ready(input->descriptor)))
            break;
    }
    input->started = true;
    input->taken = input->ended ? input->size : end;
    return 0;
}

hop_status batch_input_read(batch_input *input) {
    hop_text_free(&input->text);
    input->size -= input->taken;
    if (input->size > 0) memmove(input->bytes, input->bytes + input->taken, input->size);
    int fault = read_part(input);
    if (fault) return input_refuse(input->path, input->limit, fault);
    hop_span part = {input->bytes, input->taken};
    if (input->after_cr) hop_take(&part, '\n');
    input->after_cr = part.size > 0 && part.at[part.size - 1] == '\r';
    int64_t lines_before = input->lines.number;
    hop_error error;
    hop_status status = lines_before ? HOP_OK : hop_text_check_kind(part.at, part.size, &error);
    if (status == HOP_OK) status = hop_text_decode(part.at, part.size, &input->text, &error);
    if (status != HOP_OK) {
        if (error.line > 0) error.line += lines_before;
        print_library_error(input->path, &error);
        return status;
    }
    input->lines = hop_lines_of(input->text.span);
    input->lines.number = lines_before;
    return HOP_OK;
}

void batch_input_close(batch_input *input) {
    hop_text_free(&input->text);
    free(input->bytes);
    if (input->descriptor >= 0) close(input->descriptor);
}
