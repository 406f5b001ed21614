#include "draw/picture/symbols.h"

#include <math.h>

#define RIM 1.25 /* of paper, which keeps a symbol clear on any ground */

/* It keeps to its square while that leaves it legible, and otherwise must stand out. */
double draw_symbol_radius(double square) {
    if (square >= 10 && square < 17) return fmax(square / 2, 6);
    return fmin(fmax(0.3 * square, 8.5), 18);
}

static draw_font font_within(double radius) {
    return (draw_font){radius * 1.2, ANCHOR_MIDDLE, true};
}

double draw_badge_width(const char *text, double radius) {
    return fmax(2 * radius, draw_text_width(text, font_within(radius)) + 0.65 * radius);
}

static void rimmed(draw_canvas *canvas, draw_point at, double width, double height, double corner,
                   draw_colour colour) {
    draw_add_box(canvas, at, width + 2 * RIM, height + 2 * RIM, corner + RIM, COLOUR_PAPER);
    draw_add_box(canvas, at, width, height, corner, colour);
}

void draw_badge(draw_canvas *canvas, const char *text, draw_point at, double radius,
                draw_colour colour) {
    rimmed(canvas, at, draw_badge_width(text, radius), 2 * radius, radius, colour);
    draw_add_text(canvas, at, text, font_within(radius), COLOUR_PAPER);
}

/* Starts are round and goals are square; those that the route does not use are hollow. */
static void paint_end(draw_canvas *canvas, bool is_goal, bool hollow, draw_point at,
                      double radius) {
    draw_colour colour = is_goal ? COLOUR_GOAL : COLOUR_START;
    double corner = is_goal ? radius / 4 : radius, inner = 0.8;
    rimmed(canvas, at, 2 * radius, 2 * radius, corner, colour);
    if (hollow)
        draw_add_box(canvas, at, 2 * radius * inner, 2 * radius * inner, corner * inner,
                     COLOUR_PAPER);
    if (radius >= 5)
        draw_add_text(canvas, at, is_goal ? "G" : "S", font_within(radius * (hollow ? 0.9 : 1)),
                      hollow ? colour : COLOUR_PAPER);
}

static void paint_cross(draw_canvas *canvas, draw_point at, double arm, draw_colour colour) {
    for (int side = -1; side <= 1; side += 2)
        draw_add_segment(canvas, (draw_point){at.x - arm, at.y - side * arm},
                         (draw_point){at.x + arm, at.y + side * arm}, arm / 3, colour);
}

static void paint_ripple(draw_canvas *canvas, draw_point at, double radius) {
    static const double heights[] = {0.1, -0.12, -0.2, -0.15, 0, 0.15, 0.2, 0.12, -0.1};
    draw_begin_line(canvas, radius / 6, COLOUR_QUIET);
    for (int i = 0; i < 9; i++)
        draw_add_point(canvas,
                       (draw_point){at.x + (i - 4) * radius / 6, at.y + heights[i] * radius});
}

void draw_symbol(draw_canvas *canvas, draw_mark mark, draw_point at, double radius) {
    switch (mark) {
    case MARK_START:
    case MARK_OTHER_START: paint_end(canvas, false, mark != MARK_START, at, radius); break;
    case MARK_GOAL:
    case MARK_GOAL_REACHED:
    case MARK_OTHER_GOAL: paint_end(canvas, true, mark == MARK_OTHER_GOAL, at, radius); break;
    case MARK_START_AND_GOAL:
        rimmed(canvas, at, 2.3 * radius, 2.3 * radius, radius / 4, COLOUR_GOAL);
        paint_end(canvas, false, false, at, 0.85 * radius);
        break;
    case MARK_STOP: draw_badge(canvas, "N", at, radius, COLOUR_MOVE); break;
    case MARK_PIECE: draw_badge(canvas, "P", at, radius, COLOUR_START); break;
    case MARK_LEAP: draw_add_disc(canvas, at, 0.75 * radius, COLOUR_MOVE); break;
    case MARK_RIDE:
    case MARK_RIDE_GOES_ON:
        draw_add_disc(canvas, at, 0.6 * radius, COLOUR_MOVE);
        draw_add_disc(canvas, at, 0.38 * radius, COLOUR_PAPER);
        break;
    case MARK_MUST_BE_CLEAR:
        paint_cross(canvas, at, 0.45 * radius, draw_colour_of(FILL_NEW, 0));
        break;
    case MARK_GAP: paint_ripple(canvas, at, radius); break;
    default: break;
    }
}

static draw_point along(draw_point from, draw_point unit, double forward, double right) {
    return (draw_point){from.x + unit.x * forward - unit.y * right,
                        from.y + unit.y * forward + unit.x * right};
}

void draw_arrow(draw_canvas *canvas, draw_point from, draw_point to, double before, double after,
                double width) {
    double dx = to.x - from.x, dy = to.y - from.y, length = sqrt(dx * dx + dy * dy);
    draw_point unit = {dx / length, dy / length};
    double tip = length - after, head = fmin(3.6 * width, 0.85 * (tip - before));
    draw_point corners[3] = {along(from, unit, tip, 0), along(from, unit, tip - head, head / 2),
                             along(from, unit, tip - head, -head / 2)};
    draw_begin_line(canvas, 2, COLOUR_PAPER);
    for (int i = 0; i <= 3; i++) draw_add_point(canvas, corners[i % 3]);
    draw_add_segment(canvas, along(from, unit, before, 0), along(from, unit, tip - head, 0),
                     width + 2, COLOUR_PAPER);
    draw_retrace(canvas, width, COLOUR_MOVE);
    draw_add_triangle(canvas, corners, COLOUR_MOVE);
}
