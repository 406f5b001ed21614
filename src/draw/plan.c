#include "draw/plan.h"

#include <stdlib.h>

#include "draw/output.h"
#include "draw/walk.h"
#include "draw/words.h"

draw_panel *draw_add_panel(draw_plan *plan, draw_kind kind, draw_box box) {
    draw_panel *panel = &plan->panels[plan->panel_count++];
    *panel = (draw_panel){.kind = kind, .box = box};
    return panel;
}

char *draw_add_note(draw_plan *plan) { return plan->notes[plan->note_count++]; }

draw_cell *draw_cell_at(const draw_panel *panel, hop_square square) {
    draw_box box = panel->box;
    if (!panel->cells || !draw_box_holds(box, square)) return NULL;
    return &panel
                ->cells[(square.row - box.low.row) * draw_box_cols(box) + square.col - box.low.col];
}

bool draw_is_dark(const draw_plan *plan, hop_square square) {
    if (plan->scene.kind == DRAW_PIECE)
        return (plan->row_offsets.at[square.row] + plan->col_offsets.at[square.col]) % 2 != 0;
    const hop_board *board = plan->scene.board;
    uint64_t rows = hop_board_is_plane(board) ? 0 : (uint64_t)hop_board_rows(board);
    return (rows + (uint64_t)square.row + (uint64_t)square.col) % 2 == 1;
}

static int32_t distance_at(const hop_map *map, hop_square square) {
    if (!draw_box_holds(draw_map_box(map), square)) return HOP_NOT_REACHED;
    return map
        ->distances[(square.row - map->origin.row) * map->cols + square.col - map->origin.col];
}

static bool is_among(hop_squares squares, hop_square square) {
    for (size_t i = 0; i < squares.count; i++)
        if (draw_same(squares.at[i], square)) return true;
    return false;
}

draw_cell draw_ground(const draw_plan *plan, const draw_panel *panel, hop_square square) {
    int32_t moves = panel->kind == DRAW_ROUTE ? -1 : distance_at(plan->scene.map, square);
    if (moves >= 0 && panel->kind == DRAW_MAP) return (draw_cell){MARK_DISTANCE, moves};
    if (moves >= 0 && moves <= panel->wave)
        return (draw_cell){moves == panel->wave ? MARK_NEW : MARK_EARLIER, moves};
    hop_cell cell = hop_board_cell(plan->scene.board, square);
    if (cell == HOP_CELL_OCCUPIED && is_among(plan->scene.from, square)) cell = HOP_CELL_FREE;
    switch (cell) {
    case HOP_CELL_FREE:
        return (draw_cell){panel->kind == DRAW_MAP ? MARK_NOT_REACHED : MARK_FREE, -1};
    case HOP_CELL_GAP: return (draw_cell){MARK_GAP, -1};
    default: return (draw_cell){MARK_BLOCKER, -1};
    }
}

static void mark_ends(const draw_scene *scene, const draw_panel *panel) {
    bool has_route = scene->route && panel->kind == DRAW_ROUTE;
    for (size_t i = 0; i < scene->from.count; i++) {
        draw_cell *cell = draw_cell_at(panel, scene->from.at[i]);
        if (cell) *cell = (draw_cell){has_route ? MARK_OTHER_START : MARK_START, 0};
    }
    for (size_t i = 0; i < scene->to.count; i++) {
        draw_cell *cell = draw_cell_at(panel, scene->to.at[i]);
        if (!cell) continue;
        if (has_route)
            cell->mark = MARK_OTHER_GOAL;
        else if (cell->number == 0)
            cell->mark = MARK_START_AND_GOAL;
        else
            cell->mark = cell->number > 0 ? MARK_GOAL_REACHED : MARK_GOAL;
    }
}

bool draw_fill_panel(const draw_plan *plan, draw_panel *panel) {
    draw_box box = panel->box;
    draw_cell *cell = calloc((size_t)(draw_box_rows(box) * draw_box_cols(box)), sizeof *cell);
    panel->cells = cell;
    if (!cell || panel->kind == DRAW_PIECE) return cell != NULL;
    for (hop_square at = box.low; at.row <= box.high.row; at.row++)
        for (at.col = box.low.col; at.col <= box.high.col; at.col++)
            *cell++ = draw_ground(plan, panel, at);
    mark_ends(&plan->scene, panel);
    return true;
}

draw_box draw_scene_box(const draw_scene *scene) {
    draw_box box = scene->map          ? draw_map_box(scene->map)
                   : scene->route      ? draw_route_box(scene->route)
                   : scene->from.count ? draw_box_at(scene->from.at[0])
                                       : draw_box_at((hop_square){0, 0});
    return draw_box_with_all(draw_box_with_all(box, scene->from), scene->to);
}

static bool plan_map(draw_plan *plan) {
    draw_panel *panel = draw_add_panel(plan, DRAW_MAP, draw_map_box(plan->scene.map));
    draw_note_window(plan, panel->box);
    return true;
}

static bool plan_panels(draw_plan *plan) {
    switch (plan->scene.kind) {
    case DRAW_MAP: return plan_map(plan);
    case DRAW_WAVES: return draw_plan_waves(plan);
    case DRAW_PIECE: return draw_plan_piece(plan);
    default: return draw_plan_route(plan);
    }
}

/* Planners may then count on a map where one is wanted, and on starts and goals with a route. */
static draw_scene completed(draw_scene scene) {
    if (!scene.map && scene.kind != DRAW_PIECE) scene.kind = DRAW_ROUTE;
    if (scene.kind == DRAW_ROUTE) scene.map = NULL;
    if (scene.route && scene.from.count == 0) scene.from = hop_only(&scene.route->start);
    if (scene.route && scene.to.count == 0) scene.to = hop_only(&scene.route->goal);
    return scene;
}

draw_plan *draw_plan_new(const draw_scene *scene, draw_room room) {
    draw_plan *plan = calloc(1, sizeof *plan);
    if (!plan) return NULL;
    plan->scene = completed(*scene);
    plan->room = room;
    if (scene->kind != DRAW_PIECE) draw_note_size(plan);
    if (!plan_panels(plan)) {
        draw_plan_free(plan);
        return NULL;
    }
    return plan;
}

void draw_plan_free(draw_plan *plan) {
    for (int i = 0; plan && i < plan->panel_count; i++) free(plan->panels[i].cells);
    free(plan);
}
