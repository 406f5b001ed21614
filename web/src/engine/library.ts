// What the page asks of the hoppath package at once, in the page's own forms.
import * as hoppath from "hoppath/core";
import {
  type LibraryError,
  MAX_SIDE,
  type Outcome,
  type Piece,
  type ReadBoard,
  type Rule,
  type Size,
  type Square,
} from "./types";

export const UNEXPECTED: LibraryError = {
  code: hoppath.ErrorCode.none,
  line: 0,
  column: 0,
  square: { row: 0, col: 0 },
};

const squareOf = ([row, col]: hoppath.Square): Square => ({ row: Number(row), col: Number(col) });

/** To C a NUL would end the text. Its picture is refused, in the library's own words. */
const whole = (text: string) => text.replaceAll("\0", "␀");

/** Gives the package's errors as data. */
export function attempt<T extends object>(work: () => T): Outcome<T> {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof hoppath.HoppathError)) throw error;
    const { code, line, column, square, said } = error;
    return { error: { code, line, column, square: squareOf(square), said } };
  }
}

export function using<H extends { dispose(): void }, T>(handle: H, work: (handle: H) => T): T {
  try {
    return work(handle);
  } finally {
    handle.dispose();
  }
}

function pieceOf(given: hoppath.PieceLike): Outcome<Piece> {
  return attempt(() =>
    using(new hoppath.Piece(given), ({ name, betza, notes, bends, rules }) => ({
      name: name ?? "",
      betza,
      notes,
      bends,
      rules: rules.map(({ step: [row, col], range, flags }) => ({
        row,
        col,
        range: Number(range),
        flags,
      })),
    })),
  );
}

export const readPiece = (text: string) => pieceOf(whole(text));

export const writePiece = (rules: readonly Rule[]) =>
  pieceOf(rules.map(({ row, col, range, flags }) => ({ step: [row, col], range, flags })));

/** A board with a side above MAX_SIDE comes with only its size. */
function boardOf(open: () => hoppath.Board): Outcome<ReadBoard | Size> {
  return attempt(() =>
    using(open(), (board) => {
      const size = { rows: Number(board.rows), cols: Number(board.cols) };
      if (size.rows > MAX_SIDE || size.cols > MAX_SIDE) return size;
      const [from, to] = [board.starts.map(squareOf), board.goals.map(squareOf)];
      return { ...size, cells: board.toCells(), from, to, notes: board.notes };
    }),
  );
}

export const readGrid = (bytes: Uint8Array, freeCells: string) =>
  boardOf(() => hoppath.Board.parse(bytes, { free: whole(freeCells) || undefined }));

export const readFen = (fen: string) => boardOf(() => hoppath.Board.fromFen(whole(fen)));

export function readSquares({ rows, cols }: Size, text: string) {
  return attempt(() => {
    const read = using(new hoppath.Board([rows, cols]), (board) => board.parseSquares(whole(text)));
    return { ...read, squares: read.squares.map(squareOf) };
  });
}

export function nameSquares({ rows, cols }: Size, squares: readonly Square[], algebraic: boolean) {
  return using(new hoppath.Board([rows, cols]), (board) =>
    squares.map((square) => board.name(square, { algebraic })),
  );
}

/** The text that `readSquares` reads. */
export const writeSquares = (size: Size, squares: readonly Square[], algebraic: boolean) =>
  nameSquares(size, squares, algebraic).join("/");
