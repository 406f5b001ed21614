/* What every fuzz target shares. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "hoppath.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Unlike assert, it holds in every build. */
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))

_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

/* Zeroed memory, never NULL. */
void *fuzz_alloc(size_t size);

/* A copy with a terminator, to be freed. */
char *fuzz_string(const uint8_t *data, size_t size);

/* It must be UTF-8 with no control codes. */
void require_safe_text(const char *text);

/* The status must be a refusal, and the error must match it and be fit to show. */
void require_sound_error(hop_status status, const hop_error *error);

void require_same_cells(const hop_board *a, const hop_board *b);

#endif
