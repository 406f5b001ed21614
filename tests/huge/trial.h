/* Random pieces and empty boards, and checks of what the formulas say about them. A failed check
 * fails the running test, and prints the command that asks the same question. */
#ifndef TEST_HUGE_TRIAL_H
#define TEST_HUGE_TRIAL_H

#include "support/samples.h"

enum { TRIAL_RULES = 300 };

typedef struct trial {
    hop_rule rules[TRIAL_RULES];
    size_t rule_count;
    int64_t rows, cols; /* HOP_UNLIMITED on the plane */
} trial;

typedef enum family {
    FAMILY_ANY,
    FAMILY_SYMMETRIC,
    FAMILY_ONE_WAY,
    FAMILY_COLLINEAR,
    FAMILY_NEARLY_COLLINEAR,
    FAMILY_COLOUR_BOUND,
    FAMILY_DENSE,
    FAMILY_COUNT
} family;

/* How many times over to run the random tests, and their seed: the program's two arguments. */
extern int64_t trial_scale;
extern uint64_t trial_seed;
void trial_configure(int argc, char **argv);

/* A null step adds nothing. */
void trial_add(trial *piece, hop_step step, int64_t range);

/* Adds the eight turns and reflections of a leap. */
void trial_add_images(trial *piece, hop_step step);

hop_step random_step(uint64_t *state, int64_t leap);

/* With no board yet, and no step longer than `leap` along an axis. */
trial random_leaper(uint64_t *state, family kind, int64_t leap);

/* Each coordinate is as likely to be near one end of its side as near the other or anywhere. */
hop_square random_square(uint64_t *state, const trial *setup, int64_t near);

/* On the empty board, where the formulas apply. */
fixture trial_open(const trial *setup);

/* On a stored board with the plain kernel. */
fixture trial_open_plain(const trial *setup);

void trial_require(bool holds, const char *what, const trial *setup, hop_square from,
                   hop_square to);

enum { NO_ROUTE = -1, REFUSED = -2, TOO_FAR = -3 };

/* The distance, or one of the above, once the route has been checked against it. */
int64_t trial_answer(const trial *setup, hop_search *search, hop_square from, hop_square to);

/* Checks every move of the first and last repeat of each run; a board is convex. */
void trial_check_route(const trial *setup, const hop_route *route);

bool used_formula(const hop_search *search);

/* Questions that agreed with the plain engine, and those of them that the formulas answered. */
typedef struct tally {
    int64_t asked, by_formula, reached;
} tally;

/* Compares the answers from one random start to some random goals. */
void trial_compare(uint64_t *state, const trial *setup, const fixture *fast, const fixture *plain,
                   int goals, tally *count);

/* Compares the answers between a few random starts and goals, under caps around the distance. */
void trial_compare_sets(uint64_t *state, const trial *setup, tally *count);

void tally_print(const tally *count);

#endif
