/* Every route of two moves or more splits into two whose shifts are both within two leaps, so
 * joining links until none improves finds the true distances, however far the routes stray. */
#include "lib/huge/links.h"

#include "lib/huge/writer.h"

static hop_step turned(const hop_links *links, hop_step step) {
    return links->is_upright ? (hop_step){step.col, step.row} : step;
}

static int32_t lower(int32_t a, int32_t b) { return a < b ? a : b; }
static int32_t higher(int32_t a, int32_t b) { return a > b ? a : b; }

static void seed(hop_links *links, hop_link link, int32_t moves) {
    size_t place = hop_links_place(links, link);
    links->moves.at[place] = moves;
    links->joints.at[place] = (hop_joint){0, 0, lower(link.shift, 0), higher(link.shift, 0)};
}

static void seed_single_moves(hop_links *links, size_t count) {
    for (size_t i = 0; i < count; i++) links->moves.at[i] = HOP_NO_LINK;
    for (int32_t row = 0; row < links->rows; row++) {
        seed(links, (hop_link){row, row, 0}, 0);
        for (size_t i = 0; i < links->step_count; i++) {
            hop_step step = turned(links, links->steps[i]);
            hop_link link = {row, row + (int32_t)step.row, (int32_t)step.col};
            if (link.to >= 0 && link.to < links->rows) seed(links, link, 1);
        }
    }
}

/* Follows `first` with every link that can come next. Returns whether any link improved. */
static bool join_after(hop_links *links, hop_link first) {
    size_t place = hop_links_place(links, first);
    int32_t *moves = links->moves.at, before = moves[place], reach = 2 * links->leap;
    if (before == 0 || before == HOP_NO_LINK) return false;
    hop_joint *joints = links->joints.at, head = joints[place];
    int32_t least = higher(-reach, -reach - first.shift), most = lower(reach, reach - first.shift);
    bool improved = false;
    for (int32_t row = 0; row < links->rows; row++) {
        size_t second = hop_links_place(links, (hop_link){first.to, row, least});
        size_t both = hop_links_place(links, (hop_link){first.from, row, first.shift + least});
        for (int32_t shift = least; shift <= most; shift++, second++, both++) {
            if (before + moves[second] >= moves[both]) continue;
            moves[both] = before + moves[second];
            joints[both] = (hop_joint){first.to, first.shift,
                                       lower(head.lowest, first.shift + joints[second].lowest),
                                       higher(head.highest, first.shift + joints[second].highest)};
            improved = true;
        }
    }
    return improved;
}

static hop_status join_all(hop_links *links, bool *improved, hop_task *task) {
    int32_t reach = 2 * links->leap;
    *improved = false;
    for (int32_t from = 0; from < links->rows; from++)
        for (int32_t to = 0; to < links->rows; to++) {
            for (int32_t shift = -reach; shift <= reach; shift++)
                *improved |= join_after(links, (hop_link){from, to, shift});
            hop_status status = hop_task_tick(task, (int64_t)links->rows * reach * reach);
            if (status != HOP_OK) return status;
        }
    return HOP_OK;
}

hop_status hop_links_prepare(hop_links *links, hop_task *task) {
    if (links->is_ready) return HOP_OK;
    size_t count = (size_t)links->rows * (size_t)links->rows * (4 * (size_t)links->leap + 1);
    if (!HOP_RESERVE(task, links->moves, count) || !HOP_RESERVE(task, links->joints, count))
        return HOP_LIMIT;
    seed_single_moves(links, count);
    for (bool improved = true; improved;) {
        hop_status status = join_all(links, &improved, task);
        if (status != HOP_OK) return status;
    }
    for (size_t i = 0; i < count; i++) {
        if (links->moves.at[i] == HOP_NO_LINK) continue;
        const hop_joint *joint = &links->joints.at[i];
        links->stray = higher(links->stray, higher(-joint->lowest, joint->highest));
    }
    links->is_ready = true;
    return HOP_OK;
}

bool hop_links_write(hop_links *links, hop_link link, hop_writer *writer, const hop_task *task) {
    links->stack.count = 0;
    for (;;) {
        size_t place = hop_links_place(links, link);
        if (links->moves.at[place] > 1) {
            hop_joint joint = links->joints.at[place];
            hop_link second = {joint.row, link.to, link.shift - joint.shift};
            if (!HOP_PUSH(task, links->stack, second)) return false;
            link = (hop_link){link.from, joint.row, joint.shift};
            continue;
        }
        hop_writer_put(writer, turned(links, (hop_step){link.to - link.from, link.shift}),
                       links->moves.at[place]);
        if (links->stack.count == 0) return true;
        link = links->stack.at[--links->stack.count];
    }
}

void hop_links_release(hop_links *links, hop_budget *budget) {
    hop_free(budget, links->moves.at);
    hop_free(budget, links->joints.at);
    hop_free(budget, links->stack.at);
}
