// Everything that a link holds.
import type { Language } from "hoppath/core";
import { type Board, Cell, type Question, type Size, type Square } from "../engine/types";

export { type Language, languages as LANGUAGES } from "hoppath/core";

export interface State extends Question {
  /** Squares are named like e4, not by row and column. */
  readonly algebraic: boolean;
  readonly heat: boolean;
  /** The last wave shown, or null for the finished search. */
  readonly wave: number | null;
  /** Null follows the browser. */
  readonly language: Language | null;
}

export const MAX_NUMBER = 999_999_999;

export function emptyBoard(rows: number, cols: number): Board {
  return { rows, cols, cells: new Uint8Array(rows * cols) };
}

export const indexOf = (size: Size, { row, col }: Square) => row * size.cols + col;
export const squareAt = ({ cols }: Size, index: number): Square => ({
  row: Math.floor(index / cols),
  col: index % cols,
});
export const cellAt = (board: Board, square: Square) =>
  board.cells[indexOf(board, square)] ?? Cell.free;
export const sameSquare = (a: Square, b: Square) => a.row === b.row && a.col === b.col;
export const clamp = (value: number, low: number, high: number) =>
  Math.max(low, Math.min(value, high));
export const ontoBoard = (size: Size, { row, col }: Square): Square => ({
  row: clamp(row, 0, size.rows - 1),
  col: clamp(col, 0, size.cols - 1),
});

export const isOnBoard = (size: Size, square: Square) =>
  sameSquare(square, ontoBoard(size, square));

export function sameQuestion(a: Question, b: Question): boolean {
  const parts = ["piece", "board", "from", "to", "capture", "maxMoves"] as const;
  return parts.every((part) => a[part] === b[part]);
}
