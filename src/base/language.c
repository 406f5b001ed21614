#include "base/language.h"

#include <errno.h>
#include <stdlib.h>

#include "base/text/hangul.h"

const hop_language *hop_language_named(const char *name) {
    if (!name) return NULL;
    hop_span code = {name, strcspn(name, "_-.@")};
    for (const hop_language *language = hop_languages; language->code; language++)
        if (hop_span_is(code, language->code)) return language;
    return NULL;
}

static const char *look_up(const hop_language *language, uint64_t key) {
    for (size_t i = 0; language && i < language->count; i++) {
        const hop_translation *entry = &language->translations[i];
        for (int form = 0; form < 2 && entry->english[form] && *entry->english[form]; form++) {
            if (hop_format_key(entry->english[form]) != key) continue;
            const char *found = entry->translated[entry->translated[form] ? form : 0];
            return found && *found ? found : NULL;
        }
    }
    return NULL;
}

const char *hop_translate(const hop_language *language, const char *english) {
    const char *found = language ? look_up(language, hop_format_key(english)) : NULL;
    return found ? found : english;
}

/* Adds one of "{이/가}", and returns what follows it; or `format`, if no particle stands there. */
static const char *add_particle(hop_buffer *out, hop_span argument, const char *format) {
    size_t end = strcspn(format, "} "), slash = strcspn(format, "/");
    if (*format != '{' || format[end] != '}' || slash > end) return format;
    hop_span first = {format + 1, slash - 1}, second = {format + slash + 1, end - slash - 1};
    hop_ending last = hop_ending_of(argument);
    bool takes_second =
        last == HOP_ENDS_IN_VOWEL || (last == HOP_ENDS_IN_RIEUL && hop_starts_with(first, "으"));
    hop_span particle = takes_second ? second : first;
    hop_buffer_add_bytes(out, particle.at, particle.size);
    return format + end + 1;
}

static hop_span as_term(const hop_language *language, hop_span argument) {
    char room[sizeof(hop_message)];
    hop_buffer term = hop_buffer_over(room, sizeof room);
    hop_buffer_add_bytes(&term, argument.at, argument.size);
    const char *found = hop_translate(language, room);
    if (found == room) { /* a sentence writes a name's hyphens as spaces */
        for (char *space = room; (space = strchr(space, ' '));) *space = '-';
        found = hop_translate(language, room);
    }
    return found == room ? argument : hop_span_of(found);
}

/* Each C library words its errors in its own way, so they are told by their codes. */
static hop_span as_system_error(const hop_language *language, hop_span argument) {
    static const struct {
        int code;
        const char *words;
    } errors[] = {
        {ENOENT, HOP_TEXT("No such file or directory")},
        {EACCES, HOP_TEXT("Permission denied")},
        {EPERM, HOP_TEXT("Operation not permitted")},
        {EISDIR, HOP_TEXT("Is a directory")},
        {ENOTDIR, HOP_TEXT("Not a directory")},
        {EEXIST, HOP_TEXT("File exists")},
        {ENOSPC, HOP_TEXT("No space left on device")},
        {EFBIG, HOP_TEXT("File too large")},
        {EROFS, HOP_TEXT("Read-only file system")},
        {ENAMETOOLONG, HOP_TEXT("File name too long")},
        {ELOOP, HOP_TEXT("Too many levels of symbolic links")},
        {EMFILE, HOP_TEXT("Too many open files")},
        {ENOMEM, HOP_TEXT("Cannot allocate memory")},
        {EAGAIN, HOP_TEXT("Resource temporarily unavailable")},
        {EBUSY, HOP_TEXT("Device or resource busy")},
        {ETXTBSY, HOP_TEXT("Text file busy")},
        {ENOEXEC, HOP_TEXT("Exec format error")},
        {E2BIG, HOP_TEXT("Argument list too long")},
        {EBADF, HOP_TEXT("Bad file descriptor")},
        {EPIPE, HOP_TEXT("Broken pipe")},
        {EIO, HOP_TEXT("Input/output error")},
        {ENXIO, HOP_TEXT("No such device or address")},
        {EINVAL, HOP_TEXT("Invalid argument")},
#ifdef EDQUOT
        {EDQUOT, HOP_TEXT("Disk quota exceeded")},
#endif
    };
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++)
        if (hop_span_is(argument, strerror(errors[i].code)))
            return hop_span_of(hop_translate(language, errors[i].words));
    return argument;
}

static void fill_in(hop_buffer *out, const hop_language *language, const char *format,
                    const char *english, const hop_arguments *arguments) {
    for (size_t next = 0;;) {
        size_t plain = strcspn(format, "%");
        hop_buffer_add_bytes(out, format, plain);
        const char *conversion = format + plain;
        if (!*conversion) return;
        format = conversion + hop_conversion_length(conversion);
        if (format[-1] == '%') {
            hop_buffer_add_char(out, '%');
            continue;
        }
        char *after = NULL;
        size_t position = strtoul(conversion + 1, &after, 10);
        size_t index = *after == '$' ? position - 1 : next++;
        if (index >= HOP_MOST_ARGUMENTS) continue;
        hop_span argument = {english + arguments->places[index].at, arguments->places[index].size};
        argument = as_system_error(language, argument);
        if (!strncmp(format, "{=}", 3)) {
            argument = as_term(language, argument);
            format += 3;
        }
        hop_buffer_add_bytes(out, argument.at, argument.size);
        size_t closers = strspn(format, "'\")]`");
        hop_buffer_add_bytes(out, format, closers);
        format = add_particle(out, argument, format + closers);
    }
}

void hop_say_message(hop_buffer *out, const hop_language *language, const hop_message *message) {
    const char *format = look_up(language, message->key);
    if (format)
        fill_in(out, language, format, message->text, &message->arguments);
    else
        hop_buffer_add(out, message->text);
}

void hop_say_list(hop_buffer *out, const hop_language *language, const char *format,
                  va_list values) {
    hop_arguments arguments = {0};
    const char *translated = language ? look_up(language, hop_format_key(format)) : NULL;
    hop_buffer english = {.allocator = out->allocator};
    hop_format(translated ? &english : out, &arguments, format, values);
    if (english.size > UINT16_MAX) /* the arguments' places are lost */
        hop_buffer_add(out, english.bytes);
    else if (translated && !english.failed)
        fill_in(out, language, translated, hop_buffer_text(&english), &arguments);
    out->failed |= english.failed;
    hop_buffer_free(&english);
}

void hop_say(hop_buffer *out, const hop_language *language, const char *format, ...) {
    va_list values;
    va_start(values, format);
    hop_say_list(out, language, format, values);
    va_end(values);
}
