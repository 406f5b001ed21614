/* How the bridge answers: it fills a JavaScript object through calls that the page supplies.
 * src/engine/module.ts is the other side, and src/engine/types.ts gives each reply's shape. */
#ifndef HOP_WEB_REPLY_H
#define HOP_WEB_REPLY_H

#include "hoppath.h"

#define WEB_IMPORT(name) __attribute__((import_module("reply"), import_name(#name)))
#define WEB_EXPORT(name) __attribute__((export_name(#name)))

/* Each adds a value to the innermost open object or list. In a list, `key` is NULL. */
WEB_IMPORT(number) void reply_number(const char *key, double number);
WEB_IMPORT(flag) void reply_flag(const char *key, bool flag);
WEB_IMPORT(text) void reply_text(const char *key, const char *text); /* NULL gives "" */
WEB_IMPORT(bytes) void reply_bytes(const char *key, const void *bytes, size_t size);
WEB_IMPORT(integers) void reply_integers(const char *key, const int32_t *integers, size_t count);
WEB_IMPORT(object) void reply_open_object(const char *key);
WEB_IMPORT(list) void reply_open_list(const char *key);
WEB_IMPORT(close) void reply_close(void);

void reply_integer(const char *key, int64_t integer);
void reply_square(const char *key, hop_square square);
void reply_squares(const char *key, hop_squares squares);

/* Adds `error` to the reply unless the status is an answer. */
void reply_status(hop_status status, const hop_error *error);

/* For an allocation of the bridge's own that failed. */
hop_status web_out_of_memory(hop_error *error);

#endif
