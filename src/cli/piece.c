#include <inttypes.h>

#include "cli/catalogue.h"
#include "cli/scene.h"
#include "cli/write.h"
#include "system/json.h"
#include "system/progress.h"

typedef struct sentence {
    char text[320];
} sentence;

/* The plane has no regions to count, which is no fault: the share tells of it instead. */
static hop_status find_reach(question *asked, const hop_reach **reach) {
    *reach = NULL;
    if (hop_board_is_plane(asked->board)) return HOP_OK;
    progress_begin("searching from every square");
    hop_status status = hop_find_reach(asked->search, reach, &asked->error);
    progress_erase();
    if (status != HOP_OK) *reach = NULL;
    return status;
}

static double mean_distance(const hop_reach *reach) {
    return (double)reach->distance_sum / (double)reach->pairs;
}

static sentence describe_share(const hop_piece *piece) {
    hop_share share;
    if (hop_piece_share(piece, &share, NULL) != HOP_OK)
        return (sentence){"On the empty plane its share of the squares is past what can be told."};
    char part[96] = "every square";
    if (share.numerator == 0)
        snprintf(part, sizeof part, "a vanishing share of the squares");
    else if (share.numerator != share.denominator)
        snprintf(part, sizeof part, "%" PRId64 "/%" PRId64 " of the squares", share.numerator,
                 share.denominator);
    sentence result;
    snprintf(result.text, sizeof result.text, "On the empty plane it reaches %s%s.", part,
             share.one_way ? ", and cannot always come back" : "");
    return result;
}

static sentence describe_reach(const hop_board *board, const hop_reach *reach) {
    char routes[96] = "";
    if (reach->pairs > 0)
        snprintf(routes, sizeof routes, ", %s %" PRId64 ", mean distance %.2f",
                 reach->regions == 1 ? "diameter" : "longest distance", reach->longest,
                 mean_distance(reach));
    int64_t rows = hop_board_rows(board), cols = hop_board_cols(board);
    sentence result;
    snprintf(result.text, sizeof result.text,
             "On %" PRId64 " row%s x %" PRId64 " column%s: %" PRId64 " region%s%s.", rows,
             plural(rows), cols, plural(cols), reach->regions, plural(reach->regions), routes);
    return result;
}

static void write_member(FILE *stream, const char *key, const int64_t *value) {
    fprintf(stream, ", \"%s\": ", key);
    if (value)
        write_json_integer(stream, *value);
    else
        fputs("null", stream);
}

static void write_share_json(FILE *stream, const hop_piece *piece) {
    hop_share share;
    if (hop_piece_share(piece, &share, NULL) != HOP_OK) {
        fputs(", \"share\": null, \"one_way\": null", stream);
        return;
    }
    fputs(", \"share\": ", stream);
    write_json_pair(stream, true, share.numerator, share.denominator);
    fprintf(stream, ", \"one_way\": %s", share.one_way ? "true" : "false");
}

static hop_status answer_json(question *asked) {
    FILE *stream = asked->output.stream;
    const hop_reach *reach = NULL;
    hop_status status = find_reach(asked, &reach);
    fputs("{\"name\": ", stream);
    json_write_string(stream, hop_piece_name(asked->piece));
    fputs(", \"betza\": ", stream);
    json_write_string(stream, hop_piece_betza(asked->piece));
    write_share_json(stream, asked->piece);
    write_member(stream, "squares", reach ? &reach->squares : NULL);
    write_member(stream, "regions", reach ? &reach->regions : NULL);
    write_member(stream, "diameter", reach && reach->regions == 1 ? &reach->longest : NULL);
    write_member(stream, "pairs", reach ? &reach->pairs : NULL);
    write_member(stream, "distance_sum", reach ? &reach->distance_sum : NULL);
    if (reach && reach->pairs > 0)
        fprintf(stream, ", \"mean_distance\": %.6f}\n", mean_distance(reach));
    else
        fputs(", \"mean_distance\": null}\n", stream);
    return question_check(asked, status);
}

static hop_status answer_picture(question *asked, draw_scene scene) {
    const hop_reach *reach = NULL;
    hop_status status = question_check(asked, find_reach(asked, &reach));
    if (status != HOP_OK) return status;
    sentence caption = reach ? describe_reach(asked->board, reach) : describe_share(asked->piece);
    scene.caption = caption.text;
    return write_scene(asked, &scene);
}

/* What is known at once is shown at once, as the reach may take long or be refused. */
static hop_status answer_text(question *asked, draw_scene scene) {
    FILE *stream = asked->output.stream;
    const char *name = hop_piece_name(asked->piece), *betza = hop_piece_betza(asked->piece);
    if (name) fprintf(stream, "%s\n", name);
    fprintf(stream, "Betza: %s\n\n", betza[0] ? betza : "(no moves)");
    hop_status status = write_scene(asked, &scene);
    if (status != HOP_OK) return status;
    putc('\n', stream);
    write_wrapped(stream, describe_share(asked->piece).text);
    fflush(stream);
    if (output_failed(&asked->output)) return HOP_OK;
    const hop_reach *reach = NULL;
    status = question_check(asked, find_reach(asked, &reach));
    if (reach) write_wrapped(stream, describe_reach(asked->board, reach).text);
    return status;
}

static hop_status answer(question *asked) {
    if (!asked->piece) return answer_catalogue(asked);
    if (asked->wanted->json) return answer_json(asked);
    draw_scene scene = scene_of(asked, DRAW_PIECE);
    return (asked->wanted->format == FORMAT_TEXT ? answer_text : answer_picture)(asked, scene);
}

const command piece_command = {
    .name = "piece",
    .summary = "the catalogue, or one piece's moves and reach",
    .examples = "  hoppath piece\n"
                "  hoppath piece death-knight\n"
                "  hoppath piece knight --board 64 --json\n"
                "  hoppath piece nZ -o piece.svg\n",
    .usage = "  hoppath piece [PIECE] [OPTIONS]\n",
    .details = "Lists the pieces that have names. Given a piece, it draws its moves and gives\n"
               "its Betza notation, the share of the plane that it reaches, and its regions,\n"
               "diameter and mean distance on the board.\n",
    .takes = TAKES_PIECE,
    .formats = PICTURE_FORMATS,
    .answer = answer,
};
