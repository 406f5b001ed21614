#include "cli/help.h"

#include "cli/settings.h"

static const char pieces[] =
    "PIECE is a name (knight, death-knight; 'hoppath piece' lists them), Betza\n"
    "notation (vNsD) or steps as row,col (moves:-2,-1/0,2/1,1+ where + rides).\n";

static const char squares[] =
    "A square is e4 (a1 is bottom left) or row,col (0,0 is top left). Join several\n"
    "with / and the nearest counts. A grid file's S and G stand in for FROM and TO.\n";

static const char exits[] = "Exit: 0 answered, 1 unreachable, 2 bad input, 3 past a limit.\n";

void print_overview(FILE *stream, const command *const *commands, size_t count) {
    static const char *const synopses[] = {[TAKES_PIECE] = "[PIECE]",
                                           [TAKES_FROM] = "PIECE FROM",
                                           [TAKES_FROM_AND_TO] = "PIECE FROM TO"};
    fputs("Examples:\n"
          "  hoppath route knight a1 h8\n"
          "  hoppath explain death-knight 6,6 0,1 --board 7\n"
          "  hoppath distance zebra 0,0 -1000000000,7 --board plane\n"
          "\nhoppath finds the fewest moves for any chess-like piece on any board.\n\nUsage:\n",
          stream);
    for (size_t i = 0; i < count; i++)
        fprintf(stream, "  hoppath %-8s %-13s   %s\n", commands[i]->name,
                synopses[commands[i]->takes], commands[i]->summary);
    fprintf(stream,
            "  hoppath judge    ...             contest problems: solve, check, hunt, gen\n"
            "\n%s%s\n%s"
            "For boards, formats and options, see 'hoppath COMMAND --help' or 'man hoppath'.\n"
            "'hoppath --version' shows the version.\n",
            pieces, squares, exits);
}

static void print_option(FILE *stream, const command *subject, option_id id) {
    option_spec option = all_options[id];
    format_list formats = formats_of(subject);
    if (id == OPTION_FORMAT) option.help = formats.text;
    bool idle = (id == OPTION_CAPTURE && subject->takes < TAKES_FROM_AND_TO) ||
                (id == OPTION_MAX_MOVES && subject->takes < TAKES_FROM);
    if (!idle) option_print_help(stream, &option);
}

void print_command_help(FILE *stream, const command *subject) {
    fprintf(stream, "Examples:\n%s\nUsage:\n%s\n%s\n%s%s", subject->examples, subject->usage,
            subject->details, pieces, subject->takes == TAKES_PIECE ? "" : squares);
    if (subject->options) fputs("\nOptions:\n", stream);
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if (id == OPTION_BOARD) fputs("\nThe board:\n", stream);
        if (id == OPTION_JSON) fputs("\nThe result:\n", stream);
        if (id >= OPTION_BOARD || (subject->options & BIT(id))) print_option(stream, subject, id);
    }
    fprintf(stream, "\n%s", exits);
}
