/* A turn-based chase. The hero makes for the gate, two moves a turn; each guard then takes one step
 * along a map that they all share.
 *
 *     cc game.c $(pkg-config --cflags --libs hoppath) -o game
 */
#include <hoppath.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GUARDS = 2, HERO_MOVES = 2, GATE_OPENS = 7, LAST_TURN = 20 };

static const char yard[] = "............#.\n"
                           "..###..#....#.\n"
                           "....#..#....#.\n"
                           "....#..####.#.\n"
                           "............#.\n";
static const hop_square gate = {4, 12}, way_out = {0, 13};

static hop_error error;

static void check(hop_status status) {
    if (status == HOP_OK || status == HOP_UNREACHABLE) return;
    (void)fprintf(stderr, "%s\n", error.message);
    exit(1);
}

static bool same(hop_square a, hop_square b) { return a.row == b.row && a.col == b.col; }

/* Every search over the board sees this at its next question. */
static void move_unit(hop_board *board, hop_square *unit, hop_square to) {
    check(hop_board_set_cell(board, *unit, HOP_CELL_FREE, &error));
    check(hop_board_set_cell(board, to, HOP_CELL_OCCUPIED, &error));
    *unit = to;
}

/* While the gate is shut, the hero goes as near to the way out as it can. */
static void play_hero(hop_search *search, hop_board *board, hop_square *hero) {
    const hop_range *range = NULL;
    check(hop_find_range(search, *hero, HERO_MOVES, &range, &error));
    printf("the hero has %zu squares to choose from", range->count);

    const hop_route *route = NULL;
    hop_square squares[HERO_MOVES + 1];
    check(hop_find_approach(search, *hero, way_out, &route, &error));
    move_unit(board, hero, squares[hop_route_squares(route, squares, HERO_MOVES + 1) - 1]);
    printf(", and takes %d,%d\n", (int)hero->row, (int)hero->col);
}

/* All routes are read before any guard moves, since an edit ends the map's use for that. */
static bool guards_catch(hop_search *search, hop_board *board, hop_square *guards,
                         hop_square hero) {
    const hop_map *map = NULL;
    hop_square steps[GUARDS][2];
    check(hop_find_map_to(search, hop_only(&hero), &map, &error));
    for (int i = 0; i < GUARDS; i++) {
        const hop_route *route = NULL;
        steps[i][1] = guards[i];
        check(hop_read_route(search, guards[i], &route, &error));
        if (route) (void)hop_route_squares(route, steps[i], 2);
    }
    for (int i = 0; i < GUARDS; i++) {
        if (same(steps[i][1], hero)) return true;
        if (hop_board_cell(board, steps[i][1]) == HOP_CELL_FREE)
            move_unit(board, &guards[i], steps[i][1]);
    }
    return false;
}

int main(void) {
    hop_square hero = {2, 2}, guards[GUARDS] = {{0, 0}, {4, 0}};
    hop_board *board = NULL;
    hop_piece *king = NULL, *wazir = NULL;
    hop_search *hero_search = NULL, *guard_search = NULL;
    check(hop_board_parse(yard, strlen(yard), NULL, &board, &error));
    check(hop_piece_parse("king", &king, &error));
    check(hop_piece_parse("wazir", &wazir, &error));
    check(hop_search_new(king, board, &hero_search, &error));
    check(hop_search_new(wazir, board, &guard_search, &error));
    hop_search_set_capture(guard_search, true);
    move_unit(board, &hero, hero);
    for (int i = 0; i < GUARDS; i++) move_unit(board, &guards[i], guards[i]);

    const char *ending = NULL;
    for (int turn = 1; !ending; turn++) {
        if (turn == GATE_OPENS) check(hop_board_set_cell(board, gate, HOP_CELL_FREE, &error));
        printf("turn %d: ", turn);
        play_hero(hero_search, board, &hero);
        if (same(hero, way_out))
            ending = "the hero escapes";
        else if (guards_catch(guard_search, board, guards, hero))
            ending = "the hero is caught";
        else if (turn == LAST_TURN)
            ending = "night falls";
    }
    puts(ending);

    hop_search_free(guard_search);
    hop_search_free(hero_search);
    hop_piece_free(wazir);
    hop_piece_free(king);
    hop_board_free(board);
    return 0;
}
