/* Judging a whole output. Tokens decide whether it is accepted; line breaks only help to tell which
 * case is at fault. */
#ifndef HOP_JUDGE_CHECK_H
#define HOP_JUDGE_CHECK_H

#include "judge/review.h"

typedef struct finding {
    judge_verdict verdict;
    size_t case_index; /* the case at fault, from 0 */
    char reason[640];  /* "case 3: B 9 is off the board" */
} finding;

/* "pass", "wrong", "format", "timeout" or "crash". */
const char *verdict_name(judge_verdict verdict);

/* `output` is bytes as they were printed. With `shortest`, a longer route than needed is wrong. */
finding check_output(solver *oracle, const case_list *cases, const answer_key *key, hop_span output,
                     bool shortest);

#endif
