/* What a game asks each turn, on a large board against a small one. None of it should grow. */
#include <stdio.h>
#include <stdlib.h>

#include "measure.h"
#include "terrain.h"

enum { SMALL = 256, LARGE = 4096, PERCENT = 20, MOVES = 5, UNITS = 2000, ROUNDS = 7 };

typedef struct field {
    hop_board *board;
    hop_piece *piece;
    hop_search *search;
    hop_square units[UNITS];
} field;

typedef void turn_fn(field *on, hop_square unit);

static void list_range(hop_search *search, hop_square unit) {
    const hop_range *range = NULL;
    require(hop_find_range(search, unit, MOVES, &range, NULL) == HOP_OK, "a range failed");
}

static void range(field *on, hop_square unit) { list_range(on->search, unit); }

static void first_range(field *on, hop_square unit) {
    hop_search *search = search_over(on->piece, on->board);
    list_range(search, unit);
    hop_search_free(search);
}

static void edit(field *on, hop_square unit) {
    bool is_free = hop_board_cell(on->board, unit) == HOP_CELL_FREE;
    require(hop_board_set_cell(on->board, unit, is_free ? HOP_CELL_OCCUPIED : HOP_CELL_FREE,
                               NULL) == HOP_OK,
            "an edit failed");
}

static void edit_and_range(field *on, hop_square unit) {
    edit(on, unit);
    range(on, unit);
}

/* A kernel answers this one, from a grid that has to catch up. */
static void edit_and_distance(field *on, hop_square unit) {
    edit(on, unit);
    hop_square goal = {unit.row ^ 2, unit.col ^ 3};
    int64_t moves = 0;
    require(hop_find_distance(on->search, hop_only(&unit), hop_only(&goal), &moves, NULL) <=
                HOP_UNREACHABLE,
            "a distance failed");
}

static void open_field(field *on, int64_t side) {
    terrain land = scattered_terrain(side, PERCENT);
    uint64_t state = 1;
    on->board = board_of(&land);
    on->piece = piece_named("king");
    on->search = search_over(on->piece, on->board);
    hop_search_set_max_moves(on->search, MOVES);
    hop_search_set_skip_closed_goals(on->search, true);
    for (int i = 0; i < UNITS; i++) on->units[i] = random_free_square(&land, &state);
    free(land.cells);
}

int main(void) {
    static const struct {
        const char *name;
        turn_fn *play;
        bool must_be_under_twice;
    } turns[] = {{"a range of 5", range, true},
                 {"the same, by a new search", first_range, true},
                 {"an edit", edit, false},
                 {"an edit, then a range of 5", edit_and_range, true},
                 {"an edit, then a near goal", edit_and_distance, false}};
    static field fields[2];
    open_field(&fields[0], SMALL);
    open_field(&fields[1], LARGE);
    printf("A king's turn among %d%% blockers, in microseconds\n%-28s %9d %9d %7s\n", PERCENT,
           "side of the board", SMALL, LARGE, "ratio");
    for (size_t turn = 0; turn < sizeof turns / sizeof *turns; turn++) {
        double least[2] = {0, 0};
        for (int round = 0; round < 2 * ROUNDS; round++) {
            field *on = &fields[round % 2];
            double began = cpu_seconds();
            for (int i = 0; i < UNITS; i++) turns[turn].play(on, on->units[i]);
            keep_least(&least[round % 2], (cpu_seconds() - began) * 1e6 / UNITS);
        }
        printf("%-28s %9.3f %9.3f %7.2f\n", turns[turn].name, least[0], least[1],
               least[1] / least[0]);
        require(!turns[turn].must_be_under_twice || least[1] < 2 * least[0],
                "a range costs twice as much on the large board");
    }
    for (int i = 0; i < 2; i++) {
        hop_search_free(fields[i].search);
        hop_piece_free(fields[i].piece);
        hop_board_free(fields[i].board);
    }
    return 0;
}
