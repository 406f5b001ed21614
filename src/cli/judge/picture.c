/* The board that `judge hunt` draws under a fault. */
#include "cli/judge/report.h"
#include "draw/draw.h"
#include "system/terminal.h"

static bool draw_route(void *context, const hop_route *route) {
    draw_scene *scene = context;
    scene->route = route;
    draw_terminal terminal = {terminal_columns(stdout), 0, terminal_has_colour(stdout)};
    draw_text(scene, terminal, draw_to_file(stdout));
    return false;
}

static hop_square_style style_of(const problem *task) {
    if (problem_uses_ranks(task)) return HOP_SQUARE_ALGEBRAIC;
    return task->notation == NOTATION_FROM_ONE ? HOP_SQUARE_FROM_ONE : HOP_SQUARE_FROM_ZERO;
}

static bool aim_at_farthest(solver *oracle, judge_case *one) {
    const hop_map *map = solver_map(oracle, one, one->from);
    if (!map) return false;
    int64_t index = 0;
    while (map->distances[index] != map->farthest) index++;
    one->to = case_square(one, index);
    return true;
}

static void draw_pair(solver *oracle, const judge_case *one, const char *heading) {
    const problem *task = oracle->task;
    const hop_route *route = NULL;
    if (!solver_route(oracle, one, &route)) return;
    printf("\n%s%s", heading, route ? "A shortest route" : "There is no route");
    if (task->piece_name && hop_piece_name(oracle->piece))
        printf(" for the %s", hop_piece_name(oracle->piece));
    putchar('\n');
    draw_scene scene = {.kind = DRAW_ROUTE,
                        .board = oracle->board,
                        .piece = oracle->piece,
                        .style = style_of(task),
                        .from = hop_only(&one->from),
                        .to = hop_only(&one->to),
                        .capture = task->capture};
    if (route && task->wants_first_route)
        hop_each_route(oracle->search, scene.from, scene.to, draw_route, &scene, NULL);
    else
        draw_route(&scene, route);
}

void draw_case(const problem *task, const judge_case *one, const char *heading) {
    if (task->ends == ENDS_NONE) return; /* the right output is a picture of the board already */
    solver oracle = {.task = task};
    judge_case pair = *one;
    if (one->goals) pair.to = one->goals[one->goal_count - 1];
    if (task->ends != ENDS_START || aim_at_farthest(&oracle, &pair))
        draw_pair(&oracle, &pair, heading);
    solver_close(&oracle);
}
