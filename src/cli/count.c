#include "cli/question.h"
#include "cli/write.h"

static hop_status answer(question *asked) {
    static const hop_count none = {.moves = -1, .digits = "0"};
    const hop_count *count = NULL;
    hop_status status = question_check(
        asked, hop_count_routes(asked->search, asked->from, asked->to, &count, &asked->error));
    if (is_failure(status)) return status;
    if (status == HOP_UNREACHABLE) count = &none;
    FILE *stream = asked->output.stream;
    if (asked->wanted->json) {
        write_json_distance(stream, count->moves);
        fprintf(stream, ", \"count\": \"%s\"}\n", count->digits);
    } else {
        fprintf(stream, "%s\n", count->digits);
    }
    return status;
}

const command count_command = {
    .name = "count",
    .summary = "how many shortest routes there are",
    .examples = "  hoppath count knight a1 h8\n"
                "  hoppath count wazir 0,0 99,99 --board 100\n"
                "  hoppath count knight 0,0 10,10 --board plane --json\n",
    .usage = "  hoppath count PIECE FROM TO [OPTIONS]\n",
    .details = "Prints the exact number of shortest routes, or 0 if there is none. Routes differ\n"
               "if their squares do. 'hoppath route --all' lists them.\n",
    .takes = TAKES_FROM_AND_TO,
    .answer = answer,
};
