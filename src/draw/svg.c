/* The SVG back end. It uses plain shapes and attributes only, which survive a blog's sanitiser. */
#include <math.h>
#include <stdlib.h>

#include "draw/output.h"
#include "draw/picture/page.h"

/* Not with %f, whose decimal mark depends on the locale. */
static void put_number(draw_output *out, double number) {
    long hundredths = lround(fabs(number) * 100);
    draw_printf(out, "%s%ld", number < 0 && hundredths > 0 ? "-" : "", hundredths / 100);
    if (hundredths % 10 != 0)
        draw_printf(out, ".%02ld", hundredths % 100);
    else if (hundredths % 100 != 0)
        draw_printf(out, ".%ld", hundredths % 100 / 10);
}

static void put_attribute(draw_output *out, const char *name, double number) {
    draw_printf(out, " %s=\"", name);
    put_number(out, number);
    draw_put(out, '"');
}

static void put_colour(draw_output *out, const char *name, draw_colour colour) {
    draw_printf(out, " %s=\"#%06x\"", name, (unsigned)colour);
}

static void put_pair(draw_output *out, const char *before, draw_point point) {
    draw_puts(out, before);
    put_number(out, point.x);
    draw_put(out, ',');
    put_number(out, point.y);
}

static void put_text(draw_output *out, const char *text) {
    for (; *text; text++) {
        const char *entity = *text == '<'   ? "&lt;"
                             : *text == '>' ? "&gt;"
                             : *text == '&' ? "&amp;"
                                            : NULL;
        if (entity)
            draw_puts(out, entity);
        else
            draw_put(out, *text);
    }
}

static void write_box(draw_output *out, const draw_shape *shape, const draw_point *corners) {
    draw_puts(out, "<rect");
    put_attribute(out, "x", corners[0].x);
    put_attribute(out, "y", corners[0].y);
    put_attribute(out, "width", corners[1].x - corners[0].x);
    put_attribute(out, "height", corners[1].y - corners[0].y);
    if (shape->size > 0)
        put_attribute(out, "rx", shape->size);
    else
        draw_puts(out, " shape-rendering=\"crispEdges\"");
    put_colour(out, "fill", shape->colour);
    draw_puts(out, "/>\n");
}

static void write_points(draw_output *out, const draw_shape *shape, const draw_point *points) {
    enum { MOST_AT_ONCE = 10000 }; /* XML parsers limit the length of an attribute */
    bool is_line = shape->kind == SHAPE_LINE;
    for (size_t first = 0; first + 1 < shape->count; first += MOST_AT_ONCE) {
        draw_puts(out, is_line ? "<polyline" : "<polygon");
        for (size_t i = first; i < shape->count && i <= first + MOST_AT_ONCE; i++)
            put_pair(out, i == first ? " points=\"" : " ", points[i]);
        draw_puts(out, is_line ? "\" fill=\"none\"" : "\"");
        put_colour(out, is_line ? "stroke" : "fill", shape->colour);
        if (is_line) put_attribute(out, "stroke-width", shape->size);
        draw_puts(out, "/>\n");
    }
}

static void write_text(draw_output *out, const draw_shape *shape, draw_point at, const char *text) {
    draw_puts(out, "<text");
    put_attribute(out, "x", at.x);
    put_attribute(out, "y", at.y);
    put_attribute(out, "font-size", shape->font.size);
    if (shape->font.bold) draw_puts(out, " font-weight=\"bold\"");
    if (shape->font.anchor != ANCHOR_MIDDLE)
        draw_printf(out, " text-anchor=\"%s\"", shape->font.anchor == ANCHOR_END ? "end" : "start");
    put_colour(out, "fill", shape->colour);
    draw_put(out, '>');
    put_text(out, text);
    draw_puts(out, "</text>\n");
}

/* All the dots of one fill are one path, with a stroke for each run of them along a row. */
static void write_runs(draw_output *out, const draw_grid *grid, const uint8_t *dots, int fill) {
    int cols = grid->across.dots, x = 0, y = 0;
    draw_puts(out, " d=\"M0 .5");
    for (int row = 0; row < grid->down.dots; row++, dots += cols)
        for (int col = 0; col < cols; col++) {
            if (dots[col] != fill) continue;
            int first = col;
            while (col < cols && dots[col] == fill) col++;
            draw_printf(out, "m%d %dh%d", first - x, row - y, col - first);
            x = col;
            y = row;
        }
    draw_puts(out, "\"/>\n");
}

static void write_grid(draw_output *out, const draw_canvas *canvas, const draw_grid *grid) {
    int rows = grid->down.dots, cols = grid->across.dots, commonest = 0;
    uint8_t *dots = calloc((size_t)rows, (size_t)cols);
    if (!dots) {
        out->status = DRAW_NO_MEMORY;
        return;
    }
    int counts[FILL_COUNT] = {0};
    for (int i = 0; i < rows * cols; i++) {
        dots[i] = (uint8_t)draw_grid_fill(grid, i / cols, i % cols);
        if (++counts[dots[i]] > counts[commonest]) commonest = dots[i];
    }
    draw_colour colours[FILL_COUNT];
    draw_grid_colours(grid, colours);
    put_pair(out, "<g transform=\"translate(", grid->corner);
    long pixel = lround(1e6 / canvas->density); /* more exact than put_number, as it adds up */
    draw_printf(out, ") scale(%ld.%06ld) scale(%d,%d", pixel / 1000000, pixel % 1000000,
                grid->across.pixels, grid->down.pixels);
    draw_printf(out, ")\" stroke-linecap=\"butt\" shape-rendering=\"crispEdges\">\n");
    draw_printf(out, "<rect width=\"%d\" height=\"%d\"", cols, rows);
    put_colour(out, "fill", colours[commonest]);
    draw_puts(out, "/>\n");
    for (int fill = 0; fill < FILL_COUNT; fill++) {
        if (counts[fill] == 0 || fill == commonest) continue;
        draw_puts(out, "<path");
        put_colour(out, "stroke", colours[fill]);
        write_runs(out, grid, dots, fill);
    }
    draw_puts(out, "</g>\n");
    free(dots);
}

static void write_canvas(draw_output *out, const draw_canvas *canvas) {
    draw_printf(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\" role=\"img\"\n",
                draw_pixels(canvas, canvas->width), draw_pixels(canvas, canvas->height),
                canvas->width, canvas->height);
    draw_puts(out, " font-family=\"Helvetica, Arial, 'Liberation Sans', sans-serif\""
                   " text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
                   "<title>");
    put_text(out, canvas->title);
    draw_printf(out, "</title>\n<rect width=\"%d\" height=\"%d\"", canvas->width, canvas->height);
    put_colour(out, "fill", COLOUR_PAPER);
    draw_puts(out, "/>\n");
    for (size_t i = 0; i < canvas->shapes.count && out->status == DRAW_OK; i++) {
        const draw_shape *shape = draw_shape_at(canvas, i);
        const draw_point *points = draw_points_of(canvas, shape);
        switch (shape->kind) {
        case SHAPE_BOX: write_box(out, shape, points); break;
        case SHAPE_TEXT: write_text(out, shape, *points, draw_letters_of(canvas, shape)); break;
        case SHAPE_GRID: write_grid(out, canvas, &canvas->grids[shape->index]); break;
        default: write_points(out, shape, points);
        }
    }
    draw_puts(out, "</svg>\n");
}

draw_status draw_svg(const draw_scene *scene, draw_sink sink) {
    draw_page *page = draw_page_new(scene, false);
    if (!page) return DRAW_NO_MEMORY;
    draw_output out = {.sink = sink};
    write_canvas(&out, &page->canvas);
    draw_page_free(page);
    return draw_flush(&out);
}
