/* The SVG back end. It uses plain shapes and attributes only, which survive a blog's sanitiser. */
#include <math.h>
#include <stdlib.h>

#include "draw/picture/page.h"

/* Those of macOS, Windows and Linux. */
static const char hangul_fonts[] =
    "'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR', 'Noto Sans KR', NanumGothic, ";

/* Not with %f, whose decimal mark depends on the locale. */
static void put_number(hop_buffer *out, double number) {
    long hundredths = lround(fabs(number) * 100);
    hop_buffer_printf(out, "%s%ld", number < 0 && hundredths > 0 ? "-" : "", hundredths / 100);
    if (hundredths % 10 != 0)
        hop_buffer_printf(out, ".%02ld", hundredths % 100);
    else if (hundredths % 100 != 0)
        hop_buffer_printf(out, ".%ld", hundredths % 100 / 10);
}

static void put_attribute(hop_buffer *out, const char *name, double number) {
    hop_buffer_printf(out, " %s=\"", name);
    put_number(out, number);
    hop_buffer_add_char(out, '"');
}

static void put_colour(hop_buffer *out, const char *name, draw_colour colour) {
    hop_buffer_printf(out, " %s=\"#%06x\"", name, (unsigned)colour);
}

static void put_pair(hop_buffer *out, const char *before, draw_point point) {
    hop_buffer_add(out, before);
    put_number(out, point.x);
    hop_buffer_add_char(out, ',');
    put_number(out, point.y);
}

static void put_text(hop_buffer *out, const char *text) {
    for (; *text; text++) {
        const char *entity = *text == '<'   ? "&lt;"
                             : *text == '>' ? "&gt;"
                             : *text == '&' ? "&amp;"
                                            : NULL;
        if (entity)
            hop_buffer_add(out, entity);
        else
            hop_buffer_add_char(out, *text);
    }
}

static void write_box(hop_buffer *out, const draw_shape *shape, const draw_point *corners) {
    hop_buffer_add(out, "<rect");
    put_attribute(out, "x", corners[0].x);
    put_attribute(out, "y", corners[0].y);
    put_attribute(out, "width", corners[1].x - corners[0].x);
    put_attribute(out, "height", corners[1].y - corners[0].y);
    if (shape->size > 0)
        put_attribute(out, "rx", shape->size);
    else
        hop_buffer_add(out, " shape-rendering=\"crispEdges\"");
    put_colour(out, "fill", shape->colour);
    hop_buffer_add(out, "/>\n");
}

static void write_points(hop_buffer *out, const draw_shape *shape, const draw_point *points) {
    enum { MOST_AT_ONCE = 10000 }; /* XML parsers limit the length of an attribute */
    bool is_line = shape->kind == SHAPE_LINE;
    for (size_t first = 0; first + 1 < shape->count; first += MOST_AT_ONCE) {
        hop_buffer_add(out, is_line ? "<polyline" : "<polygon");
        for (size_t i = first; i < shape->count && i <= first + MOST_AT_ONCE; i++)
            put_pair(out, i == first ? " points=\"" : " ", points[i]);
        hop_buffer_add(out, is_line ? "\" fill=\"none\"" : "\"");
        put_colour(out, is_line ? "stroke" : "fill", shape->colour);
        if (is_line) put_attribute(out, "stroke-width", shape->size);
        hop_buffer_add(out, "/>\n");
    }
}

static void write_text(hop_buffer *out, const draw_shape *shape, draw_point at, const char *text) {
    hop_buffer_add(out, "<text");
    put_attribute(out, "x", at.x);
    put_attribute(out, "y", at.y);
    put_attribute(out, "font-size", shape->font.size);
    if (shape->font.bold) hop_buffer_add(out, " font-weight=\"bold\"");
    if (shape->font.anchor != ANCHOR_MIDDLE)
        hop_buffer_printf(out, " text-anchor=\"%s\"",
                          shape->font.anchor == ANCHOR_END ? "end" : "start");
    put_colour(out, "fill", shape->colour);
    hop_buffer_add_char(out, '>');
    put_text(out, text);
    hop_buffer_add(out, "</text>\n");
}

/* All the dots of one fill are one path, with a stroke for each run of them along a row. */
static void write_runs(hop_buffer *out, const draw_grid *grid, const uint8_t *dots, int fill) {
    int cols = grid->across.dots, x = 0, y = 0;
    hop_buffer_add(out, " d=\"M0 .5");
    for (int row = 0; row < grid->down.dots; row++, dots += cols)
        for (int col = 0; col < cols; col++) {
            if (dots[col] != fill) continue;
            int first = col;
            while (col < cols && dots[col] == fill) col++;
            hop_buffer_printf(out, "m%d %dh%d", first - x, row - y, col - first);
            x = col;
            y = row;
        }
    hop_buffer_add(out, "\"/>\n");
}

static void write_grid(hop_buffer *out, const draw_canvas *canvas, size_t index) {
    const draw_grid *grid = &canvas->grids[index];
    int rows = grid->down.dots, cols = grid->across.dots, commonest = 0;
    uint8_t *dots = calloc((size_t)rows, (size_t)cols);
    if (!dots) {
        out->failed = true;
        return;
    }
    int counts[FILL_COUNT] = {0};
    for (int i = 0; i < rows * cols && !out->failed; i++) {
        if (i % cols == 0)
            out->failed = !draw_tell_progress(grid->plan, true, (int64_t)index * rows + i / cols,
                                              (int64_t)canvas->grid_count * rows);
        dots[i] = (uint8_t)draw_grid_fill(grid, i / cols, i % cols);
        if (++counts[dots[i]] > counts[commonest]) commonest = dots[i];
    }
    draw_colour colours[FILL_COUNT];
    draw_grid_colours(grid, colours);
    put_pair(out, "<g transform=\"translate(", grid->corner);
    long pixel = lround(1e6 / canvas->density); /* more exact than put_number, as it adds up */
    hop_buffer_printf(out, ") scale(%ld.%06ld) scale(%d,%d", pixel / 1000000, pixel % 1000000,
                      grid->across.pixels, grid->down.pixels);
    hop_buffer_printf(out, ")\" stroke-linecap=\"butt\" shape-rendering=\"crispEdges\">\n");
    hop_buffer_printf(out, "<rect width=\"%d\" height=\"%d\"", cols, rows);
    put_colour(out, "fill", colours[commonest]);
    hop_buffer_add(out, "/>\n");
    for (int fill = 0; fill < FILL_COUNT; fill++) {
        if (counts[fill] == 0 || fill == commonest) continue;
        hop_buffer_add(out, "<path");
        put_colour(out, "stroke", colours[fill]);
        write_runs(out, grid, dots, fill);
    }
    hop_buffer_add(out, "</g>\n");
    free(dots);
}

static void write_canvas(hop_buffer *out, const draw_canvas *canvas, const hop_language *language) {
    hop_buffer_printf(out,
                      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                      "viewBox=\"0 0 %d %d\" role=\"img\"\n",
                      draw_pixels(canvas, canvas->width), draw_pixels(canvas, canvas->height),
                      canvas->width, canvas->height);
    if (language)
        hop_buffer_printf(out, " lang=\"%s\" xml:lang=\"%s\"", language->code, language->code);
    hop_buffer_printf(out, " font-family=\"Helvetica, Arial, 'Liberation Sans', %ssans-serif\"",
                      language ? hangul_fonts : "");
    hop_buffer_add(out,
                   " text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
                   "<title>");
    put_text(out, canvas->title);
    hop_buffer_printf(out, "</title>\n<rect width=\"%d\" height=\"%d\"", canvas->width,
                      canvas->height);
    put_colour(out, "fill", COLOUR_PAPER);
    hop_buffer_add(out, "/>\n");
    for (size_t i = 0; i < canvas->shape_count && !out->failed; i++) {
        const draw_shape *shape = &canvas->shapes[i];
        const draw_point *points = draw_points_of(canvas, shape);
        switch (shape->kind) {
        case SHAPE_BOX: write_box(out, shape, points); break;
        case SHAPE_TEXT: write_text(out, shape, *points, draw_letters_of(canvas, shape)); break;
        case SHAPE_GRID: write_grid(out, canvas, shape->index); break;
        default: write_points(out, shape, points);
        }
    }
    hop_buffer_add(out, "</svg>\n");
}

bool draw_svg(const draw_scene *scene, hop_buffer *out) {
    draw_page *page = draw_page_new(scene, false);
    if (!page) return false;
    write_canvas(out, &page->canvas, scene->language);
    draw_page_free(page);
    return hop_buffer_flush(out);
}
