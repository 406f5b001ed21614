#include "cli/judge/problem_operand.h"

#include <stdio.h>

#include "cli/rule_text.h"
#include "judge/browse/statement.h"
#include "judge/catalogue.h"
#include "system/message.h"

void add_aliases(const problem *task, hop_buffer *text) {
    const prose *alias = NULL;
    for (size_t i = 0; (alias = problem_prose(task, PROSE_ALIAS, NULL, i)); i++) {
        char room[200];
        hop_buffer name = hop_buffer_over(room, sizeof room);
        add_unquoted(&name, alias->string);
        hop_say(text, process_language(), " (also %s)", room);
    }
}

static hop_status open_file(const char *path, problem **task) {
    settings wanted = {.operands = &path};
    rule_text text;
    hop_error error;
    hop_status status = rule_text_read(&text, &wanted);
    if (status == HOP_OK) {
        status = problem_parse(path, hop_buffer_span(&text.whole), task, &error);
        if (status != HOP_OK) print_rule_error(&text, &error);
    }
    rule_text_free(&text);
    return status;
}

static void refuse_ambiguous(const char *typed, catalogue_matches found) {
    print_error("'%s' may mean any of these; give its ID:", shown(typed).text);
    for (size_t i = 0; i < found.count; i++) {
        char room[200];
        hop_buffer title = hop_buffer_over(room, sizeof room);
        problem *task = NULL;
        if (catalogue_parse(found.at[i], &task, NULL) == HOP_OK)
            describe_title(task, process_language(), &title);
        fprintf(stderr, "  %-22s %s\n", found.at[i]->name, room);
        problem_free(task);
    }
}

static void refuse_missing(const char *typed) {
    const char *nearest = catalogue_nearest(typed);
    if (nearest) {
        print_error("unknown problem '%s'; did you mean '%s'?", shown(typed).text, nearest);
        return;
    }
    print_error("the problem '%s' is missing from those built in; see 'hoppath judge list'",
                shown(typed).text);
    print_note("you can write it as a file: save a similar one with 'hoppath judge show ID "
               "--source > mine.hop', change it, and give mine.hop in place of an ID");
}

hop_status open_problem(const char *typed, problem **task) {
    if (is_rule_file(typed)) return open_file(typed, task);
    catalogue_matches found = catalogue_find(typed);
    if (found.count == 0) refuse_missing(typed);
    if (found.count > 1) refuse_ambiguous(typed, found);
    if (found.count != 1) return HOP_INVALID;
    hop_error error;
    hop_status status = catalogue_parse(found.at[0], task, &error);
    if (status != HOP_OK) print_library_error(found.at[0]->name, &error);
    return status;
}
