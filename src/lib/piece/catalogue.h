#ifndef HOP_PIECE_CATALOGUE_H
#define HOP_PIECE_CATALOGUE_H

#include "hoppath.h"

/* Names match in any letter case, whatever stands between their words. Korean names match
 * too, composed or not. */

/* NULL if no piece has this name. */
const hop_catalogue_entry *hop_catalogue_find(const char *name, size_t size);

/* Whether the entry is newer than 1.0, so that it yields to Betza that 1.0 read. */
bool hop_catalogue_yields(const hop_catalogue_entry *entry);

/* For a name that means different pieces in different games, the choices; otherwise NULL. */
const char *hop_catalogue_choices(const char *name, size_t size);

/* The name that this one is probably a misspelling of, or NULL. */
const char *hop_catalogue_nearest(const char *name, size_t size);

#endif
