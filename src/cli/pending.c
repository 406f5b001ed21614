/* Refusals for the parts that are not written yet. Linked last, so a real definition wins. */
#include <stdio.h>

#include "cli/judge/command.h"
#include "hoppath.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
#define PENDING __attribute__((weak))

static hop_status refuse(hop_error *error) {
    if (error) *error = (hop_error){.code = HOP_ERROR_NO_METHOD, .message = "not written yet"};
    return HOP_LIMIT;
}

PENDING int judge_command(int argc, char **argv) { return fputs("not written yet\n", stderr), 3; }
PENDING hop_status hop_piece_share(const hop_piece *p, hop_share *s, hop_error *e) { return refuse(e); }
PENDING hop_status hop_count_routes(hop_search *s, hop_squares f, hop_squares t, const hop_count **c, hop_error *e) { return refuse(e); }
PENDING hop_status hop_each_route(hop_search *s, hop_squares f, hop_squares t, hop_route_fn *v, void *c, hop_error *e) { return refuse(e); }
PENDING hop_status hop_find_reason(hop_search *s, hop_squares f, hop_squares t, const hop_reason **r, hop_error *e) { return refuse(e); }
PENDING hop_status hop_find_reach(hop_search *s, const hop_reach **r, hop_error *e) { return refuse(e); }
