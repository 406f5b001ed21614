#include "judge/browse/statement.h"

static void add_prose(const problem *task, prose_kind kind, const hop_language *language,
                      size_t most, hop_buffer *text) {
    const char *code = language ? language->code : NULL;
    const prose *words = NULL;
    for (size_t i = 0; i < most && (words = problem_prose(task, kind, code, i)); i++) {
        if (i > 0) hop_buffer_add_char(text, '\n');
        add_unquoted(text, words->string);
    }
}

void describe_title(const problem *task, const hop_language *language, hop_buffer *text) {
    add_prose(task, PROSE_TITLE, language, 1, text);
}

void describe_idea(const problem *task, const hop_language *language, hop_buffer *text) {
    add_prose(task, PROSE_IDEA, language, 1, text);
}

void describe_task(const problem *task, const hop_language *language, hop_buffer *text) {
    add_prose(task, PROSE_TEXT, language, SIZE_MAX, text);
}

static void describe_notes(const problem *task, const hop_language *language, hop_buffer *text) {
    add_prose(task, PROSE_NOTE, language, SIZE_MAX, text);
}

static void describe_source(const problem *task, const hop_language *language, hop_buffer *text) {
    add_prose(task, PROSE_URL, language, SIZE_MAX, text);
}

const statement_part statement_parts[STATEMENT_PARTS] = {
    {"piece", HOP_TEXT("Piece"), describe_pieces},
    {"input", HOP_TEXT("Input"), describe_input},
    {"output", HOP_TEXT("Output"), describe_output},
    {"limits", HOP_TEXT("Limits"), describe_limits},
    {"accepted", HOP_TEXT("Accepted"), describe_accepted},
    {"notes", HOP_TEXT("Notes"), describe_notes},
    {NULL, HOP_TEXT("Source"), describe_source},
};

void described_json(hop_json *json, const char *key, describe_fn *describe, const problem *task,
                    const hop_language *language) {
    hop_buffer text = {0};
    describe(task, language, &text);
    hop_json_bytes(json, key, hop_trim(hop_buffer_span(&text)));
    json->out->failed |= text.failed;
    hop_buffer_free(&text);
}

bool add_example(const problem *task, size_t index, hop_buffer *text) {
    const prose *example = problem_prose(task, PROSE_EXAMPLE, NULL, index);
    if (example) add_unquoted(text, example->string);
    if (text->size && text->bytes[text->size - 1] != '\n') hop_buffer_add_char(text, '\n');
    return example;
}
