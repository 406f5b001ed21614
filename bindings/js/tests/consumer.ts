// Compiled against the installed package, and never run.
import {
  Board,
  Cell,
  count,
  course,
  distance,
  distances,
  type Integer,
  LimitError,
  Piece,
  Puzzle,
  route,
  Search,
  type Square,
} from "hoppath";
import { init } from "hoppath/core";

export const moves: Integer | null = distance("knight", [0, 0], [7n, 7n], { board: 8 });
export const squares: Square[] | null = route("knight", "a1", ["c2", { row: 0, col: 1 }]);
export const routes: bigint = count(new Piece([[1, 2]]), [0, 0], [1, 2], { board: [3, 3] });
export const cost = distances("wazir", [0, 0], { costs: [new Uint8Array(2), [1, 2]] }).at([1, 1]);
export const said: string | undefined = course(null, null, null, { rules: "" })?.[0]?.said?.ko;
export const started: Promise<void> = init(new Uint8Array());
export const isRefusal = (error: unknown) => error instanceof LimitError && error.code > 0;

export function turn(cells: Uint8Array): Int32Array {
  using board = new Board({ rows: 4, cols: 4, cells });
  using search = new Search("king", board, { maxMoves: 3 }).configure({ capture: true });
  using puzzle = new Puzzle("wrap both", { piece: "king", board });
  board.setCell([1, 1], Cell.blocker);
  puzzle.hazards()?.toRows();
  return search.distancesTo(search.within([0, 0], 2).map(({ square }) => square)).distances;
}

// @ts-expect-error: there may be no route
export const sure: Integer = distance("knight", "a1", "h8");
// @ts-expect-error: no such option
distance("knight", "a1", "h8", { maxmoves: 3 });
// @ts-expect-error: what a handle holds is not published
new Piece("knight").owned;
