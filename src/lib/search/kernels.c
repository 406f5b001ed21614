#include "lib/search/kernels.h"

#include <string.h>

#include "text/quote.h"

/* A kernel that does not suit a job passes it to the next. */
static const struct {
    const char *name;
    const hop_kernel *kernel;
} table[HOP_KERNEL_COUNT] = {{"auto", &hop_plain_kernel},  {"word", &hop_plain_kernel},
                             {"avx2", &hop_plain_kernel},  {"tiles", &hop_plain_kernel},
                             {"queue", &hop_plain_kernel}, {"plain", &hop_plain_kernel}};

hop_status hop_kernels_force(hop_kernels *kernels, const char *name, hop_error *error) {
    for (size_t i = 0; i < HOP_KERNEL_COUNT; i++)
        if (strcmp(name, table[i].name) == 0) {
            kernels->forced = i;
            kernels->chosen_for = 0;
            return HOP_OK;
        }
    return HOP_FAIL(error, HOP_ERROR_ARGUMENT,
                    "no kernel is named '%s'; HOPPATH_KERNEL may be auto, plain, queue, word, "
                    "tiles or avx2",
                    hop_quote(name, strlen(name)).text);
}

void hop_kernels_choose(hop_kernels *kernels, const hop_job *job) {
    if (kernels->chosen_for == job->shape) return;
    size_t place = kernels->forced;
    while (!table[place].kernel->suits(job)) place++;
    kernels->chosen_for = job->shape;
    kernels->chosen = table[place].kernel;
    kernels->state = &kernels->states[place];
}

void hop_kernels_release(hop_kernels *kernels, hop_budget *budget) {
    for (size_t i = 0; i < HOP_KERNEL_COUNT; i++)
        if (kernels->states[i]) table[i].kernel->release(kernels->states[i], budget);
}
