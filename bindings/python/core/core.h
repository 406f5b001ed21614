/* hoppath._core, which hoppath/_core.pyi describes. It only carries calls over to the library: the
 * Python layer checks what users pass, and lets one thread at a time use a search or a solver. */
#ifndef HOP_PYTHON_CORE_H
#define HOP_PYTHON_CORE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "base/arithmetic.h"
#include "base/json.h"
#include "hoppath_rules.h"

/* ---- handle.c ---- */

enum { MOST_LENDERS = 2 };

/* One object of the library, and those that it borrows. Python holds it in a capsule. */
typedef struct handle {
    hop_piece *piece;
    hop_board *board;
    hop_search *search;
    hop_rules *rules;
    hop_cells *cells;
    hop_puzzle *puzzle;
    hop_solver *solver;
    PyObject *lenders[MOST_LENDERS]; /* capsules, kept alive for as long as this is */
    bool captures;                   /* how a search was set, for its drawings */
    int users;                       /* questions in progress; guarded by the GIL */
} handle;

/* A capsule that owns `made`; or, if that is not HOP_OK, the error raised. */
PyObject *hand_over(hop_status status, const hop_error *error, handle made);

/* For a capsule that hand_over gave. */
handle *handle_of(PyObject *capsule);

/* A converter for "O&" that gives such a capsule's handle. */
int to_handle(PyObject *object, void *address);

/* False, with an exception, if a question is using it. The Python layer's lock keeps other threads
 * out, but a signal's handler runs on the thread that asked. */
bool is_idle(const handle *held);

/* Raises the exception for `error`, unless one has been raised already. Returns NULL. */
PyObject *raise_error(const hop_error *error);

/* Frees the buffer, and gives its text. */
PyObject *take_text(hop_buffer *text);

/* ---- objects.c ---- */

extern PyMethodDef object_functions[];

/* ---- ask.c and questions.c ---- */

typedef struct question {
    const handle *engine; /* a search or a solver */
    const hop_piece *piece;
    const hop_board *board;
    const hop_puzzle *puzzle;
    hop_squares from, to;     /* for a search */
    hop_places starts, goals; /* for a solver */
    hop_squares route;        /* for a search to draw */
    int64_t first, count;     /* which of all routes to list or to draw */
    const char *language;
    hop_square_style style;

    hop_progress_fn *progress; /* its context is the question */
    bool is_interrupted;       /* a handler of a signal has raised an exception */
    hop_error error;

    /* The answer is bytes, mostly of JSON, or a map of one of the two kinds. */
    hop_buffer text;
    hop_json json;
    const hop_map *moves;
    const hop_cost_map *costs;
} question;

/* These run without the GIL. */
typedef hop_status answer_fn(question *asked);

/* NULL if the engine has no such question. */
answer_fn *answer_named(const char *name, const handle *engine);

PyObject *ask(PyObject *module, PyObject *arguments, PyObject *keywords);

#endif
