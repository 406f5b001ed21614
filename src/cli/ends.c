#include "cli/ends.h"

#include "cli/board_option.h"
#include "cli/operands.h"
#include "system/files.h"
#include "system/message.h"

static hop_status read_squares(question *asked, const char *text, square_list *list,
                               hop_squares *squares) {
    hop_status status = square_list_read(list, text, &asked->error);
    if (status != HOP_OK && asked->error.code == HOP_ERROR_SQUARE_SYNTAX && file_exists(text)) {
        if (asked->wanted->command->options & BIT(OPTION_BATCH))
            print_error("'%s' is a file, not a square; give it to --board or --batch",
                        shown(text).text);
        else
            print_error("'%s' is a file, not a square; give it to --board", shown(text).text);
        return status;
    }
    question_check(asked, status);
    *squares = squares_of(list);
    if (status == HOP_OK && (list == &asked->typed_from || asked->typed_from.count == 0))
        asked->style = list->style;
    return status;
}

static hop_status copy_marks(question *asked, hop_places marks, square_list *list,
                             hop_squares *squares) {
    hop_status status = HOP_OK;
    for (size_t i = 0; i < marks.count && status == HOP_OK; i++)
        status = square_list_push(list, marks.at[i], hop_span_of(""), &asked->error);
    *squares = squares_of(list);
    return question_check(asked, status);
}

static hop_status take_marks(question *asked, size_t taken) {
    const hop_outline *outline = asked->outline;
    if (!outline) {
        if (taken > 0) asked->from = hop_board_starts(asked->board);
        if (taken > 1) asked->to = hop_board_goals(asked->board);
        return HOP_OK;
    }
    hop_status status = HOP_OK;
    if (taken > 0) status = copy_marks(asked, outline->starts, &asked->marked_from, &asked->from);
    if (taken > 1 && status == HOP_OK)
        status = copy_marks(asked, outline->goals, &asked->marked_to, &asked->to);
    return status;
}

static bool has_an_end(const question *asked) {
    return asked->to.count > 0 || (asked->outline && asked->outline->has_end);
}

static hop_status refuse_missing_ends(const question *asked, size_t taken) {
    const settings *wanted = asked->wanted;
    bool file = board_is_file(wanted);
    if (taken > 0 && asked->from.count == 0)
        return refuse_operands(
            wanted, asked->outline
                        ? said("FROM is missing, and neither the rules nor the board give a start")
                    : file ? said("FROM is missing, and the grid has no S")
                           : said("FROM is missing"));
    if (taken > 1 && !has_an_end(asked))
        return refuse_operands(
            wanted, asked->outline
                        ? said("TO is missing, and neither the rules nor the board give a goal")
                    : file ? said("TO is missing, and the grid has no G")
                           : said("TO is missing"));
    return HOP_OK;
}

hop_status load_ends(question *asked) {
    const settings *wanted = asked->wanted;
    asked->style = wanted->one_based ? HOP_SQUARE_FROM_ONE : HOP_SQUARE_FROM_ZERO;
    asked->typed_from = asked->typed_to =
        (square_list){.board = asked->board,
                      .one_based = wanted->one_based,
                      .keeps_places = asked->outline != NULL,
                      .layers = asked->outline ? asked->outline->layers : 0};
    size_t taken = squares_taken(wanted);
    hop_status status = take_marks(asked, taken);
    /* settings leaves NULL after the last operand. */
    const char *from = wanted->operands[1], *to = from ? wanted->operands[2] : NULL;
    if (taken > 1 && !to && asked->from.count > 0 && !has_an_end(asked)) {
        to = from;
        from = NULL;
    }
    if (status == HOP_OK && from)
        status = read_squares(asked, from, &asked->typed_from, &asked->from);
    if (status == HOP_OK && to) status = read_squares(asked, to, &asked->typed_to, &asked->to);
    return status != HOP_OK || wanted->command->only_shows ? status
                                                           : refuse_missing_ends(asked, taken);
}
