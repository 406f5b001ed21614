#include "cli/judge/standalone/standalone.h"

#include <inttypes.h>

bool standalone_read(const char *path, hop_buffer *text) {
    FILE *file = path ? fopen(path, "rb") : stdin;
    char chunk[1 << 16];
    for (size_t size; file && (size = fread(chunk, 1, sizeof chunk, file));)
        hop_buffer_add_bytes(text, chunk, size);
    bool is_whole = file && !ferror(file) && !text->failed;
    if (!is_whole) perror(path ? path : "standard input");
    if (file && path) fclose(file);
    return is_whole;
}

void standalone_complain(const hop_error *error) {
    if (error->line) fprintf(stderr, "line %" PRId64 ": ", error->line);
    fprintf(stderr, "%s\n", error->message);
}

bool standalone_solve(solver *oracle, const char *path, case_list *cases, answer_key *key) {
    hop_buffer input = {0};
    bool is_read = standalone_read(path, &input);
    bool is_solved = is_read && read_input(oracle->task, hop_buffer_span(&input), cases,
                                           &oracle->error) == HOP_OK;
    hop_buffer_free(&input);
    is_solved = is_solved && answer_key_make(oracle, cases, key);
    if (is_read && !is_solved) standalone_complain(&oracle->error);
    return is_solved;
}

int main(int argc, char **argv) {
    problem *task = NULL;
    hop_error error;
    if (problem_parse("the problem", hop_span_of(standalone_problem), &task, &error) != HOP_OK) {
        standalone_complain(&error);
        return STANDALONE_FAILED;
    }
    solver oracle = {.task = task};
    int status = standalone_run(&oracle, argc, argv);
    solver_close(&oracle);
    problem_free(task);
    return status;
}
