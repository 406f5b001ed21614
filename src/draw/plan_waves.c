#include <inttypes.h>
#include <stdlib.h>

#include "draw/output.h"
#include "draw/plan.h"
#include "draw/words.h"

enum {
    SMALL_SIDE = 12,     /* boards up to this size get all the panels there are */
    LARGE_PANELS = 8,    /* and others this many */
    OPENING_WAVES = 3,   /* shown whatever else is left out */
    FOLLOWING_SIDE = 15, /* of a window that follows the wave */
    MOST_COUNTS_LISTED = 30
};

/* Counts each wave's squares, and returns the box that holds them all. */
static draw_box survey(const hop_map *map, int64_t *counts) {
    draw_box all = draw_map_box(map), box = {all.high, all.low};
    const int32_t *moves = map->distances;
    for (hop_square at = all.low; at.row <= all.high.row; at.row++)
        for (at.col = all.low.col; at.col <= all.high.col; at.col++, moves++) {
            if (*moves < 0 || *moves > map->farthest) continue;
            counts[*moves]++;
            if (!draw_box_holds(box, at)) box = draw_box_with(box, at);
        }
    return counts[0] ? box : all;
}

static draw_box wave_at_goal(const draw_scene *scene, int64_t wave) {
    const hop_map *map = scene->map;
    hop_square goal = scene->route      ? scene->route->goal
                      : scene->to.count ? scene->to.at[0]
                                        : map->origin;
    draw_box all = draw_map_box(map);
    goal = (hop_square){draw_clamp(goal.row, all.low.row, all.high.row),
                        draw_clamp(goal.col, all.low.col, all.high.col)};
    hop_square best = goal;
    int64_t least = INT64_MAX;
    const int32_t *moves = map->distances;
    for (hop_square at = all.low; at.row <= all.high.row; at.row++)
        for (at.col = all.low.col; at.col <= all.high.col; at.col++) {
            if (*moves++ != wave) continue;
            int64_t down = at.row - goal.row, across = at.col - goal.col;
            if (down * down + across * across >= least) continue;
            least = down * down + across * across;
            best = at;
        }
    return draw_box_at(best);
}

/* False if the waves do not fit the room together. */
static bool choose_box(const draw_plan *plan, draw_box reached, draw_box *box) {
    const draw_scene *scene = &plan->scene;
    draw_room room = plan->room;
    draw_box all = draw_box_with_all(reached, scene->to);
    if (room.scales) {
        bool goals_are_near = draw_box_side(all) / 4 <= draw_max(draw_box_side(reached), 8);
        *box = draw_box_frame(scene->board, goals_are_near ? all : reached);
        return true;
    }
    *box = draw_board_box(scene->board);
    if (draw_box_fits(*box, room.rows, room.cols)) return true;
    *box = draw_box_fits(all, room.rows, room.cols) ? all : reached;
    if (!draw_box_fits(*box, room.rows, room.cols)) return false;
    *box = draw_box_widen(scene->board, *box, 1, room.rows, room.cols);
    return true;
}

/* The first few waves teach the most, where they can be seen; the rest are evenly spread. */
static int64_t wave_of_panel(int panel, int panels, int64_t last, bool scaled) {
    int opening = scaled ? 1 : OPENING_WAVES;
    if (last < panels || panel < opening) return panel;
    return opening - 1 + (last - opening + 1) * (panel - opening + 1) / (panels - opening);
}

static void note_left_out(draw_plan *plan, int shown, const int64_t *counts) {
    int64_t last = plan->scene.map->farthest;
    char *note = draw_add_note(plan);
    draw_append(note, DRAW_NOTE_SIZE,
                "Showing %d of the %" PRId64 " waves. Squares in each, from wave 0:", shown,
                last + 1);
    for (int64_t wave = 0; wave < draw_min(last, MOST_COUNTS_LISTED); wave++)
        draw_append(note, DRAW_NOTE_SIZE, " %" PRId64 ",", counts[wave]);
    draw_append(note, DRAW_NOTE_SIZE, "%s %" PRId64 ".", last > MOST_COUNTS_LISTED ? " ...," : "",
                counts[last]);
}

static bool add_waves(draw_plan *plan, int64_t *counts) {
    const draw_scene *scene = &plan->scene;
    draw_room room = plan->room;
    draw_box box;
    bool follows = !choose_box(plan, survey(scene->map, counts), &box);
    bool scaled = !follows && !draw_box_fits(box, room.rows, room.cols);
    int64_t last = scene->map->farthest;
    int most = !follows && draw_box_side(box) <= SMALL_SIDE ? DRAW_MOST_PANELS - 1 : LARGE_PANELS;
    int panels = last < most ? (int)last + 1 : most - (scene->route && most > LARGE_PANELS);
    if (follows)
        draw_append(draw_add_note(plan), DRAW_NOTE_SIZE,
                    "Showing part of the board: where each wave comes nearest to the goal.");
    else
        draw_note_window(plan, box);
    if (panels <= last) note_left_out(plan, panels, counts);
    for (int i = 0; i < panels; i++) {
        int64_t wave = wave_of_panel(i, panels, last, scaled);
        if (follows)
            box = draw_box_widen(scene->board, wave_at_goal(scene, wave), FOLLOWING_SIDE,
                                 draw_min(room.rows, FOLLOWING_SIDE),
                                 draw_min(room.cols, FOLLOWING_SIDE));
        draw_panel *panel = draw_add_panel(plan, DRAW_WAVES, box);
        panel->wave = wave;
        draw_append(panel->heading, sizeof panel->heading, "Wave %" PRId64 ": %" PRId64 " square%s",
                    wave, counts[wave], draw_plural(counts[wave]));
        if (!room.scales && !draw_fill_panel(plan, panel)) return false;
    }
    return true;
}

bool draw_plan_waves(draw_plan *plan) {
    const hop_route *route = plan->scene.route;
    int64_t *counts = calloc((size_t)plan->scene.map->farthest + 1, sizeof *counts);
    bool planned = counts && add_waves(plan, counts);
    free(counts);
    if (!planned || !route) return planned;
    if (!draw_plan_route(plan)) return false;
    draw_panel *panel = &plan->panels[plan->panel_count - 1];
    draw_append(panel->heading, sizeof panel->heading, "Route: %" PRId64 " move%s", route->moves,
                draw_plural(route->moves));
    return true;
}
