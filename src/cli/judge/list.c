#include <stdlib.h>

#include "base/json.h"
#include "base/text/utf8.h"
#include "cli/judge/action.h"
#include "cli/judge/files.h"
#include "cli/judge/problem_operand.h"
#include "judge/catalogue.h"
#include "judge/describe.h"
#include "judge/token.h"

typedef struct listing {
    problem *task;
    int64_t idea_level; /* the lowest of those with its idea */
} listing;

static hop_span idea_of(const problem *task, const char *language) {
    const prose *idea = problem_prose(task, PROSE_IDEA, language, 0);
    return idea ? idea->string : hop_span_of("\"\"");
}

static bool share_idea(const listing *a, const listing *b) {
    return spans_equal(idea_of(a->task, NULL), idea_of(b->task, NULL));
}

static int compare_listings(const void *left, const void *right) {
    const listing *a = left, *b = right;
    if (a->idea_level != b->idea_level) return a->idea_level < b->idea_level ? -1 : 1;
    if (a->task->level != b->task->level) return a->task->level < b->task->level ? -1 : 1;
    return strcmp(a->task->id, b->task->id);
}

static void sort_by_idea(listing *all, size_t count) {
    for (listing *it = all; it < all + count; it++) {
        it->idea_level = it->task->level;
        for (const listing *other = all; other < all + count; other++)
            if (share_idea(it, other)) it->idea_level = hop_min(it->idea_level, other->task->level);
    }
    qsort(all, count, sizeof *all, compare_listings);
}

static void write_json(const listing *all, size_t count, hop_buffer *text) {
    hop_json json = {.out = text};
    hop_json_open_object(&json, NULL);
    hop_json_open_list(&json, "problems");
    for (const listing *it = all; it < all + count; it++) {
        char room[400];
        hop_buffer words = hop_buffer_over(room, sizeof room);
        hop_json_open_object(&json, NULL);
        hop_json_string(&json, "id", it->task->id);
        add_title(it->task, NULL, &words);
        hop_json_string(&json, "title", room);
        hop_buffer_cut(&words, 0);
        describe_pieces(it->task, NULL, &words);
        hop_json_bytes(&json, "piece", hop_trim(hop_buffer_span(&words)));
        hop_buffer_cut(&words, 0);
        add_unquoted(&words, idea_of(it->task, NULL));
        hop_json_string(&json, "idea", room);
        hop_json_close_object(&json);
    }
    hop_json_close_list(&json);
    hop_json_close_object(&json);
    hop_buffer_add_char(text, '\n');
}

static void write_table(const listing *all, size_t count, hop_buffer *text) {
    for (const listing *it = all; it < all + count; it++) {
        if (it == all || !share_idea(it - 1, it)) {
            if (it > all) hop_buffer_add_char(text, '\n');
            add_unquoted(text, idea_of(it->task, process_language_code()));
            hop_buffer_add_char(text, '\n');
        }
        hop_buffer_printf(text, "%-22s ", it->task->id);
        add_title(it->task, process_language_code(), text);
        add_aliases(it->task, text);
        hop_buffer_add_char(text, '\n');
    }
}

static int run(const request *asked) {
    size_t count = 0, parsed = 0;
    while (catalogue[count].name) count++;
    hop_error error;
    listing *all = hop_alloc(NULL, count, sizeof *all, &error);
    hop_status status = all ? HOP_OK : HOP_LIMIT;
    for (; status == HOP_OK && parsed < count; parsed++)
        status = catalogue_parse(&catalogue[parsed], &all[parsed].task, &error);
    if (status == HOP_OK) {
        hop_buffer text = {0};
        sort_by_idea(all, count);
        (asked->options[JUDGE_JSON] ? write_json : write_table)(all, count, &text);
        status = print_and_free(&text);
    } else {
        print_library_error(parsed ? catalogue[parsed - 1].name : NULL, &error);
    }
    for (size_t i = 0; i < parsed; i++) problem_free(all[i].task);
    hop_free(NULL, all);
    return (int)status;
}

const action list_action = {
    .name = "list",
    .summary = HOP_TEXT("the problems"),
    .examples = "  hoppath judge list\n",
    .usage = "  hoppath judge list [OPTIONS]\n",
    .details = HOP_TEXT(
        "Prints the built-in problems, grouped by the idea that they teach, easiest first.\n"),
    .options = TAKES(JUDGE_JSON),
    .run = run,
};
