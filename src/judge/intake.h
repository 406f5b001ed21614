/* Taking in an input that is to be answered: a case at a time, with an eye on the problem's limits.
 * What is past them is answered all the same, with a note. */
#ifndef HOP_JUDGE_INTAKE_H
#define HOP_JUDGE_INTAKE_H

#include "judge/check.h"
#include "judge/promises.h"
#include "judge/read.h"

typedef struct intake {
    case_reader reader; /* its status and error are the intake's */
    limit_watch limits;
    int64_t breach_line; /* of the first thing past the problem's limits; 0 if there is none */
    hop_message breach;
    int64_t rule_line; /* of the problem's statement that the solver failed on, or 0 */
} intake;

/* The text is decoded, and borrowed. */
intake intake_begin(solver *oracle, hop_span text);
void intake_end(intake *it);

/* Gives the next case, which the caller frees; false at the end, and at a fault. The solver has
 * taken it: taking it again would lose what its promises needed worked out. */
bool intake_next(intake *it, judge_case *one);

/* Ends the reading, because the solver failed on the last case. */
void intake_give_up(intake *it);

/* Keeps all the cases and, unless a program gives them, their answers. */
void intake_gather(intake *it, case_list *cases, answer_key *key);

/* What there is to remark on an input that had no fault, if anything; its line is breach_line. */
void intake_say_note(hop_buffer *out, const hop_language *language, const intake *it);

#endif
