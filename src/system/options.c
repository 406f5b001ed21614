#include "system/options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text/suggest.h"
#include "system/message.h"

enum { FIRST_LONG_CODE = 256, HELP_COLUMN = 24 };

option_reader option_reader_begin(const char *command, int argc, char **argv,
                                  const option_spec *options, size_t count) {
    return (option_reader){.next = 1,
                           .command = command,
                           .argc = argc,
                           .argv = argv,
                           .options = options,
                           .count = count < MOST_OPTIONS ? count : MOST_OPTIONS};
}

const char *nearest_name(const char *typed, const char *const *names, size_t count) {
    hop_suggestion suggestion = {.typed = typed};
    for (size_t i = 0; i < count; i++) hop_suggestion_offer(&suggestion, names[i]);
    for (size_t i = 0; i < count && !suggestion.best && strlen(typed) > 1; i++)
        if (strncasecmp(names[i], typed, strlen(typed)) == 0) return names[i];
    return suggestion.best;
}

void print_unknown_command(const char *command, const char *typed, const char *const *names,
                           size_t count) {
    const char *nearest = nearest_name(typed, names, count);
    if (nearest)
        print_error("unknown command '%s'; did you mean '%s'?", shown(typed).text, nearest);
    else
        print_error("unknown command '%s'; see '%s --help'", shown(typed).text, command);
}

/* The name in "--name=value" or "-name". */
static shown_text name_in(const char *word) {
    shown_text name = shown(word + strspn(word, "-"));
    name.text[strcspn(name.text, "=")] = '\0';
    return name;
}

static int refuse_unknown(const option_reader *reader, const char *word) {
    if (reader->quiet) return OPTION_BAD;
    const char *names[MOST_OPTIONS];
    for (size_t i = 0; i < reader->count; i++) names[i] = reader->options[i].name;
    const char *nearest = nearest_name(name_in(word).text, names, reader->count);
    const char *advice = reader->advise ? reader->advise(name_in(word).text) : NULL;
    if (advice)
        print_error("unknown option '%s'; %s", shown(word).text, translated(advice));
    else if (nearest)
        print_error("unknown option '%s'; did you mean '--%s'?", shown(word).text, nearest);
    else
        print_error("unknown option '%s'; see '%s --help'", shown(word).text, reader->command);
    return OPTION_BAD;
}

/* getopt_long sees one option at a time, so that it neither reorders argv nor meets a square. */
static int call_getopt(option_reader *reader) {
    struct option longs[MOST_OPTIONS + 1] = {{0}};
    char letters[2 * MOST_OPTIONS + 3] = "+:", *end = letters + 2;
    for (size_t i = 0; i < reader->count; i++) {
        const option_spec *option = &reader->options[i];
        longs[i] = (struct option){option->name, option->value ? required_argument : no_argument,
                                   NULL, FIRST_LONG_CODE + (int)i};
        if (option->letter) *end++ = option->letter;
        if (option->letter && option->value) *end++ = ':';
    }
    optind = opterr = optopt = 0;
    int before = reader->next - 1;
    int code = getopt_long(reader->argc - before, reader->argv + before, letters, longs, NULL);
    reader->value = optarg;
    reader->next = before + (optind > 2 ? optind : 2);
    return code;
}

/* getopt_long would also take "--boa" for --board, and "-one-based" for -o with a value. */
static bool is_written_out(const option_reader *reader, const option_spec *option,
                           const char *word) {
    shown_text name = name_in(word);
    for (size_t i = 0; i < reader->count; i++)
        if (strcmp(name.text, reader->options[i].name) == 0) return word[1] == '-';
    return word[1] != '-' && (option->value || word[2] == '\0');
}

/* In "-o --json" the value was forgotten, or a script's variable was empty. */
static bool took_an_option(const option_reader *reader) {
    const char *value = reader->value;
    if (value != reader->argv[reader->next - 1] || strncmp(value, "--", 2) != 0) return false;
    for (size_t i = 0; i < reader->count; i++)
        if (strcmp(name_in(value).text, reader->options[i].name) == 0) return true;
    return false;
}

static int read_option(option_reader *reader) {
    const char *word = reader->argv[reader->next];
    int code = call_getopt(reader);
    bool faulty = code == '?' || code == ':';
    if (faulty) code = optopt;
    for (size_t i = 0; i < reader->count && code != 0; i++) {
        const option_spec *option = &reader->options[i];
        if (code != option->letter && code != FIRST_LONG_CODE + (int)i) continue;
        if (!is_written_out(reader, option, word)) break;
        if (!faulty && !took_an_option(reader)) return (int)i;
        if (reader->quiet) break;
        if (option->value)
            print_error("%s needs a value: %s %s", word, word, option->value);
        else
            print_error("--%s takes no value", option->name);
        return OPTION_BAD;
    }
    return refuse_unknown(reader, word);
}

int option_next(option_reader *reader) {
    if (reader->next >= reader->argc) return OPTION_END;
    char *word = reader->argv[reader->next];
    if (!reader->rest && strcmp(word, "--") == 0) {
        reader->rest = reader->argv + ++reader->next;
        return OPTION_DASHES;
    }
    if (!reader->rest && word[0] == '-' && word[1] && !isdigit((unsigned char)word[1]))
        return read_option(reader);
    reader->value = word;
    reader->next++;
    return OPTION_OPERAND;
}

static bool is_language(const char *name) {
    return hop_language_named(name) || hop_span_is((hop_span){name, strcspn(name, "_-.@")}, "en");
}

void choose_language(int argc, char **argv) {
    static const char joined[] = "--lang=";
    set_process_language(default_language());
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        const char *name = strcmp(argv[i], "--lang") == 0 && i + 1 < argc ? argv[i + 1] : "";
        if (strncmp(argv[i], joined, strlen(joined)) == 0) name = argv[i] + strlen(joined);
        if (is_language(name)) set_process_language(hop_language_named(name));
    }
}

bool option_language(const char *text) {
    if (!text || is_language(text)) return true;
    print_error("--lang takes en or ko, not '%s'", shown(text).text);
    return false;
}

void option_print_help(FILE *stream, const option_spec *option) {
    int used = option->letter ? fprintf(stream, "  -%c, ", option->letter) : fprintf(stream, "  ");
    used += fprintf(stream, "--%s %s", option->name, option->value ? option->value : "");
    for (const char *line = translated(option->help); *line; used = 0) {
        int size = (int)strcspn(line, "\n");
        fprintf(stream, "%*s%.*s\n", used < HELP_COLUMN ? HELP_COLUMN - used : 1, "", size, line);
        line += size + (line[size] == '\n');
    }
}

bool option_integer(const char *name, const char *text, int64_t least, int64_t most,
                    int64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoll(text, &end, 10);
    if (end != text && !*end && errno == 0 && *number >= least && *number <= most) return true;
    if (most == INT64_MAX && errno == 0)
        print_error("--%s takes a whole number, %" PRId64 " or more, not '%s'", name, least,
                    shown(text).text);
    else
        print_error("--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'", name,
                    least, most, shown(text).text);
    return false;
}

/* Digits with at most one point; strtod alone would also take "nan" and "0x1p3". */
static double read_decimal(const char *text, char **end) {
    double number = strtod(text, end);
    return *end == text + strspn(text, "0123456789.") ? number : 0;
}

bool option_seconds(const char *name, const char *text, double *seconds) {
    char *end = NULL;
    *seconds = read_decimal(text, &end);
    if (*seconds > 0 && *seconds <= 1e9 && (!*end || strcmp(end, "s") == 0)) return true;
    print_error("--%s takes seconds above 0, such as 2 or 0.5, not '%s'", name, shown(text).text);
    return false;
}

bool option_bytes(const char *name, const char *text, size_t *bytes) {
    static const char units[] = "KMGT";
    char *end = NULL;
    double amount = read_decimal(text, &end);
    end += *end == ' ';
    const char *unit = *end ? strchr(units, toupper((unsigned char)*end)) : NULL;
    if (unit) {
        amount *= (double)(UINT64_C(1024) << (10 * (unit - units)));
        end += end[1] == 'i' || end[1] == 'I' ? 2 : 1;
    }
    if (amount >= 1 && (!*end || strcasecmp(end, "B") == 0)) {
        *bytes = amount < (double)SIZE_MAX ? (size_t)amount : SIZE_MAX;
        return true;
    }
    print_error("--%s takes a size such as 500M or 2G, not '%s'", name, shown(text).text);
    return false;
}
