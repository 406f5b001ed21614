// Changes to the board and its starts and goals. Each gives only the parts that change.
import { type Board, Cell, type ReadBoard, type Size, type Square } from "../engine/types";
import {
  cellAt,
  clamp,
  emptyBoard,
  indexOf,
  isOnBoard,
  ontoBoard,
  type State,
  sameSquare,
  squareAt,
} from "./state";

export type End = "from" | "to";
type Edit = Partial<State>;

/** Whether the library accepts a start or a goal on such a cell. */
export function suits(end: End, cell: number, capture: boolean): boolean {
  if (cell === Cell.free) return true;
  return end === "from" ? cell === Cell.occupied : capture && cell !== Cell.gap;
}

/** Moves one start or goal, or with no `which` replaces them all. */
export function moveEnd(state: State, end: End, square: Square, which?: number): Edit {
  if (!suits(end, cellAt(state.board, square), state.capture)) return {};
  const old = state[end];
  const moved = which === undefined ? [square] : old.map((at, i) => (i === which ? square : at));
  const same = moved.length === old.length && old.every((at, i) => sameSquare(at, moved[i] ?? at));
  return same ? {} : { [end]: moved };
}

/** Moves one start or goal by `step`, and on past the squares that do not suit it. */
export function nudgeEnd(state: State, end: End, which: number, step: Square): Edit {
  const { board } = state;
  const at = state[end][which];
  if (!at) return {};
  let square = ontoBoard(board, { row: at.row + step.row, col: at.col + step.col });
  while (isOnBoard(board, square) && !suits(end, cellAt(board, square), state.capture)) {
    square = { row: square.row + Math.sign(step.row), col: square.col + Math.sign(step.col) };
  }
  return isOnBoard(board, square) ? moveEnd(state, end, square, which) : {};
}

/** Paints a stroke `width` squares wide, sparing the starts and goals. It may leave the board. */
export function paint(state: State, a: Square, b: Square, width: number, cell: number): Edit {
  const { board } = state;
  const cells = board.cells.slice();
  const length = Math.max(Math.abs(b.row - a.row), Math.abs(b.col - a.col), 1);
  for (let i = 0; i <= length; i++) {
    const top = Math.round(a.row + ((b.row - a.row) * i) / length) - Math.floor(width / 2);
    const left = Math.round(a.col + ((b.col - a.col) * i) / length) - Math.floor(width / 2);
    const first = clamp(left, 0, board.cols);
    const end = clamp(left + width, 0, board.cols);
    for (let row = Math.max(top, 0); row < Math.min(top + width, board.rows); row++) {
      cells.fill(cell, row * board.cols + first, row * board.cols + end);
    }
  }
  if (cell !== Cell.free) {
    for (const at of [...state.from, ...state.to]) cells[indexOf(board, at)] = cellAt(board, at);
  }
  return cells.every((now, i) => now === board.cells[i]) ? {} : { board: { ...board, cells } };
}

function nearestSuitable(board: Board, end: End, wanted: Square, capture: boolean): Square {
  let best = wanted;
  let least = Number.POSITIVE_INFINITY;
  board.cells.forEach((cell, index) => {
    if (!suits(end, cell, capture)) return;
    const square = squareAt(board, index);
    const away = Math.hypot(square.row - wanted.row, square.col - wanted.col);
    if (away < least) [best, least] = [square, away];
  });
  return best;
}

/** Keeps those that suit a new board; if none does, the first moves as little as it can. */
function carryOver(state: State, end: End, board: Board): Square[] {
  const kept = state[end].filter(
    (at) => isOnBoard(board, at) && suits(end, cellAt(board, at), state.capture),
  );
  const [first = { row: 0, col: 0 }] = state[end];
  return kept.length ? kept : [nearestSuitable(board, end, ontoBoard(board, first), state.capture)];
}

export function resize(state: State, { rows, cols }: Size): Edit {
  const old = state.board;
  const board = emptyBoard(rows, cols);
  for (let row = 0; row < Math.min(rows, old.rows); row++) {
    const start = row * old.cols;
    board.cells.set(old.cells.subarray(start, start + Math.min(cols, old.cols)), row * cols);
  }
  return { board, from: carryOver(state, "from", board), to: carryOver(state, "to", board) };
}

export function loadBoard(state: State, { rows, cols, cells, from, to }: ReadBoard): Edit {
  const board = { rows, cols, cells };
  return {
    board,
    from: from.length ? from : carryOver(state, "from", board),
    to: to.length ? to : carryOver(state, "to", board),
  };
}

/** Where the squares of one kind are, or null if there are more than `most`. */
export function findCells(board: Board, cell: number, most: number): Square[] | null {
  const squares: Square[] = [];
  for (let i = board.cells.indexOf(cell); i >= 0; i = board.cells.indexOf(cell, i + 1)) {
    if (squares.push(squareAt(board, i)) > most) return null;
  }
  return squares;
}
