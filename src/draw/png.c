#include "draw/draw.h"

draw_status draw_png(const draw_scene *scene, draw_sink sink) {
    (void)scene, (void)sink;
    return DRAW_WRITE_FAILED;
}
