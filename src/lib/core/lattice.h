/* The lattice that a set of steps generates: every sum of whole multiples of them, of either sign.
 */
#ifndef HOP_CORE_LATTICE_H
#define HOP_CORE_LATTICE_H

#include "hoppath.h"

/* In Hermite form: the multiples of (row_pitch, shear) and (0, col_pitch). A pitch is 0 where the
 * steps do not span that axis; 0 <= shear < col_pitch otherwise. All zero is the empty lattice. */
typedef struct hop_lattice {
    int64_t row_pitch, shear, col_pitch;
} hop_lattice;

/* For steps of at most HOP_MAX_LEAP an axis. */
void hop_lattice_add(hop_lattice *lattice, hop_step step);

/* Whether the lattice holds `shift`, which may be as long as any board. */
bool hop_lattice_holds(const hop_lattice *lattice, hop_step shift);

#endif
