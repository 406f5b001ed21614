#include <inttypes.h>

#include "cli/scene.h"
#include "cli/write.h"
#include "system/message.h"
#include "system/terminal.h"

enum { CELLS_AT_ONCE = 4096, PREPARED_NUMBERS = 16384 };

/* A distance and its comma, sized so that one store copies it. */
typedef struct prepared_number {
    char text[7];
    uint8_t size;
} prepared_number;

/* Writes the rows as numbers parted by commas, each row between `before` and `after`. */
static void write_rows(output_file *output, const hop_map *map, const char *before,
                       const char *after, const char *after_last) {
    static prepared_number prepared[PREPARED_NUMBERS]; /* from HOP_NOT_REACHED */
    static char text[CELLS_AT_ONCE * sizeof "2147483647,"];
    for (int64_t i = 0; i < PREPARED_NUMBERS && i <= map->farthest + 1; i++) {
        char *end = put_integer(prepared[i].text, i - 1);
        *end++ = ',';
        prepared[i].size = (uint8_t)(end - prepared[i].text);
    }
    const int32_t *cell = map->distances;
    for (int64_t row = 0; row < map->rows && !output_failed(output); row++) {
        fputs(before, output->stream);
        for (int64_t left = map->cols; left > 0;) {
            int64_t count = left < CELLS_AT_ONCE ? left : CELLS_AT_ONCE;
            char *end = text;
            for (const int32_t *stop = cell + count; cell < stop; cell++) {
                if (*cell < PREPARED_NUMBERS - 1) {
                    const prepared_number *number = &prepared[*cell + 1];
                    memcpy(end, number, sizeof *number);
                    end += number->size;
                } else {
                    end = put_integer(end, *cell);
                    *end++ = ',';
                }
            }
            left -= count;
            fwrite(text, 1, (size_t)(end - text) - (left == 0), output->stream);
        }
        fputs(row + 1 < map->rows ? after : after_last, output->stream);
    }
}

static void write_json(output_file *output, const hop_map *map) {
    fputs("{\"origin\": ", output->stream);
    write_json_pair(output->stream, true, map->origin.row, map->origin.col);
    fputs(", \"distances\": [\n", output->stream);
    write_rows(output, map, "[", "],\n", "]\n]}\n");
}

/* NumPy's format 1.0: a magic string, the header's size, and a header padded to 64 bytes. */
static void write_npy(FILE *stream, const hop_map *map) {
    enum { PREFIX_SIZE = 10, HEADER_SIZE = 128 - PREFIX_SIZE };
    const char prefix[PREFIX_SIZE] = {'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, HEADER_SIZE, 0};
    char header[HEADER_SIZE];
    snprintf(header, sizeof header,
             "{'descr': '%ci4', 'fortran_order': False, 'shape': (%" PRId64 ", %" PRId64 "), }",
             __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? '<' : '>', map->rows, map->cols);
    fwrite(prefix, 1, sizeof prefix, stream);
    fprintf(stream, "%-*s\n", HEADER_SIZE - 1, header);
    fwrite(map->distances, sizeof *map->distances, (size_t)(map->rows * map->cols), stream);
}

static hop_status answer_histogram(question *asked) {
    const hop_histogram *histogram = NULL;
    hop_status status = question_check(
        asked, hop_find_histogram(asked->search, asked->from, &histogram, &asked->error));
    if (status != HOP_OK) return status;
    FILE *stream = asked->output.stream;
    bool json = asked->wanted->json;
    if (json) fputs("{\"histogram\": [", stream);
    for (size_t i = 0; i < histogram->count; i++) {
        char text[2 * INTEGER_SIZE + 2], *end = json ? text : put_integer(text, (int64_t)i);
        if (!json || i > 0) *end++ = json ? ',' : ' ';
        end = put_integer(end, histogram->squares[i]);
        if (!json) *end++ = '\n';
        fwrite(text, 1, (size_t)(end - text), stream);
    }
    if (json) fputs("]}\n", stream);
    return HOP_OK;
}

/* CSV and NPY have no place for it. */
static void note_origin(const question *asked, const hop_map *map) {
    if (map->rows == hop_board_rows(asked->board) && map->cols == hop_board_cols(asked->board))
        return;
    char text[HOP_SQUARE_TEXT_SIZE];
    print_note("the table's top left square is %s",
               hop_square_format(asked->board, map->origin, asked->style, text));
}

static hop_status write_table(question *asked, const draw_scene *scene) {
    FILE *stream = asked->output.stream;
    hop_status status = write_scene(asked, scene);
    if (status == HOP_OK && terminal_is(stream) && !scene_fits_terminal(asked, scene))
        print_note("the table is larger than the window; try -o map.png or -o map.csv");
    return status;
}

static hop_status answer(question *asked) {
    format kind = asked->wanted->format;
    if (kind == FORMAT_HISTOGRAM) return answer_histogram(asked);
    draw_scene scene = scene_of(asked, DRAW_MAP);
    hop_status status =
        question_check(asked, hop_find_map(asked->search, asked->from, &scene.map, &asked->error));
    if (status != HOP_OK) return status;
    if (kind == FORMAT_CSV || kind == FORMAT_NPY) note_origin(asked, scene.map);
    switch (kind) {
    case FORMAT_JSON: write_json(&asked->output, scene.map); return HOP_OK;
    case FORMAT_CSV: write_rows(&asked->output, scene.map, "", "\n", "\n"); return HOP_OK;
    case FORMAT_NPY: write_npy(asked->output.stream, scene.map); return HOP_OK;
    case FORMAT_TEXT: return write_table(asked, &scene);
    default: return write_scene(asked, &scene);
    }
}

const command map_command = {
    .name = "map",
    .summary = "the distance to every square",
    .examples = "  hoppath map knight a1\n"
                "  hoppath map camel 100,100 --board 200 -o camel.png\n"
                "  hoppath map wazir --board maze.txt --format csv\n"
                "  hoppath map knight 0,0 --board plane --max-moves 5 --format histogram\n",
    .usage = "  hoppath map PIECE FROM [OPTIONS]\n",
    .details = "Prints the fewest moves to every square. JSON, CSV and NPY (int32) have -1 where\n"
               "it is not reached; the histogram has a line of DISTANCE SQUARES for each wave.\n"
               "The plane needs --max-moves.\n",
    .takes = TAKES_FROM,
    .formats = BIT(FORMAT_CSV) | BIT(FORMAT_NPY) | BIT(FORMAT_HISTOGRAM) | PICTURE_FORMATS,
    .answer = answer,
};
