#include "draw/picture/canvas.h"

#include <stdlib.h>
#include <string.h>

static void append(draw_canvas *canvas, draw_list *list, const void *items, size_t count,
                   size_t size) {
    if (canvas->failed) return;
    if (list->count + count > list->room) {
        size_t room = 2 * (list->count + count) + 64;
        void *grown = realloc(list->items, room * size);
        canvas->failed = !grown;
        if (!grown) return;
        list->items = grown;
        list->room = room;
    }
    memcpy((char *)list->items + list->count * size, items, count * size);
    list->count += count;
}

static void begin(draw_canvas *canvas, draw_shape shape) {
    shape.first = canvas->points.count;
    append(canvas, &canvas->shapes, &shape, 1, sizeof shape);
}

static draw_shape *last_shape(draw_canvas *canvas) {
    return (draw_shape *)canvas->shapes.items + canvas->shapes.count - 1;
}

void draw_canvas_release(draw_canvas *canvas) {
    free(canvas->shapes.items);
    free(canvas->points.items);
    free(canvas->letters.items);
}

void draw_add_point(draw_canvas *canvas, draw_point point) {
    append(canvas, &canvas->points, &point, 1, sizeof point);
    if (!canvas->failed) last_shape(canvas)->count++;
}

void draw_add_box(draw_canvas *canvas, draw_point centre, double width, double height,
                  double radius, draw_colour colour) {
    begin(canvas, (draw_shape){.kind = SHAPE_BOX, .colour = colour, .size = radius});
    draw_add_point(canvas, (draw_point){centre.x - width / 2, centre.y - height / 2});
    draw_add_point(canvas, (draw_point){centre.x + width / 2, centre.y + height / 2});
}

void draw_add_disc(draw_canvas *canvas, draw_point centre, double radius, draw_colour colour) {
    draw_add_box(canvas, centre, 2 * radius, 2 * radius, radius, colour);
}

void draw_add_triangle(draw_canvas *canvas, const draw_point corners[3], draw_colour colour) {
    begin(canvas, (draw_shape){.kind = SHAPE_TRIANGLE, .colour = colour});
    for (int i = 0; i < 3; i++) draw_add_point(canvas, corners[i]);
}

void draw_begin_line(draw_canvas *canvas, double width, draw_colour colour) {
    begin(canvas, (draw_shape){.kind = SHAPE_LINE, .colour = colour, .size = width});
}

void draw_add_segment(draw_canvas *canvas, draw_point from, draw_point to, double width,
                      draw_colour colour) {
    draw_begin_line(canvas, width, colour);
    draw_add_point(canvas, from);
    draw_add_point(canvas, to);
}

void draw_retrace(draw_canvas *canvas, double width, draw_colour colour) {
    if (canvas->failed) return;
    draw_shape again = *last_shape(canvas);
    again.size = width;
    again.colour = colour;
    append(canvas, &canvas->shapes, &again, 1, sizeof again);
}

void draw_add_text(draw_canvas *canvas, draw_point at, const char *text, draw_font font,
                   draw_colour colour) {
    size_t index = canvas->letters.count;
    begin(canvas, (draw_shape){.kind = SHAPE_TEXT, .colour = colour, .index = index, .font = font});
    draw_add_point(canvas, (draw_point){at.x, at.y + font.size * DRAW_DIGIT_HEIGHT / 2});
    append(canvas, &canvas->letters, text, strlen(text) + 1, 1);
}

void draw_add_grid(draw_canvas *canvas, const draw_grid *grid) {
    begin(canvas, (draw_shape){.kind = SHAPE_GRID, .index = canvas->grid_count});
    canvas->grids[canvas->grid_count++] = *grid;
    draw_add_point(canvas, grid->corner);
    draw_add_point(canvas, (draw_point){grid->corner.x + grid->across.length,
                                        grid->corner.y + grid->down.length});
}
