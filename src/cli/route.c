#include "cli/reason.h"
#include "cli/route_output.h"
#include "cli/write.h"
#include "system/progress.h"

static hop_status answer_unreachable(question *asked) {
    why_not why = find_why_not(asked);
    draw_scene scene = scene_of(asked, DRAW_ROUTE);
    return write_why_not(asked, &why, scene, scene_fits_terminal(asked, &scene));
}

typedef struct listing {
    question *asked;
    int64_t routes;
} listing;

static bool list_route(void *context, const hop_route *route) {
    listing *list = context;
    question *asked = list->asked;
    FILE *stream = asked->output.stream;
    bool json = asked->wanted->json, first = list->routes++ == 0;
    if (first) progress_begin(NULL);
    if (json && first) write_json_distance(stream, route->moves);
    if (json) fputs(first ? ", \"routes\": [\n" : ",\n", stream);
    write_route_squares(asked, route);
    if (!json) putc('\n', stream);
    if (first) fflush(stream);
    return !output_failed(&asked->output) && list->routes < asked->wanted->limit;
}

static hop_status answer_all(question *asked) {
    listing list = {asked, 0};
    hop_status status = question_check(asked, hop_each_route(asked->search, asked->from, asked->to,
                                                             list_route, &list, &asked->error));
    if (status == HOP_OK && asked->wanted->json) fputs("\n]}\n", asked->output.stream);
    return status == HOP_UNREACHABLE ? answer_unreachable(asked) : status;
}

static hop_status answer(question *asked) {
    if (asked->wanted->all) return answer_all(asked);
    draw_scene scene = scene_of(asked, DRAW_ROUTE);
    hop_status status = question_check(
        asked, hop_find_route(asked->search, asked->from, asked->to, &scene.route, &asked->error));
    if (status != HOP_OK) return status == HOP_UNREACHABLE ? answer_unreachable(asked) : status;
    if (format_is_picture(asked->wanted->format)) return write_scene(asked, &scene);
    if (asked->wanted->json) {
        write_route_json(asked, scene.route);
        fputs("}\n", asked->output.stream);
        return HOP_OK;
    }
    if (scene_fits_terminal(asked, &scene)) {
        status = write_scene(asked, &scene);
        putc('\n', asked->output.stream);
    }
    write_route_text(asked, scene.route);
    return status;
}

const command route_command = {
    .name = "route",
    .summary = "a shortest route",
    .examples = "  hoppath route knight a1 h8\n"
                "  hoppath route death-knight 6,6 0,1 --board 7\n"
                "  hoppath route knight a1 h8 --block b3/c4 -o route.svg\n"
                "  hoppath route knight a1 d4 --all\n"
                "  hoppath route zebra 0,0 -1000000000,7 --board plane\n",
    .usage = "  hoppath route PIECE FROM TO [OPTIONS]\n",
    .details = "Prints a shortest route, or says why there is none. On a terminal it also draws\n"
               "a board that fits. A route of over 100,000 moves comes as runs.\n",
    .takes = TAKES_FROM_AND_TO,
    .options = BIT(OPTION_RUNS) | BIT(OPTION_ALL) | BIT(OPTION_LIMIT),
    .formats = PICTURE_FORMATS,
    .answer = answer,
};
