#include <inttypes.h>

#include "cli/batch.h"
#include "cli/write.h"

static hop_status answer(question *asked) {
    if (asked->wanted->batch) return answer_batch(asked);
    int64_t moves = 0;
    hop_status status = question_check(
        asked, hop_find_distance(asked->search, asked->from, asked->to, &moves, &asked->error));
    if (is_failure(status)) return status;
    if (status == HOP_UNREACHABLE) moves = -1;
    FILE *stream = asked->output.stream;
    if (asked->wanted->json) {
        write_json_distance(stream, moves);
        fputs("}\n", stream);
    } else {
        fprintf(stream, "%" PRId64 "\n", moves);
    }
    return status;
}

const command distance_command = {
    .name = "distance",
    .summary = "only the number of moves",
    .examples = "  hoppath distance knight a1 h8\n"
                "  hoppath distance zebra 0,0 -1000000000,7 --board plane\n"
                "  hoppath distance wazir --board maze.txt\n"
                "  hoppath distance knight --batch pairs.txt --board 1000\n",
    .usage = "  hoppath distance PIECE FROM TO [OPTIONS]\n"
             "  hoppath distance PIECE --batch FILE [OPTIONS]\n",
    .details = "Prints the fewest moves, or -1 if the goal cannot be reached. A batch gets an\n"
               "answer a line, in order, and its -1 does not change the exit code.\n",
    .takes = TAKES_FROM_AND_TO,
    .options = BIT(OPTION_BATCH) | BIT(OPTION_JOBS),
    .formats = BIT(FORMAT_CSV),
    .answer = answer,
};
