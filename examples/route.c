/* Prints a shortest route on a chessboard.
 *
 *     cc route.c $(pkg-config --cflags --libs hoppath) -o route
 *     ./route knight a1 h8 */
#include <hoppath.h>
#include <stdio.h>
#include <string.h>

static hop_status read_square(const hop_board *board, const char *text, hop_square *square,
                              hop_error *error) {
    return hop_square_parse(board, text, strlen(text), false, square, NULL, error);
}

static void print_route(const hop_board *board, const hop_route *route) {
    char name[HOP_SQUARE_TEXT_SIZE];
    hop_walk walk = hop_walk_begin(route);
    printf("%lld move%s:", (long long)route->moves, route->moves == 1 ? "" : "s");
    do {
        printf(" %s", hop_square_format(board, walk.at, HOP_SQUARE_ALGEBRAIC, name));
    } while (hop_walk_next(&walk));
    printf("\n");
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fprintf(stderr, "usage: route PIECE FROM TO\n");
        return 2;
    }

    hop_piece *piece = NULL;
    hop_board *board = NULL;
    hop_search *search = NULL;
    const hop_route *route = NULL;
    hop_square from, to;
    hop_error error;

    hop_status status = hop_piece_parse(argv[1], &piece, &error);
    if (status == HOP_OK) status = hop_board_new(8, 8, &board, &error);
    if (status == HOP_OK) status = read_square(board, argv[2], &from, &error);
    if (status == HOP_OK) status = read_square(board, argv[3], &to, &error);
    if (status == HOP_OK) status = hop_search_new(piece, board, &search, &error);
    if (status == HOP_OK)
        status = hop_find_route(search, hop_only(&from), hop_only(&to), &route, &error);

    if (status == HOP_OK)
        print_route(board, route);
    else if (status == HOP_UNREACHABLE)
        printf("no route\n");
    else
        fprintf(stderr, "route: %s\n", error.message);

    hop_search_free(search);
    hop_board_free(board);
    hop_piece_free(piece);
    return (int)status;
}
