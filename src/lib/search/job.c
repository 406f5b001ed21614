#include "lib/search/job.h"

hop_status hop_job_report(hop_job *job) {
    job->next_report = job->reached + hop_job_report_interval(job);
    return hop_report(job->context, job->reached, job->grid->rows * job->grid->cols, job->error);
}

hop_status hop_job_tally(hop_job *job, int64_t squares) {
    hop_tally *tally = job->tally;
    int64_t *grown = hop_grow(&job->context->budget, tally->squares, tally->count + 1,
                              sizeof *grown, job->error);
    if (!grown) return HOP_LIMIT;
    tally->squares = grown;
    grown[tally->count++] = squares;
    return HOP_OK;
}
