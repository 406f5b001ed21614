/* A problem's statement, part by part, as `judge show` and the playground give it. */
#ifndef HOP_JUDGE_BROWSE_STATEMENT_H
#define HOP_JUDGE_BROWSE_STATEMENT_H

#include "base/json.h"
#include "judge/describe.h"

/* What its author wrote. The last line has no newline, and there may be none. */
describe_fn describe_title, describe_idea, describe_task;

/* What follows the task. */
typedef struct statement_part {
    const char *key;   /* in JSON; NULL for the last, which is left out there */
    const char *label; /* marked by HOP_TEXT */
    describe_fn *describe;
} statement_part;

enum { STATEMENT_PARTS = 7 };
extern const statement_part statement_parts[STATEMENT_PARTS];

/* Adds a description as a string, without the newline at its end. */
void described_json(hop_json *json, const char *key, describe_fn *describe, const problem *task,
                    const hop_language *language);

/* Adds the nth example, with a last newline; false if there is none. */
bool add_example(const problem *task, size_t index, hop_buffer *text);

#endif
