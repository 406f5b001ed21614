#include "cli/judge/action.h"
#include "system/json.h"
#include "system/output.h"

static void write_json(void) {
    const problem *task = NULL;
    fputs("{\"problems\": [", stdout);
    for (size_t i = 0; (task = problem_at(i)); i++) {
        printf("%s{\"id\": \"%s\", \"title\": ", i ? ", " : "", task->id);
        json_write_string(stdout, task->title);
        printf(", \"piece\": \"%s\"}", problem_piece_name(task));
    }
    puts("]}");
}

static void write_table(void) {
    const problem *task = NULL;
    for (size_t i = 0; (task = problem_at(i)); i++) {
        printf("%-22s %-27s %s", task->id, task->title, problem_piece_name(task));
        if (task->alias) printf(" (also %s)", task->alias);
        putchar('\n');
    }
}

static int run(const request *asked) {
    output_file output;
    output_open(&output, NULL);
    if (asked->options[JUDGE_JSON])
        write_json();
    else
        write_table();
    return output_commit(&output) ? HOP_OK : HOP_INVALID;
}

const action list_action = {
    .name = "list",
    .summary = "the problems",
    .examples = "  hoppath judge list\n",
    .usage = "  hoppath judge list [OPTIONS]\n",
    .details = "Prints a line a problem: its ID, its title and its piece.\n",
    .options = TAKES(JUDGE_JSON),
    .run = run,
};
