/* How objects, errors and text pass from the library to Python. */
#include "core.h"

#include "report/report.h"

static const char capsule_name[] = "hoppath._core.Handle";

static void free_objects(const handle *held) {
    hop_solver_free(held->solver);
    hop_puzzle_free(held->puzzle);
    hop_cells_free(held->cells);
    hop_rules_free(held->rules);
    hop_search_free(held->search);
    hop_board_free(held->board);
    hop_piece_free(held->piece);
}

handle *handle_of(PyObject *capsule) { return PyCapsule_GetPointer(capsule, capsule_name); }

int to_handle(PyObject *object, void *address) {
    return (*(handle **)address = handle_of(object)) != NULL;
}

bool is_idle(const handle *held) {
    if (held->users > 0) PyErr_SetString(PyExc_RuntimeError, "the search is already in use");
    return held->users == 0;
}

static void destroy(PyObject *capsule) {
    handle *held = handle_of(capsule);
    free_objects(held);
    for (size_t i = 0; i < MOST_LENDERS; i++) Py_XDECREF(held->lenders[i]);
    PyMem_Free(held);
}

PyObject *hand_over(hop_status status, const hop_error *error, handle made) {
    if (status != HOP_OK) {
        free_objects(&made);
        return raise_error(error);
    }
    handle *held = PyMem_Malloc(sizeof *held);
    if (held) *held = made;
    PyObject *capsule = held ? PyCapsule_New(held, capsule_name, destroy) : PyErr_NoMemory();
    if (!capsule) {
        free_objects(&made);
        PyMem_Free(held);
        return NULL;
    }
    for (size_t i = 0; i < MOST_LENDERS; i++) Py_XINCREF(made.lenders[i]);
    return capsule;
}

PyObject *take_text(hop_buffer *text) {
    PyObject *taken = text->failed ? PyErr_NoMemory()
                                   : PyUnicode_DecodeUTF8(hop_buffer_text(text),
                                                          (Py_ssize_t)text->size, "replace");
    hop_buffer_free(text);
    return taken;
}

PyObject *raise_error(const hop_error *error) {
    if (PyErr_Occurred()) return NULL;
    PyObject *errors = PyImport_ImportModule("hoppath._errors");
    if (!errors) return NULL;
    hop_buffer text = {0};
    hop_json json = {.out = &text};
    hop_json_open_object(&json, NULL);
    report_error(&json, error, NULL);
    hop_json_close_object(&json);
    Py_XDECREF(PyObject_CallMethod(errors, "raise_reported", "N", take_text(&text)));
    Py_DECREF(errors);
    return NULL;
}
