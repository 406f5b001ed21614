/* The fast way through a row: free cells and blockers, packed straight into bits. */
#ifndef HOP_BOARD_PACK_H
#define HOP_BOARD_PACK_H

#include "lib/board/legend.h"

typedef struct hop_packer {
    uint8_t symbols[256];
    uint8_t lately[2]; /* the free and the blocker character last seen; 0 until there is one */
} hop_packer;

hop_packer hop_packer_of(const hop_legend *legend, bool space_is_free);

/* Sets the blockers' bits in `plane`, from `index` on. False if the row holds anything else; the
 * blockers before that may then have been set. */
bool hop_pack_row(hop_packer *packer, hop_span row, uint64_t *plane, int64_t index);

/* The same for a row of odd length, whose cells are parted by one separator throughout. */
bool hop_pack_parted_row(const hop_packer *packer, hop_span row, uint64_t *plane, int64_t index);

#endif
