/* JavaScript cannot make a function pointer, so these give it one of each shape that the library
 * calls back. src/native.ts is the other side. */
#ifndef HOP_JS_CALLBACKS_H
#define HOP_JS_CALLBACKS_H

#include "hoppath.h"

/* In WebAssembly this is also a hop_move_fn, a hop_route_fn and the like. */
typedef bool js_visit_fn(void *context, const void *item);

js_visit_fn *js_visitor(void);
hop_progress_fn *js_listener(void);

#endif
