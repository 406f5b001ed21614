#include "cli/scene.h"

#include <unistd.h>

#include "cli/write.h"
#include "system/files.h"
#include "system/signals.h"
#include "system/terminal.h"

draw_scene scene_of(const question *asked, draw_kind kind) {
    return (draw_scene){.kind = kind,
                        .board = asked->board,
                        .piece = asked->piece,
                        .style = asked->style,
                        .from = asked->from,
                        .to = asked->to,
                        .capture = asked->wanted->capture,
                        .language = asked->wanted->format == FORMAT_PNG ? NULL : process_language(),
                        .listener = progress_bar()};
}

/* The height is left open, as a terminal scrolls but its lines must not wrap. */
static draw_terminal terminal_of(FILE *stream) {
    return (draw_terminal){.columns = terminal_columns(stream),
                           .colour = terminal_has_colour(stream)};
}

bool scene_fits_terminal(const question *asked, const draw_scene *scene) {
    FILE *stream = asked->output.stream;
    return asked->wanted->format == FORMAT_TEXT && terminal_is(stream) &&
           draw_fits(scene, terminal_of(stream));
}

static void reset_colour(void) {
    static const char reset[] = "\033[0m\n";
    file_write(STDOUT_FILENO, reset, sizeof reset - 1);
}

hop_status write_scene(question *asked, const draw_scene *scene) {
    FILE *stream = asked->output.stream;
    hop_buffer *out = begin_writing(asked);
    progress_relabel(HOP_TEXT("drawing"));
    format kind = asked->wanted->format;
    if (stream == stdout && terminal_has_colour(stream)) signals_call_on_interrupt(reset_colour);
    bool whole = kind == FORMAT_SVG   ? draw_svg(scene, out)
                 : kind == FORMAT_PNG ? draw_png(scene, out)
                                      : draw_text(scene, terminal_of(stream), out);
    signals_call_on_interrupt(NULL);
    out->failed |= !whole;
    return end_writing(asked);
}
