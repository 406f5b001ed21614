#include "lib/search/fast/packing.h"

#include "lib/core/lattice.h"

/* The piece's lattice, widened to hold every start. */
static hop_lattice lattice_of(const hop_job *job) {
    hop_lattice lattice = {0};
    for (size_t i = 0; i < job->rule_count; i++) hop_lattice_add(&lattice, job->rules[i].step);
    /* Columns are packed by two at most, so only their parity counts. */
    hop_lattice_add(&lattice, (hop_step){0, 2});
    if (lattice.row_pitch == 0) hop_lattice_add(&lattice, (hop_step){1, 0});
    const hop_square *first = job->starts.at;
    for (const hop_square *at = first + 1; at < first + job->starts.count; at++)
        hop_lattice_add(&lattice, (hop_step){(at->row - first->row) % (2 * lattice.row_pitch),
                                             (at->col - first->col) % 2});
    return lattice;
}

static hop_packing packing_on(const hop_grid *grid, hop_lattice lattice, hop_square start) {
    hop_packing made = {
        .row_pitch = lattice.row_pitch, .col_pitch = lattice.col_pitch, .shear = lattice.shear};
    made.origin.row = start.row % made.row_pitch;
    made.rows = (grid->rows - made.origin.row + made.row_pitch - 1) / made.row_pitch;
    /* Every packed row begins at the grid's left edge or before it. */
    int64_t latest = -made.shear * (made.rows - 1);
    int64_t in_line = start.col - made.shear * (start.row / made.row_pitch);
    made.origin.col = latest - hop_floor_mod(latest - in_line, made.col_pitch);
    made.cols = (grid->cols - made.origin.col + made.col_pitch - 1) / made.col_pitch;
    return made;
}

hop_packing hop_packing_for(const hop_job *job, bool squeezes) {
    hop_lattice lattice = squeezes ? lattice_of(job) : (hop_lattice){1, 0, 1};
    hop_packing packing = packing_on(job->grid, lattice, job->starts.at[0]);
    /* On a tall grid, a shear adds more columns than the pitch saves. */
    if (packing.cols <= job->grid->cols + 1) return packing;
    return packing_on(job->grid, (hop_lattice){lattice.row_pitch, 0, 1}, job->starts.at[0]);
}

bool hop_pack(const hop_packing *packing, hop_square square, hop_square *packed) {
    packed->row = (square.row - packing->origin.row) / packing->row_pitch;
    packed->col = (square.col - packing->origin.col - packing->shear * packed->row) >>
                  (packing->col_pitch - 1);
    return hop_same_square(hop_unpacked(packing, *packed), square);
}

hop_step hop_packed_step(const hop_packing *packing, hop_step step) {
    int64_t row = step.row / packing->row_pitch;
    return (hop_step){row, (step.col - packing->shear * row) / packing->col_pitch};
}
