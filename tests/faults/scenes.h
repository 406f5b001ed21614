/* Pieces, boards and ends that between them lead through every part of the library. */
#ifndef TEST_FAULTS_SCENES_H
#define TEST_FAULTS_SCENES_H

#include "faults/questions.h"
#include "support/samples.h"

#define ASKS(asked) (1U << (asked))

enum {
    FORMULAS = ASKS(DISTANCE) | ASKS(ROUTE),
    SEARCHES = FORMULAS | ASKS(WAVES) | ASKS(MAP) | ASKS(HISTOGRAM),
    ANALYSES = ASKS(COUNT) | ASKS(EACH_ROUTE) | ASKS(REASON),
    TURNS = ASKS(RANGE) | ASKS(MAP_TO) | ASKS(APPROACH),
    EVERYTHING = SEARCHES | ANALYSES | TURNS | ASKS(REACH)
};

typedef enum terrain {
    EMPTY,
    STREWN, /* stored, with blockers and gaps at random, and a piece on the start */
    PLACED  /* sparse, with a few blockers and gaps near the start */
} terrain;

typedef struct scene {
    const char *piece;
    int64_t rows, cols; /* HOP_UNLIMITED for the plane */
    terrain terrain;
    hop_square from, to;
    unsigned questions;
    bool every_kernel, capture;
    int64_t cap;      /* 0 for none */
    size_t more_ends; /* further starts and goals, along the rows from the first */
} scene;

enum { MOST_ENDS = 20 };

/* One question on one scene with one kernel. */
typedef struct trial {
    const scene *scene;
    const hop_piece *piece;
    const hop_board *board;
    hop_square starts[MOST_ENDS], goals[MOST_ENDS];
    const char *kernel;
    question question;
    answer expected; /* from a new search that nothing troubled */
} trial;

typedef void trial_fn(const trial *tried);

/* Kernels that this processor cannot run are passed over. */
void for_each_trial(const scene *scenes, size_t count, trial_fn *run);

/* Over a standard list of scenes, each of them quick. */
void for_each_quick_trial(trial_fn *run);

/* A new search with the trial's settings, or NULL. */
hop_search *open_search(const trial *tried);

answer ask_trial(const trial *tried, hop_search *search);

/* Fails the test, naming the trial and `step`. */
void fail_trial(const trial *tried, const char *fault, size_t step, const answer *given);

/* Fails the test unless the search still gives the expected answer. */
void assert_usable(const trial *tried, hop_search *search, size_t step);

#endif
