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

static void count_waves(const hop_map *map, int64_t *counts) {
    for (int64_t i = 0; i < map->rows * map->cols; i++)
        if (map->distances[i] >= 0 && map->distances[i] <= map->farthest)
            counts[map->distances[i]]++;
}

/* The box that holds the waves up to `wave`. */
static draw_box reached_by(const hop_map *map, int64_t wave) {
    draw_box all = draw_map_box(map), box = {all.high, all.low};
    const int32_t *moves = map->distances;
    for (hop_square at = all.low; at.row <= all.high.row; at.row++)
        for (at.col = all.low.col; at.col <= all.high.col; at.col++, moves++)
            if (*moves >= 0 && *moves <= wave && !draw_box_holds(box, at))
                box = draw_box_with(box, at);
    return box.low.row <= box.high.row && box.low.col <= box.high.col ? box : all;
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

/* The box of every panel; false if each needs a window of its own. */
static bool choose_box(const draw_plan *plan, draw_box *box) {
    const draw_scene *scene = &plan->scene;
    draw_room room = plan->room;
    *box = draw_board_box(scene->board);
    if (!room.scales && draw_box_fits(*box, room.rows, room.cols)) return true;
    draw_box reached = reached_by(scene->map, scene->map->farthest);
    draw_box all = draw_box_with_all(reached, scene->to);
    if (room.scales) {
        *box = draw_box_frame(scene->board, draw_box_if_near(all, reached));
        return true;
    }
    *box = draw_box_widen(scene->board, all, 1, room.rows, room.cols);
    return draw_box_fits(all, draw_min(room.rows, FOLLOWING_SIDE),
                         draw_min(room.cols, FOLLOWING_SIDE));
}

/* All that is reached so far, if it fits; false if it is only the part nearest to the goal. */
static bool choose_window(const draw_plan *plan, int64_t wave, draw_box *box) {
    const draw_scene *scene = &plan->scene;
    draw_room room = plan->room;
    int64_t rows = draw_min(room.rows, FOLLOWING_SIDE), cols = draw_min(room.cols, FOLLOWING_SIDE);
    draw_box reached = reached_by(scene->map, wave), all = draw_box_with_all(reached, scene->to);
    if (!draw_box_fits(reached, room.rows, room.cols)) {
        *box = draw_box_widen(scene->board, wave_at_goal(scene, wave), FOLLOWING_SIDE, rows, cols);
        return false;
    }
    if (draw_box_fits(all, rows, cols)) reached = all;
    int64_t margin = draw_max(1, 4 - draw_box_side(reached) / 2);
    *box = draw_box_widen(scene->board, reached, margin, room.rows, room.cols);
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
    bool follows = !choose_box(plan, &box), whole_waves = true;
    count_waves(scene->map, counts);
    bool scaled = !follows && !draw_box_fits(box, room.rows, room.cols);
    int64_t last = scene->map->farthest;
    int most = !follows && draw_box_side(box) <= SMALL_SIDE ? DRAW_MOST_PANELS - 1 : LARGE_PANELS;
    int panels = last < most ? (int)last + 1 : most - (scene->route && most > LARGE_PANELS);
    for (int i = 0; i < panels; i++) {
        int64_t wave = wave_of_panel(i, panels, last, scaled);
        if (follows) whole_waves &= choose_window(plan, wave, &box);
        draw_panel *panel = draw_add_panel(plan, DRAW_WAVES, box);
        panel->wave = wave;
        draw_append(panel->heading, sizeof panel->heading, "Wave %" PRId64 ": %" PRId64 " square%s",
                    wave, counts[wave], draw_plural(counts[wave]));
        if (!room.scales && !draw_fill_panel(plan, panel)) return false;
    }
    if (follows)
        draw_append(draw_add_note(plan), DRAW_NOTE_SIZE, "Showing the part around each wave%s.",
                    whole_waves ? ""
                                : " or, if that is too large, where it comes nearest to the goal");
    else
        draw_note_window(plan, box);
    if (panels <= last) note_left_out(plan, panels, counts);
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
