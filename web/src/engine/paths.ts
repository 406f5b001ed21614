// The squares that a bent move passes, for a route that gives only where each move ends.
import { Board, Cell, type Move, type Square as Pair, Piece, type Side } from "hoppath/core";
import { squareOf, using } from "./library";
import type { Board as Cells, Square } from "./types";

const MOST_TRACED = 500;

/** Listing a piece's moves costs the square of their length, so short ones are tried first. */
function findMove(piece: Piece, board: Board, from: Pair, to: Pair, capture: boolean) {
  const longest = 4 * (Number(board.rows) + Number(board.cols));
  let move: Move | undefined;
  for (let maxSteps = 8; !move && maxSteps < 2 * longest; maxSteps *= 2) {
    const moves = piece.moves(from, { board, capture, maxSteps });
    move = moves
      .filter((move) => `${move.to}` === `${to}`)
      .sort((a, b) => a.passed.length - b.passed.length)[0];
  }
  return move;
}

/** What is passed on the way to each square of the route; nothing unless the piece bends. */
export function pathsOf(
  mover: { piece: string; side?: Side; capture?: boolean },
  cells: Cells,
  route: readonly Pair[],
): Square[][] {
  return using(new Piece(mover.piece, { side: mover.side }), (piece) => {
    if (!piece.bends || route.length > MOST_TRACED) return [];
    return using(Board.fromCells(cells), (board) =>
      route.map((to, i) => {
        const from = route[i - 1];
        if (!from) {
          board.setCell(to, Cell.free);
          return [];
        }
        const captures = !!mover.capture && i === route.length - 1;
        return findMove(piece, board, from, to, captures)?.passed.map(squareOf) ?? [];
      }),
    );
  });
}
