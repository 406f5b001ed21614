/* Every question of the library behind one call, with its answer boiled down for comparing. Nothing
 * here fails a test, so any thread may ask. */
#ifndef TEST_FAULTS_QUESTIONS_H
#define TEST_FAULTS_QUESTIONS_H

#include "hoppath.h"

typedef enum question {
    DISTANCE,
    ROUTE,
    WAVES,
    MAP,
    HISTOGRAM,
    COUNT,
    EACH_ROUTE,
    REASON,
    REACH,
    RANGE,
    MAP_TO,
    APPROACH,
    QUESTION_COUNT
} question;

extern const char *const question_names[QUESTION_COUNT];

typedef struct answer {
    hop_status status;
    hop_error error;
    uint64_t digest;
    bool left_pointer; /* the call gave no result, yet did not set its pointer to NULL */
    bool is_unknown;   /* the reason was HOP_REASON_UNKNOWN */
} answer;

answer ask(hop_search *search, question asked, hop_squares from, hop_squares to);

static inline bool same_answer(const answer *a, const answer *b) {
    return a->status == b->status && a->error.code == b->error.code && a->digest == b->digest &&
           !a->left_pointer && !b->left_pointer;
}

/* Whether it is a refusal as the header promises one. */
static inline bool is_refusal(const answer *given, hop_status status, hop_error_code code) {
    return given->status == status && given->error.code == code && given->error.message[0] &&
           !given->left_pointer;
}

#endif
