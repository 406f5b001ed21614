/* The PNG back end: hands the rows of a picture to libpng as they are made. */
#include <png.h>

#include "draw/picture/page.h"
#include "draw/png/raster.h"

/* libpng's own handlers print. */
static void give_up(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void keep_quiet(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size) {
    hop_buffer *out = png_get_io_ptr(png);
    hop_buffer_add_bytes(out, (const char *)bytes, size);
    if (out->failed) png_error(png, "write");
}

static void flush_nothing(png_structp png) { (void)png; }

static void write_image(png_structp png, png_infop info, const draw_page *page,
                        draw_raster *raster) {
    const draw_canvas *canvas = &page->canvas;
    int height = draw_pixels(canvas, canvas->height);
    png_set_IHDR(png, info, (png_uint_32)draw_pixels(canvas, canvas->width), (png_uint_32)height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    /* Flat colours compress best as they are, and trying filters is most of libpng's work. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_write_info(png, info);
    for (int row = 0; row < height; row++) {
        if (!draw_tell_progress(page->plan, true, row, height)) png_error(png, "stop");
        png_write_row(png, draw_raster_row(raster, row));
    }
    png_write_end(png, NULL);
}

static bool try_to_write(png_structp png, png_infop info, const draw_page *page,
                         draw_raster *raster) {
    if (setjmp(png_jmpbuf(png))) return false;
    write_image(png, info, page, raster);
    return true;
}

bool draw_png(const draw_scene *scene, hop_buffer *out) {
    draw_scene in_english = *scene;
    in_english.language = NULL;
    draw_page *page = draw_page_new(&in_english, true);
    draw_raster *raster = page ? draw_raster_new(&page->canvas) : NULL;
    png_structp png =
        raster ? png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, keep_quiet) : NULL;
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (info) png_set_write_fn(png, out, write_bytes, flush_nothing);
    bool written = info && try_to_write(png, info, page, raster);
    png_destroy_write_struct(&png, &info);
    draw_raster_free(raster);
    draw_page_free(page);
    return written && hop_buffer_flush(out);
}
