#include <inttypes.h>
#include <stdlib.h>

#include "cli/reason.h"
#include "cli/route_output.h"
#include "cli/write.h"
#include "system/message.h"
#include "system/progress.h"
#include "system/terminal.h"

/* With no route the waves only illustrate the reason, which is not worth a long wait. */
#define ILLUSTRATION_MEMORY ((size_t)256 << 20)

/* The reached squares as indexes into the map, sorted by wave and then in reading order. */
typedef struct sorted_waves {
    uint32_t *squares;
    uint32_t *ends; /* of each wave */
} sorted_waves;

static hop_status sort_waves(const question *asked, const hop_map *map, sorted_waves *sorted) {
    size_t area = (size_t)(map->rows * map->cols), waves = (size_t)map->farthest + 1, reached = 0;
    for (size_t i = 0; i < area; i++) reached += map->distances[i] >= 0;
    if ((uint64_t)area + reached + waves > asked->memory / sizeof(uint32_t)) {
        print_error("listing the waves would pass the memory limit; see --max-memory");
        return HOP_LIMIT;
    }
    sorted->squares = calloc(reached + 1, sizeof *sorted->squares);
    uint32_t *next = sorted->ends = calloc(waves + 1, sizeof *sorted->ends);
    if (!sorted->squares || !next) return print_out_of_memory();
    for (size_t i = 0; i < area; i++)
        if (map->distances[i] >= 0) next[map->distances[i] + 1]++;
    for (size_t wave = 1; wave < waves; wave++) next[wave] += next[wave - 1];
    for (size_t i = 0; i < area; i++)
        if (map->distances[i] >= 0) sorted->squares[next[map->distances[i]]++] = (uint32_t)i;
    return HOP_OK;
}

static void write_waves(output_file *output, const hop_map *map, const sorted_waves *sorted) {
    uint32_t at = 0;
    fputs(", \"waves\": [\n", output->stream);
    for (int64_t wave = 0; wave <= map->farthest && !output_failed(output); wave++) {
        putc('[', output->stream);
        for (uint32_t first = at; at < sorted->ends[wave]; at++)
            write_json_pair(output->stream, at == first,
                            map->origin.row + sorted->squares[at] / map->cols,
                            map->origin.col + sorted->squares[at] % map->cols);
        fputs(wave < map->farthest ? "],\n" : "]\n]}\n", output->stream);
    }
}

/* On a terminal, a long route would push the waves out of sight. */
static void write_ending(question *asked, const hop_route *route) {
    enum { MOST_MOVES_SHOWN = 200 };
    FILE *stream = asked->output.stream;
    putc('\n', stream);
    if (route->moves > MOST_MOVES_SHOWN && terminal_is(stream))
        fprintf(stream, "%" PRId64 " moves; 'hoppath route' lists them\n", route->moves);
    else
        write_route_text(asked, route);
}

static hop_status write_explanation(question *asked, const draw_scene *scene) {
    hop_status status = HOP_OK;
    if (asked->wanted->json) {
        sorted_waves sorted = {0};
        status = sort_waves(asked, scene->map, &sorted);
        if (status == HOP_OK) {
            write_route_json(asked, scene->route);
            write_waves(&asked->output, scene->map, &sorted);
        }
        free(sorted.squares);
        free(sorted.ends);
        return status;
    }
    status = write_scene(asked, scene);
    if (status == HOP_OK && asked->wanted->format == FORMAT_TEXT) write_ending(asked, scene->route);
    return status;
}

static hop_status answer_unreachable(question *asked) {
    why_not why = find_why_not(asked);
    draw_scene scene = scene_of(asked, DRAW_WAVES);
    if (!asked->wanted->json) {
        if (asked->memory > ILLUSTRATION_MEMORY)
            hop_search_set_max_memory(asked->search, ILLUSTRATION_MEMORY);
        progress_begin("searching");
        if (is_failure(hop_find_waves(asked->search, asked->from, asked->to, &scene.map, NULL)))
            scene.map = NULL;
        progress_erase();
    }
    return write_why_not(asked, &why, scene, true);
}

/* A copy in one block, so that the search can go on to the waves in the memory that it has. */
static hop_route *copy_route(const hop_route *route) {
    size_t step_count = 0;
    for (size_t i = 0; i < route->run_count; i++) step_count += route->runs[i].step_count;
    hop_route *copy =
        malloc(sizeof *copy + route->run_count * sizeof(hop_run) + step_count * sizeof(hop_step));
    if (!copy) return NULL;
    hop_run *runs = (hop_run *)(copy + 1);
    hop_step *steps = (hop_step *)(runs + route->run_count);
    *copy = *route;
    copy->runs = runs;
    for (size_t i = 0; i < route->run_count; i++) {
        runs[i] = route->runs[i];
        runs[i].steps = memcpy(steps, runs[i].steps, runs[i].step_count * sizeof *steps);
        steps += runs[i].step_count;
    }
    return copy;
}

static hop_status answer(question *asked) {
    draw_scene scene = scene_of(asked, DRAW_WAVES);
    hop_status status = question_check(
        asked, hop_find_route(asked->search, asked->from, asked->to, &scene.route, &asked->error));
    if (status != HOP_OK) return status == HOP_UNREACHABLE ? answer_unreachable(asked) : status;
    hop_route *route = copy_route(scene.route);
    if (!route) return print_out_of_memory();
    scene.route = route;
    status = question_check(
        asked, hop_find_waves(asked->search, asked->from, asked->to, &scene.map, &asked->error));
    if (status == HOP_OK) status = write_explanation(asked, &scene);
    free(route);
    return status;
}

const command explain_command = {
    .name = "explain",
    .summary = "the search, wave by wave",
    .examples = "  hoppath explain death-knight 6,6 0,1 --board 7\n"
                "  hoppath explain bishop e2 e3\n"
                "  hoppath explain knight a1 h8 -o waves.svg\n",
    .usage = "  hoppath explain PIECE FROM TO [OPTIONS]\n",
    .details = "Draws the board after each wave of a breadth-first search, then gives the route\n"
               "or says why there is none. Wave k is every square that is k moves away.\n",
    .takes = TAKES_FROM_AND_TO,
    .formats = PICTURE_FORMATS,
    .answer = answer,
};
