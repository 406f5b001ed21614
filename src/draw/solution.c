#include "draw/solution.h"

#include <string.h>

static void *copy_of(draw_solution *found, const void *items, uint64_t count, size_t size,
                     hop_error *error) {
    void *copy = hop_alloc(&found->budget, count, size, error);
    return copy ? memcpy(copy, items, (size_t)count * size) : NULL;
}

static hop_status keep_map(draw_solution *found, const hop_cost_map *map, draw_field *kept,
                           hop_error *error) {
    if (!map) return HOP_OK;
    hop_square last = {map->origin.row + (map->rows - 1), map->origin.col + (map->cols - 1)};
    *kept =
        (draw_field){.box = {map->origin, last}, .layers = map->layers, .farthest = map->farthest};
    kept->costs =
        copy_of(found, map->costs, (uint64_t)draw_field_size(kept), sizeof *map->costs, error);
    return kept->costs ? HOP_OK : HOP_LIMIT;
}

static hop_status keep_paths(draw_solution *found, hop_error *error) {
    hop_stop *stops = found->stops;
    uint64_t count = 0;
    for (size_t i = 0; i < found->course.count; i++) count += stops[i].passed.count;
    if (count == 0) return HOP_OK;
    hop_square *next = found->passed = hop_alloc(&found->budget, count, sizeof *next, error);
    for (size_t i = 0; next && i < found->course.count; next += stops[i++].passed.count)
        if (stops[i].passed.count > 0)
            stops[i].passed.at =
                memcpy(next, stops[i].passed.at, stops[i].passed.count * sizeof *next);
    return next ? HOP_OK : HOP_LIMIT;
}

static hop_status keep_course(draw_solution *found, const hop_course *course, size_t vars,
                              hop_error *error) {
    hop_stop *stops = copy_of(found, course->stops, course->count, sizeof *stops, error);
    if (!stops) return HOP_LIMIT;
    found->stops = stops;
    found->course = (hop_course){stops, course->count};
    found->values = hop_alloc(&found->budget, course->count * vars + 1, sizeof(int64_t), error);
    if (!found->values) return HOP_LIMIT;
    for (size_t i = 0; i < course->count && vars > 0; i++)
        stops[i].values = memcpy(found->values + i * vars, stops[i].values, vars * sizeof(int64_t));
    return keep_paths(found, error);
}

/* Frames, windows and coordinates are worked out as for a flat board without rules. */
static hop_status set_stage(draw_scene *scene, hop_error *error) {
    draw_solution *found = scene->solution;
    const hop_outline *outline = hop_puzzle_outline(scene->puzzle);
    found->starts = scene->starts.count ? scene->starts : outline->starts;
    if (scene->kind != DRAW_MAP) found->goals = scene->goals.count ? scene->goals : outline->goals;
    size_t starts = found->starts.count, goals = found->goals.count;
    found->ends = hop_alloc(&found->budget, starts + goals + 1, sizeof *found->ends, error);
    if (!found->ends) return HOP_LIMIT;
    for (size_t i = 0; i < starts + goals; i++)
        found->ends[i] =
            draw_square_of(i < starts ? found->starts.at[i] : found->goals.at[i - starts]);
    hop_status status = outline->rows == HOP_UNLIMITED
                            ? hop_board_new_plane(&found->board, error)
                            : hop_board_new(outline->rows, outline->cols, &found->board, error);
    scene->board = found->board;
    scene->from = (hop_squares){found->ends, starts};
    scene->to = (hop_squares){found->ends + starts, goals};
    scene->route = NULL;
    scene->map = NULL;
    return status;
}

static hop_status ask(const draw_scene *scene, hop_solver *solver, hop_error *error) {
    draw_solution *found = scene->solution;
    const hop_cost_map *map = NULL;
    hop_status status = hop_solve_hazards(solver, &map, error);
    if (status == HOP_OK) status = keep_map(found, map, &found->hazards, error);
    if (status != HOP_OK) return status;
    if (scene->kind == DRAW_MAP) {
        status = hop_solve_map(solver, scene->starts, &map, error);
        return status == HOP_OK ? keep_map(found, map, &found->least, error) : status;
    }
    const hop_course *course = scene->course;
    if (!course) status = hop_solve_route(solver, scene->starts, scene->goals, &course, error);
    if (status == HOP_OK)
        status = keep_course(found, course, hop_puzzle_outline(scene->puzzle)->var_count, error);
    if (scene->kind != DRAW_WAVES || (status != HOP_OK && status != HOP_UNREACHABLE)) return status;
    return draw_gather_positions(scene, solver, error);
}

hop_status draw_solve(draw_scene *scene, hop_solver *solver, size_t memory, hop_error *error) {
    scene->solution = hop_alloc(NULL, 1, sizeof *scene->solution, error);
    if (!scene->solution) return HOP_LIMIT;
    scene->solution->budget.limit = memory;
    scene->solution->lettered = scene->board;
    hop_status status = set_stage(scene, error);
    if (status == HOP_OK && scene->kind != DRAW_PUZZLE) status = ask(scene, solver, error);
    if (status == HOP_OK || status == HOP_UNREACHABLE) return status;
    scene->board = scene->solution->lettered;
    draw_solution_free(scene->solution);
    scene->solution = NULL;
    return status;
}

const hop_course *draw_solution_course(const draw_solution *solution) {
    return solution && solution->course.count > 0 ? &solution->course : NULL;
}

void draw_solution_free(draw_solution *solution) {
    if (!solution) return;
    void *blocks[] = {solution->ends,        solution->stops,         solution->values,
                      solution->least.costs, solution->hazards.costs, solution->tally.costs,
                      solution->stop_states, solution->passed};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++)
        hop_free(&solution->budget, blocks[i]);
    for (int i = 0; i < solution->states_kept; i++)
        hop_free(&solution->budget, solution->states[i].costs.costs);
    hop_board_free(solution->board);
    hop_free(NULL, solution);
}
