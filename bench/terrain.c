#include "terrain.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "measure.h"

enum { ROOM_PITCH = 16, STARTS_TRIED = 6 };

static terrain filled(const char *kind, int64_t side, hop_cell cell) {
    terrain land = {.rows = side, .cols = side, .cells = allocate((size_t)side, (size_t)side)};
    snprintf(land.name, sizeof land.name, "%s, %" PRId64, kind, side);
    memset(land.cells, (int)cell, (size_t)(side * side));
    return land;
}

terrain scattered_terrain(int64_t side, int percent_blocked) {
    char kind[32];
    snprintf(kind, sizeof kind, "%d%% blocked", percent_blocked);
    terrain land = filled(kind, side, HOP_CELL_FREE);
    uint64_t state = 1;
    for (int64_t i = 0; i < side * side; i++)
        if (random_below(&state, 100) < percent_blocked) land.cells[i] = HOP_CELL_BLOCKER;
    return land;
}

/* A depth-first walk over the squares whose row and column are both even. */
terrain maze_terrain(int64_t side) {
    static const hop_step ways[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    terrain land = filled("maze", side, HOP_CELL_BLOCKER);
    hop_square *path = allocate((size_t)((side + 1) * (side + 1) / 4), sizeof *path);
    uint64_t state = 1;
    land.cells[0] = HOP_CELL_FREE;
    for (size_t length = 1; length > 0;) {
        hop_square at = path[length - 1];
        hop_step open[4];
        int64_t count = 0;
        for (size_t i = 0; i < 4; i++) {
            int64_t row = at.row + 2 * ways[i].row, col = at.col + 2 * ways[i].col;
            if (row >= 0 && row < side && col >= 0 && col < side && land.cells[row * side + col])
                open[count++] = ways[i];
        }
        if (count == 0) {
            length--;
            continue;
        }
        hop_step way = open[random_below(&state, count)];
        for (int i = 0; i < 2; i++) {
            at = (hop_square){at.row + way.row, at.col + way.col};
            land.cells[at.row * side + at.col] = HOP_CELL_FREE;
        }
        path[length++] = at;
    }
    free(path);
    return land;
}

terrain corridor_terrain(int64_t side) {
    terrain land = filled("corridor", side, HOP_CELL_FREE);
    for (int64_t row = 1; row < side; row += 2)
        memset(land.cells + row * side + (row % 4 == 3), HOP_CELL_BLOCKER, (size_t)side - 1);
    return land;
}

terrain rooms_terrain(int64_t side) {
    terrain land = filled("rooms", side, HOP_CELL_FREE);
    uint64_t state = 1;
    for (int64_t wall = 0; wall < side; wall += ROOM_PITCH)
        for (int64_t first = 0; first < side; first += ROOM_PITCH) {
            int64_t across = 1 + random_below(&state, ROOM_PITCH - 1);
            int64_t down = 1 + random_below(&state, ROOM_PITCH - 1);
            for (int64_t i = 0; i < ROOM_PITCH && first + i < side; i++) {
                if (i != across) land.cells[wall * side + first + i] = HOP_CELL_BLOCKER;
                if (i != down) land.cells[(first + i) * side + wall] = HOP_CELL_BLOCKER;
            }
        }
    return land;
}

static hop_board *read_board(const char *path) {
    FILE *file = fopen(path, "rb");
    long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (size < 0) {
        perror(path);
        fail("cannot read a map");
    }
    rewind(file);
    char *text = allocate((size_t)size, 1);
    hop_board *board;
    hop_error error;
    require(hop_board_parse(text, fread(text, 1, (size_t)size, file), NULL, &board, &error) ==
                HOP_OK,
            error.message);
    fclose(file);
    free(text);
    return board;
}

terrain read_terrain(const char *path) {
    hop_board *board = read_board(path);
    terrain land = {.rows = hop_board_rows(board), .cols = hop_board_cols(board)};
    const char *slash = strrchr(path, '/');
    snprintf(land.name, sizeof land.name, "%s", slash ? slash + 1 : path);
    land.cells = allocate((size_t)land.rows, (size_t)land.cols);
    for (int64_t i = 0; i < land.rows * land.cols; i++)
        if (hop_board_cell(board, (hop_square){i / land.cols, i % land.cols}) != HOP_CELL_FREE)
            land.cells[i] = HOP_CELL_BLOCKER;
    hop_board_free(board);
    require(memchr(land.cells, HOP_CELL_FREE, (size_t)(land.rows * land.cols)),
            "a map has no free square");
    return land;
}

void write_terrain(const terrain *land, const char *path) {
    FILE *file = fopen(path, "w");
    require(file, "cannot write a grid");
    for (int64_t i = 0; i < land->rows * land->cols; i++) {
        putc(land->cells[i] ? '#' : '.', file);
        if ((i + 1) % land->cols == 0) putc('\n', file);
    }
    require(fclose(file) == 0, "cannot write a grid");
}

hop_board *board_of(const terrain *land) {
    hop_board *board;
    hop_error error;
    require(hop_board_from_cells(land->rows, land->cols, land->cells, (size_t)land->cols, &board,
                                 &error) == HOP_OK,
            error.message);
    return board;
}

hop_square random_free_square(const terrain *land, uint64_t *state) {
    for (;;) {
        hop_square square = {random_below(state, land->rows), random_below(state, land->cols)};
        if (!land->cells[square.row * land->cols + square.col]) return square;
    }
}

hop_square roomy_start(const terrain *land, hop_search *search, int64_t *reached) {
    uint64_t state = 2;
    hop_square best = {0};
    *reached = 0;
    for (int i = 0; i < STARTS_TRIED && *reached < land->rows * land->cols / 8; i++) {
        hop_square start = random_free_square(land, &state);
        const hop_histogram *histogram;
        hop_error error;
        require(hop_find_histogram(search, hop_only(&start), &histogram, &error) == HOP_OK,
                error.message);
        int64_t count = 0;
        for (size_t wave = 0; wave < histogram->count; wave++) count += histogram->squares[wave];
        if (count <= *reached) continue;
        *reached = count;
        best = start;
    }
    return best;
}
