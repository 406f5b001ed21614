#include "lib/core/lattice.h"

#include "lib/core/arithmetic.h"

void hop_lattice_add(hop_lattice *lattice, hop_step step) {
    /* Euclid's algorithm on the rows leaves one vector with their gcd and one along a row. */
    hop_step slanted = {lattice->row_pitch, lattice->shear};
    while (step.row != 0) {
        int64_t times = slanted.row / step.row;
        hop_step rest = {slanted.row - times * step.row, slanted.col - times * step.col};
        slanted = step;
        step = rest;
    }
    if (slanted.row < 0) slanted = (hop_step){-slanted.row, -slanted.col};
    lattice->row_pitch = slanted.row;
    lattice->col_pitch = hop_gcd(lattice->col_pitch, step.col);
    lattice->shear =
        lattice->col_pitch ? hop_floor_mod(slanted.col, lattice->col_pitch) : slanted.col;
}
