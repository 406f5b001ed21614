#include "cli/judge/package.h"

#include <errno.h>

#include "base/embedded.h"
#include "base/json.h"
#include "cli/judge/files.h"
#include "judge/describe.h"
#include "run/folder.h"
#include "run/languages.h"
#include "system/files.h"

enum { USUAL_OUTPUT_MEGABYTES = 8, USUAL_CODE_KILOBYTES = 128, COMPILER_SECONDS = 300 };

/* The library, the judge's core and standalone/, named from the project's root. */
extern const hop_embedded package_sources[];

typedef struct package {
    const problem *task;
    const char *folder;
    hop_buffer text; /* of the next file */
    size_t written;  /* bytes */
    bool failed;
} package;

bool is_package_format(const char *name) {
    if (!strcmp(name, "kattis")) return true;
    print_error("unknown package format '%s'; the only one is kattis", shown(name).text);
    return false;
}

const char *package_place_of(const char *test_name) {
    return strstr(test_name, "-example") ? "data/sample" : "data/secret";
}

/* Writes the text that has been gathered. A script is made executable for all who may read it. */
static void save(package *out, const char *place, const char *name) {
    hop_buffer path = {0};
    hop_buffer_printf(&path, "%s/%s", out->folder, place);
    out->failed = out->failed || path.failed || !make_folder(path.bytes);
    hop_buffer_printf(&path, "/%s", name);
    out->text.failed |= path.failed;
    out->failed = out->failed || !write_whole(path.bytes, &out->text);
    if (!out->failed && !strcmp(name, "build")) file_make_runnable(path.bytes);
    out->written += out->text.size;
    hop_buffer_cut(&out->text, 0);
    hop_buffer_free(&path);
}

/* ---- The programs ---------------------------------------------------------------------------- */

/* A submission is compiled with no -I and no script, so all of its files lie in one folder. */
static void add_flattened(hop_buffer *out, hop_span path) {
    for (size_t i = 0; i < path.size; i++)
        hop_buffer_add_bytes(out, path.at[i] == '/' ? "_" : path.at + i, 1);
}

static void save_source(package *out, const char *place, const hop_embedded *file) {
    for (const char *line = file->text; *line;) {
        hop_span text = {line, strcspn(line, "\n")};
        text.size += line[text.size] == '\n';
        if (hop_starts_with(text, "#include \""))
            add_flattened(&out->text, text);
        else
            hop_buffer_add_bytes(&out->text, text.at, text.size);
        line += text.size;
    }
    char name[256];
    hop_buffer flat = hop_buffer_over(name, sizeof name);
    add_flattened(&flat, hop_span_of(strchr(file->name, '/') + 1));
    save(out, place, name);
}

static void add_literal(hop_buffer *out, hop_span text) {
    hop_buffer_add_char(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.at[i];
        if (byte == '\n')
            hop_buffer_add(out, "\\n\"\n\"");
        else if (byte < ' ' || byte > '~' || hop_is_one_of((char)byte, "\"\\?"))
            hop_buffer_printf(out, "\\%03o", byte);
        else
            hop_buffer_add_char(out, (char)byte);
    }
    hop_buffer_add_char(out, '"');
}

/* The package speaks English, but its rules may name a piece in any language. */
static void add_piece_names(hop_buffer *out) {
    hop_buffer_add(out, "static const hop_translation names[] = {\n");
    const hop_catalogue_entry *entry = NULL;
    for (const hop_language *spoken = hop_languages; spoken->code; spoken++)
        for (size_t i = 0; (entry = hop_catalogue(i)); i++) {
            hop_buffer_printf(out, "{{\"%s\"}, {", entry->name);
            add_literal(out, hop_span_of(hop_translate(spoken, entry->name)));
            hop_buffer_add(out, "}},\n");
        }
    hop_buffer_add(out, "};\nconst hop_language hop_languages[] = {\n"
                        "{\"names\", names, sizeof names / sizeof *names}, {0}};\n");
}

static void save_problem_text(package *out, const char *place) {
    const hop_rules *rules = out->task->rules;
    hop_buffer_add(&out->text,
                   "#include \"base_language.h\"\n\nconst char standalone_problem[] = ");
    add_literal(&out->text, (hop_span){rules->text, rules->size});
    hop_buffer_add(&out->text, ";\n\n");
    add_piece_names(&out->text);
    save(out, place, "problem.c");
}

/* `job` is the file of standalone/ that makes it this program. */
static void save_program(package *out, const char *place, const char *job) {
    for (const hop_embedded *file = package_sources; file->name; file++) {
        const char *name = file_name_of(file->name);
        if (!strstr(file->name, "/standalone/") || !strcmp(name, job) ||
            strstr(name, "standalone."))
            save_source(out, place, file);
    }
    save_problem_text(out, place);
}

static void save_validator(package *out, const char *place, const char *job) {
    save_program(out, place, job);
    hop_buffer_add(&out->text,
                   "#!/bin/sh\n"
                   "cd \"$(dirname \"$0\")\" && exec cc -std=c11 -O1 -o run ./*.c -lm\n");
    save(out, place, "build");
}

static void save_reference(package *out, const char *path) {
    const language *kind = path && is_regular_file(path) ? language_of_file(path) : NULL;
    if (!kind) {
        print_note("the package has no accepted submission; put one in submissions/accepted");
        return;
    }
    hop_buffer_free(&out->text);
    int fault = source_read(path, &out->text);
    if (fault) print_error_at(path, 0, "cannot read it: %s", strerror(fault));
    out->failed |= fault != 0;
    /* Java's class may depend on the name; the format forbids most characters in any other. */
    char name[256];
    snprintf(name, sizeof name, "reference%.*s", (int)strcspn(kind->endings, "|"), kind->endings);
    save(out, "submissions/accepted", id_of(kind) == LANGUAGE_JAVA ? file_name_of(path) : name);
}

/* ---- The statement --------------------------------------------------------------------------- */

static void add_latex(hop_buffer *out, hop_span text) {
    static const char *const spelt[][2] = {{"<=", "$\\le$"},
                                           {">=", "$\\ge$"},
                                           {"!=", "$\\ne$"},
                                           {"<", "$<$"},
                                           {">", "$>$"},
                                           {"|", "$|$"},
                                           {"\\", "\\textbackslash{}"},
                                           {"^", "\\textasciicircum{}"},
                                           {"~", "\\textasciitilde{}"},
                                           {"--", "-{}-"},
                                           {"\n", "\n\n"}};
    while (text.size) {
        size_t i = 0;
        while (i < HOP_LENGTH_OF(spelt) && !hop_starts_with(text, spelt[i][0])) i++;
        bool is_spelt = i < HOP_LENGTH_OF(spelt);
        if (is_spelt)
            hop_buffer_add(out, spelt[i][1]);
        else
            hop_buffer_printf(out, "%s%c", hop_is_one_of(*text.at, "#$%&_{}") ? "\\" : "",
                              *text.at);
        text = hop_span_after(text, is_spelt ? strlen(spelt[i][0]) : 1);
    }
}

static void add_part(package *out, hop_buffer *part) {
    add_latex(&out->text, hop_buffer_span(part));
    out->text.failed |= part->failed;
    hop_buffer_cut(part, 0);
}

/* English, unless the statement is only in another language. */
static const hop_language *language_of_statement(const problem *task) {
    if (problem_prose(task, PROSE_TEXT, NULL, 0)) return NULL;
    for (const hop_language *other = hop_languages; other->code; other++)
        if (problem_prose(task, PROSE_TEXT, other->code, 0)) return other;
    return NULL;
}

static void add_name(const problem *task, hop_buffer *name) {
    const hop_language *spoken = language_of_statement(task);
    const prose *title = problem_prose(task, PROSE_TITLE, spoken ? spoken->code : NULL, 0);
    if (title)
        add_unquoted(name, title->string);
    else
        hop_buffer_add(name, file_name_of(task->id));
    for (size_t i = 0; i < name->size; i++)
        if (hop_is_space(name->bytes[i])) name->bytes[i] = ' ';
}

static void add_paragraphs(const problem *task, const char *code, size_t first, size_t end,
                           hop_buffer *part) {
    for (size_t i = first; i < end; i++) {
        add_unquoted(part, problem_prose(task, PROSE_TEXT, code, i)->string);
        hop_buffer_add_char(part, '\n');
    }
}

/* Of three paragraphs or more, the last two are the input's and the output's. With fewer, the
 * formats are described from the file's statements. */
static void save_statement(package *out) {
    const problem *task = out->task;
    const hop_language *spoken = language_of_statement(task);
    const char *code = spoken ? spoken->code : NULL;
    hop_buffer part = {0};
    add_name(task, &part);
    hop_buffer_printf(&out->text, "%%%% plainproblemname: %s\n\\problemname{",
                      hop_buffer_text(&part));
    add_part(out, &part);
    hop_buffer_add(&out->text, "}\n\n");
    size_t count = 0;
    while (problem_prose(task, PROSE_TEXT, code, count)) count++;
    bool has_formats = count >= 3;
    add_paragraphs(task, code, 0, has_formats ? count - 2 : count, &part);
    add_part(out, &part);
    hop_buffer_printf(&out->text, "\\section*{%s}\n\n", hop_translate(spoken, HOP_TEXT("Input")));
    if (has_formats)
        add_paragraphs(task, code, count - 2, count - 1, &part);
    else
        describe_input(task, spoken, &part);
    describe_limits(task, spoken, &part);
    add_part(out, &part);
    hop_buffer_printf(&out->text, "\\section*{%s}\n\n", hop_translate(spoken, HOP_TEXT("Output")));
    if (has_formats)
        add_paragraphs(task, code, count - 1, count, &part);
    else if (problem_has_rules(task))
        describe_output(task, spoken, &part);
    describe_accepted(task, spoken, &part);
    add_part(out, &part);
    hop_buffer_free(&part);
    char name[32];
    snprintf(name, sizeof name, "problem.%s.tex", code ? code : "en");
    save(out, "problem_statement", name);
}

/* ---- The whole ------------------------------------------------------------------------------- */

static bool has_many_answers(const problem *task) {
    return problem_prints_route(task) && task->accepts != ACCEPT_FIRST;
}

static void save_settings(package *out, size_t code_size, size_t largest_answer) {
    hop_buffer name = {0}, *text = &out->text;
    add_name(out->task, &name);
    hop_buffer_add(text, "name: ");
    hop_json_bytes(&(hop_json){.out = text}, NULL, hop_buffer_span(&name)); /* which YAML reads */
    text->failed |= name.failed;
    hop_buffer_free(&name);
    hop_buffer_add(text, has_many_answers(out->task)
                             ? "\nvalidation: custom\n"
                             : "\nvalidation: default\nvalidator_flags: case_sensitive\n");
    hop_buffer_printf(text, "limits:\n  compilation_time: %d\n", COMPILER_SECONDS);
    if (out->task->memory)
        hop_buffer_printf(text, "  memory: %zu\n", (size_t)((out->task->memory - 1) >> 20) + 1);
    size_t kilobytes = (code_size >> 10) + 1, megabytes = (largest_answer >> 19) + 1;
    if (kilobytes > USUAL_CODE_KILOBYTES) hop_buffer_printf(text, "  code: %zu\n", kilobytes);
    if (megabytes > USUAL_OUTPUT_MEGABYTES) hop_buffer_printf(text, "  output: %zu\n", megabytes);
    save(out, ".", "problem.yaml");
}

bool package_write(const problem *task, const char *folder, const char *reference,
                   size_t largest_answer) {
    package out = {.task = task, .folder = folder};
    if (problem_has_rules(task))
        save_program(&out, "submissions/accepted/hoppath", "solve.c");
    else
        save_reference(&out, reference);
    save_settings(&out, out.written, largest_answer);
    save_statement(&out);
    save_validator(&out, "input_validators/validate", "validate.c");
    if (has_many_answers(task)) save_validator(&out, "output_validators/check", "check.c");
    hop_buffer_free(&out.text);
    return !out.failed;
}
