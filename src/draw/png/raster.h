/* Turning a canvas into pixels, a band of rows at a time, so that no picture is ever held whole. */
#ifndef HOP_DRAW_PNG_RASTER_H
#define HOP_DRAW_PNG_RASTER_H

#include "draw/picture/canvas.h"

typedef struct draw_raster draw_raster;

/* NULL if memory runs out. It borrows the canvas. */
draw_raster *draw_raster_new(const draw_canvas *canvas);
void draw_raster_free(draw_raster *raster);

/* A row's red, green and blue bytes, valid until the next call. Ask from the top down. */
const uint8_t *draw_raster_row(draw_raster *raster, int row);

#endif
