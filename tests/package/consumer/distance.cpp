// The header serves C++ as it is.
#include <hoppath.h>

#include <iostream>
#include <memory>

int main() {
    hop_piece *piece = nullptr;
    hop_board *board = nullptr;
    hop_search *search = nullptr;
    if (hop_piece_parse("knight", &piece, nullptr) != HOP_OK) return 1;
    std::unique_ptr<hop_piece, decltype(&hop_piece_free)> piece_owner(piece, hop_piece_free);
    if (hop_board_new(8, 8, &board, nullptr) != HOP_OK) return 1;
    std::unique_ptr<hop_board, decltype(&hop_board_free)> board_owner(board, hop_board_free);
    if (hop_search_new(piece, board, &search, nullptr) != HOP_OK) return 1;
    std::unique_ptr<hop_search, decltype(&hop_search_free)> search_owner(search, hop_search_free);

    const hop_square from{7, 0}, to{0, 7};
    int64_t moves = 0;
    if (hop_find_distance(search, hop_only(&from), hop_only(&to), &moves, nullptr) != HOP_OK)
        return 1;
    std::cout << moves << '\n';
}
