#include "cli/route_output.h"

#include <inttypes.h>

#include "cli/write.h"
#include "system/terminal.h"

enum { MOST_MOVES_LISTED = 100000 };

static bool comes_as_runs(const question *asked, const hop_route *route) {
    return asked->wanted->runs || route->moves > MOST_MOVES_LISTED;
}

/* Words parted by spaces, or by line ends where they would pass `width`. */
typedef struct word_line {
    FILE *stream;
    size_t width, used;
} word_line;

static word_line wrapping_line(FILE *stream) {
    return (word_line){stream, terminal_is(stream) ? (size_t)terminal_columns(stream) : SIZE_MAX,
                       0};
}

static void write_word(word_line *line, const char *word) {
    size_t size = strlen(word);
    if (line->used > 0) {
        bool fits = line->used + 1 + size <= line->width;
        putc(fits ? ' ' : '\n', line->stream);
        line->used = fits ? line->used + 1 : 0;
    }
    fwrite(word, 1, size, line->stream);
    line->used += size;
}

static void write_squares(question *asked, const hop_route *route, word_line line) {
    bool json = asked->wanted->json;
    if (json) putc('[', line.stream);
    hop_walk walk = hop_walk_begin(route);
    do {
        char text[HOP_SQUARE_TEXT_SIZE];
        if (json)
            write_json_pair(line.stream, walk.move == 0, walk.at.row, walk.at.col);
        else
            write_word(&line, hop_square_format(asked->board, walk.at, asked->style, text));
    } while (hop_walk_next(&walk));
    if (json) putc(']', line.stream);
}

void write_route_squares(question *asked, const hop_route *route) {
    write_squares(asked, route, (word_line){asked->output.stream, SIZE_MAX, 0});
}

/* Unsigned, because a run's shift may not fit even though the square that it ends on does. */
static hop_square after_run(hop_square at, const hop_run *run) {
    uint64_t row = (uint64_t)at.row, col = (uint64_t)at.col;
    for (size_t i = 0; i < run->step_count; i++) {
        row += (uint64_t)run->steps[i].row * (uint64_t)run->repeat;
        col += (uint64_t)run->steps[i].col * (uint64_t)run->repeat;
    }
    return (hop_square){(int64_t)row, (int64_t)col};
}

static void write_runs_text(question *asked, const hop_route *route) {
    FILE *stream = asked->output.stream;
    char word[HOP_SQUARE_TEXT_SIZE];
    hop_square at = route->start;
    fprintf(stream, "from %s%s\n", hop_square_format(asked->board, at, asked->style, word),
            route->moves > 0 ? ", in steps of (rows down, columns right):" : "");
    word_line line = wrapping_line(stream);
    for (size_t index = 0; index < route->run_count; index++) {
        const hop_run *run = &route->runs[index];
        line.used = (size_t)fprintf(stream, "  %" PRId64 " x", run->repeat);
        for (size_t i = 0; i < run->step_count; i++) {
            snprintf(word, sizeof word, "(%" PRId64 ",%" PRId64 ")", run->steps[i].row,
                     run->steps[i].col);
            write_word(&line, word);
        }
        at = after_run(at, run);
        write_word(&line, "to");
        write_word(&line, hop_square_format(asked->board, at, asked->style, word));
        putc('\n', stream);
    }
}

void write_route_text(question *asked, const hop_route *route) {
    FILE *stream = asked->output.stream;
    fprintf(stream, "%" PRId64 " move%s\n", route->moves, plural(route->moves));
    if (comes_as_runs(asked, route)) {
        write_runs_text(asked, route);
    } else {
        write_squares(asked, route, wrapping_line(stream));
        putc('\n', stream);
    }
}

static void write_runs_json(FILE *stream, const hop_route *route) {
    fputs(", \"from\": ", stream);
    write_json_pair(stream, true, route->start.row, route->start.col);
    fputs(", \"to\": ", stream);
    write_json_pair(stream, true, route->goal.row, route->goal.col);
    fputs(", \"runs\": [", stream);
    for (size_t i = 0; i < route->run_count; i++) {
        const hop_run *run = &route->runs[i];
        fputs(i > 0 ? ", {\"steps\": [" : "{\"steps\": [", stream);
        for (size_t j = 0; j < run->step_count; j++)
            write_json_pair(stream, j == 0, run->steps[j].row, run->steps[j].col);
        fputs("], \"repeat\": ", stream);
        write_json_integer(stream, run->repeat);
        putc('}', stream);
    }
    putc(']', stream);
}

void write_route_json(question *asked, const hop_route *route) {
    FILE *stream = asked->output.stream;
    write_json_distance(stream, route->moves);
    if (comes_as_runs(asked, route)) {
        write_runs_json(stream, route);
    } else {
        fputs(", \"route\": ", stream);
        write_route_squares(asked, route);
    }
}
