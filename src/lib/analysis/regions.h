#ifndef HOP_ANALYSIS_REGIONS_H
#define HOP_ANALYSIS_REGIONS_H

#include "lib/analysis/pace.h"
#include "lib/search/stage.h"

/* Counts the sets of free squares that can all reach one another. */
hop_status hop_count_regions(const hop_stage *stage, hop_pace *pace, int64_t *regions);

#endif
