#include "lib/search/job.h"

#include "base/list.h"

hop_status hop_job_report(hop_job *job) {
    job->next_report = job->reached + hop_job_report_interval(job);
    return hop_report(job->context, job->reached, job->grid->rows * job->grid->cols, job->error);
}

hop_status hop_job_tally(hop_job *job, int64_t squares) {
    hop_tally *tally = job->tally;
    return HOP_APPEND(&job->context->budget, job->error, tally->squares, tally->count, squares);
}
