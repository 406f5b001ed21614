/* Routes as text and as JSON. */
#ifndef HOP_CLI_ROUTE_OUTPUT_H
#define HOP_CLI_ROUTE_OUTPUT_H

#include "cli/question.h"

/* The squares on one line, or as a JSON array, with no newline. */
void write_route_squares(question *asked, const hop_route *route);

/* The number of moves, then the squares or, if asked for or too many, the runs. */
void write_route_text(question *asked, const hop_route *route);

/* The same as members of a JSON object, which is opened but not closed. */
void write_route_json(question *asked, const hop_route *route);

#endif
