/* Reporting progress by the work done, so that inner loops need not know how often to. */
#ifndef HOP_ANALYSIS_PACE_H
#define HOP_ANALYSIS_PACE_H

#include "lib/core/context.h"

typedef struct hop_pace {
    hop_context *context;
    hop_error *error;
    int64_t done, total; /* what the next report will say */
    int64_t work;        /* squares or limbs touched since the last one */
} hop_pace;

enum { HOP_WORK_PER_REPORT = 1 << 19 };

/* HOP_OK to go on, or HOP_CANCELLED. */
static inline hop_status hop_pace_add(hop_pace *pace, int64_t work) {
    pace->work += work;
    if (pace->work < HOP_WORK_PER_REPORT) return HOP_OK;
    pace->work = 0;
    return hop_report(pace->context, pace->done, pace->total, pace->error);
}

#endif
