#include "core.h"

static PyMethodDef functions[] = {
    {"ask", (PyCFunction)(void (*)(void))ask, METH_VARARGS | METH_KEYWORDS, NULL}, {0}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "hoppath._core",
                                 .m_methods = functions};

PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module && (PyModule_AddFunctions(module, object_functions) < 0 ||
                   PyModule_AddStringConstant(module, "VERSION", hop_version()) < 0))
        Py_CLEAR(module);
    return module;
}
