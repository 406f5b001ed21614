/* Reads printed text in the form of a problem's own. Any spaces or line ends match a space, and
 * each {E} matches a number or a character. A function that returns false has recorded the fault.
 */
#ifndef HOP_JUDGE_RECITAL_H
#define HOP_JUDGE_RECITAL_H

#include "judge/review.h"

typedef struct recital {
    review *look;
    bool is_in_token;
    hop_span rest;      /* of the last token, if it is in one */
    hop_span otherwise; /* the `else`, if it could stand here */
} recital;

/* What is left of the token at hand, or else the next. */
hop_span recital_rest(recital *reading);

/* A space or a line end of the form. */
bool recite_gap(recital *reading);

/* Text as it stands between the quotes of a `print`. */
bool recite_literal(recital *reading, hop_span literal);

bool recite_value(recital *reading, hop_expr expr, int64_t *value);

/* The longest name that fits is taken, so that "LU" is not read as "L". NULL after a fault. */
const named_step *recite_step(recital *reading, bool fills_token);

#endif
