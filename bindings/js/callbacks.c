#include "callbacks.h"

#define IMPORT(name) __attribute__((import_module("js"), import_name(#name)))

IMPORT(visit) js_visit_fn js_visit;
IMPORT(listen) hop_progress_fn js_listen;

js_visit_fn *js_visitor(void) { return js_visit; }
hop_progress_fn *js_listener(void) { return js_listen; }
