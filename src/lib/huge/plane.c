#include "lib/huge/plane.h"

/* A piece with more tables than this shares out the limits of this many. */
enum { FULL_SHARES = 16 };

static bool turns_left(hop_step a, hop_step b, hop_step c) {
    return (b.row - a.row) * (c.col - a.col) > (b.col - a.col) * (c.row - a.row);
}

/* Andrew's monotone chain. `hull` needs room for twice the steps; it ends with its first corner
 * again. Returns the number of edges. */
static size_t find_hull(const hop_step *steps, size_t count, hop_step *hull) {
    size_t size = 0;
    for (size_t i = 0; i < 2 * count - 1; i++) {
        hop_step next = steps[i < count ? i : 2 * count - 2 - i];
        while (size >= 2 && !(i >= count && hop_same_step(hull[size - 1], steps[count - 1])) &&
               !turns_left(hull[size - 2], hull[size - 1], next))
            size--;
        hull[size++] = next;
    }
    return size - 1;
}

static bool is_limited(const hop_plane *plane) { return plane->work_limit != INT64_MAX; }

/* Where the full table might pass the limit, a relaxed one stands before it. */
static bool add_cone(hop_plane *plane, hop_step a, hop_step b, const hop_task *task) {
    hop_cone cone = {.steps = plane->steps, .step_count = plane->step_count, .basis = {a, b}};
    hop_cone relaxed = cone;
    relaxed.is_relaxed = true;
    return (!is_limited(plane) || HOP_PUSH(task, plane->cones, relaxed)) &&
           HOP_PUSH(task, plane->cones, cone);
}

/* An edge that faces away from the origin is also an edge of the hull that takes the origin in. */
static bool add_hull_cones(hop_plane *plane, const hop_task *task) {
    hop_budget *budget = &task->context->budget;
    hop_step *hull = hop_alloc(budget, 2 * (uint64_t)plane->step_count, sizeof *hull, task->error);
    if (!hull) return false;
    size_t edges = find_hull(plane->steps, plane->step_count, hull);
    bool ok = true;
    for (size_t i = 0; ok && i < edges; i++)
        if (turns_left((hop_step){0, 0}, hull[i], hull[i + 1]))
            ok = add_cone(plane, hull[i], hull[i + 1], task);
    hop_free(budget, hull);
    return ok;
}

/* The longest leap each way, with a filler at right angles to it. */
static bool add_line_cones(hop_plane *plane, const hop_task *task) {
    for (int sign = -1; sign <= 1; sign += 2) {
        hop_step end = plane->steps[sign < 0 ? 0 : plane->step_count - 1];
        if (hop_step_compare(end, (hop_step){0, 0}) == sign &&
            !add_cone(plane, end, (hop_step){-end.col, end.row}, task))
            return false;
    }
    return true;
}

static bool lay_out(hop_plane *plane, const hop_task *task) {
    plane->nearby =
        (hop_nearby){plane->steps, plane->step_count, .square_limit = plane->work_limit / 2};
    for (size_t i = 0; i < plane->step_count; i++) {
        hop_lattice_add(&plane->lattice, plane->steps[i]);
        plane->nearby.leap = hop_max(plane->nearby.leap, hop_step_length(plane->steps[i]));
    }
    plane->is_line = plane->lattice.row_pitch == 0 || plane->lattice.col_pitch == 0;
    if (!(plane->is_line ? add_line_cones(plane, task) : add_hull_cones(plane, task))) {
        plane->cones.count = 0;
        return false;
    }
    size_t shares = is_limited(plane) ? (plane->cones.count + FULL_SHARES - 1) / FULL_SHARES : 1;
    for (size_t i = 0; i < plane->cones.count; i++) {
        plane->cones.at[i].work_limit = plane->work_limit / (int64_t)shares;
        plane->cones.at[i].entry_limit = HOP_TABLE_ENTRIES / shares;
    }
    return true;
}

static hop_status prepare(hop_plane *plane, hop_task *task) {
    if (plane->step_count > 0 && plane->cones.count == 0 && !lay_out(plane, task)) return HOP_LIMIT;
    hop_status status = HOP_OK;
    if (!is_limited(plane))
        for (size_t i = 0; status == HOP_OK && i < plane->cones.count; i++)
            status = hop_cone_prepare(&plane->cones.at[i], task);
    plane->is_ready = status == HOP_OK;
    return status;
}

static hop_cone *cone_towards(const hop_plane *plane, hop_step shift) {
    for (size_t i = 0; i < plane->cones.count; i++) {
        hop_cone *cone = &plane->cones.at[i];
        hop_wide second = hop_cross(cone->basis[0], shift);
        if (plane->is_line ? !hop_wide_is_zero(second) : hop_wide_is_negative(second)) continue;
        if (!hop_wide_is_negative(hop_cross(shift, cone->basis[1]))) return cone;
    }
    return NULL;
}

hop_status hop_plane_solve(hop_plane *plane, hop_step shift, hop_cost cap, hop_cost *moves,
                           hop_recipe *recipe, hop_task *task) {
    hop_status status = plane->is_ready ? HOP_OK : prepare(plane, task);
    if (status == HOP_OK) status = hop_task_spend(task, 8 + (int64_t)plane->cones.count / 2);
    if (status != HOP_OK) return status;
    hop_cone *cone = cone_towards(plane, shift);
    /* The lattice settles at once what an unfinished table would settle last, or never. */
    if (!cone || (cone->state != HOP_CONE_COMPLETE && !hop_lattice_holds(&plane->lattice, shift)))
        return HOP_UNREACHABLE;
    status = hop_cone_solve(cone, shift, cap, moves, recipe, task);
    if (status == HOP_OK && *moves == HOP_NO_ROUTE)
        status = hop_cone_solve(cone + 1, shift, cap, moves, recipe, task);
    if (!hop_task_was_refused(task, status)) return status;
    return hop_nearby_solve(&plane->nearby, shift, cap, moves, recipe, task);
}

void hop_plane_release(hop_plane *plane, hop_budget *budget) {
    for (size_t i = 0; i < plane->cones.count; i++) hop_cone_release(&plane->cones.at[i], budget);
    hop_free(budget, plane->cones.at);
    hop_nearby_release(&plane->nearby, budget);
}
