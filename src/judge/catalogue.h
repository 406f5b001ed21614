/* The built-in problems: the files of problems/, compiled in. None is parsed until it is asked for.
 */
#ifndef HOP_JUDGE_CATALOGUE_H
#define HOP_JUDGE_CATALOGUE_H

#include "base/embedded.h"
#include "judge/problem.h"

/* Its name is the problem's ID. */
typedef hop_embedded catalogue_entry;

/* In the order of their IDs; ends with a NULL name. */
extern const catalogue_entry catalogue[];

/* Free the problem with problem_free. */
hop_status catalogue_parse(const catalogue_entry *entry, problem **task, hop_error *error);

enum { MOST_MATCHES = 8 };

typedef struct catalogue_matches {
    const catalogue_entry *at[MOST_MATCHES];
    size_t count;
} catalogue_matches;

/* The problems that an ID, an alias, a bare number, a URL or a title may mean. */
catalogue_matches catalogue_find(const char *typed);

/* The ID that `typed` is a slip for, or NULL. A problem with another number never is. */
const char *catalogue_nearest(const char *typed);

/* The one problem that `typed` means; NULL if there is not just one, or memory ran out. */
problem *problem_named(const char *typed);

#endif
