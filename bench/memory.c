/* What the board and the search hold after one question, by glibc's count of the heap. */
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

#include "match.h"
#include "measure.h"

typedef enum question { DISTANCE, HISTOGRAM, MAP, QUESTIONS } question;

static double heap_bytes(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)heap.uordblks + (double)heap.hblkhd;
}

/* Returns the size of the answer. */
static size_t ask(hop_search *search, question asked, hop_square from, hop_square to) {
    int64_t moves;
    const hop_histogram *histogram = NULL;
    const hop_map *map = NULL;
    hop_status status =
        asked == DISTANCE ? hop_find_distance(search, hop_only(&from), hop_only(&to), &moves, NULL)
        : asked == MAP    ? hop_find_map(search, hop_only(&from), &map, NULL)
                          : hop_find_histogram(search, hop_only(&from), &histogram, NULL);
    require(status == HOP_OK, "a question failed");
    if (map) return (size_t)(map->rows * map->cols) * sizeof *map->distances;
    return histogram ? histogram->count * sizeof *histogram->squares : 0;
}

static void measure(const terrain *land, const char *name) {
    hop_piece *piece = piece_named(name);
    uint64_t state = 2;
    hop_square from = random_free_square(land, &state), to = random_free_square(land, &state);
    printf("%-22s %-8s", land->name, name);
    for (int asked = 0; asked < QUESTIONS; asked++) {
        double before = heap_bytes();
        hop_board *board = board_of(land);
        hop_search *search = search_over(piece, board);
        double answer = (double)ask(search, (question)asked, from, to);
        printf(" %9.2f", (heap_bytes() - before - answer) / (double)(land->rows * land->cols));
        hop_search_free(search);
        hop_board_free(board);
    }
    putchar('\n');
    hop_piece_free(piece);
}

int main(void) {
    printf("Memory beyond the answer, in bytes a square\n%-22s %-8s %9s %9s %9s\n", "board",
           "piece", "distance", "histogram", "map");
    terrain lands[] = {scattered_terrain(USUAL_SIDE, USUAL_PERCENT), maze_terrain(USUAL_SIDE)};
    for (size_t i = 0; i < sizeof lands / sizeof *lands; i++) {
        measure(&lands[i], "knight");
        measure(&lands[i], "wazir");
        free(lands[i].cells);
    }
    return 0;
}
