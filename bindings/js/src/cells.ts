// The board that rules hold themselves, read without laying them.
import { Cell } from "./abi.gen.js";
import { fromCap, fromLong, toCap, toText } from "./input.js";
import { c, type Pointer, read, view, write } from "./native.js";
import { type Scope, scoped } from "./scope.js";
import { checkListed, squaresOf } from "./squares.js";
import type { Integer } from "./types.js";

export interface OwnCells {
  /** 0 for a flat board. */
  layers: Integer;
  /** Infinity on the plane. */
  rows: Integer;
  cols: Integer;
  /** Layer by layer and row by row: a digit's number, or a character's code. */
  values: Int32Array | null;
  /** Whether the board is a grid of numbers, in which 35 is not "#". */
  areNumbers: boolean;
}

const code = (character: string) => character.charCodeAt(0);

function characters(scope: Scope, board: Pointer, count: number): Int32Array {
  const [rows, cols] = [Number(c.hop_board_rows(board)), Number(c.hop_board_cols(board))];
  const square = scope.struct("hop_square");
  const values = new Int32Array(count).map((_, i) => {
    const row = Math.floor(i / cols) % rows;
    write("hop_square", square, { row: BigInt(row), col: BigInt(i % cols) });
    const cell = c.hop_board_cell(board, square);
    return code(cell === Cell.free ? "." : cell === Cell.gap ? "~" : "#");
  });
  for (const [letter, marks] of [
    ["S", c.hop_board_starts],
    ["G", c.hop_board_goals],
  ] as const) {
    const squares = squaresOf(scope.returned("hop_squares", (result) => marks(result, board)));
    for (const [row, col] of squares) values[Number(row) * cols + Number(col)] = code(letter);
  }
  return values;
}

/**
 * The cells of the rules' `board` statement, or null if they have none. It takes time in proportion
 * to the text and the squares. A board with a side or layers above `longest` has no `values`.
 */
export function ownCells(rules: string, longest?: Integer): OwnCells | null {
  const most = toCap(longest, "the longest side");
  return scoped((scope) => {
    const span = scope.span(toText(rules, "the rules"), "the rules");
    const parsed = scope.make((...rest) => c.hop_rules_parse(...span, ...rest), c.hop_rules_free);
    const reading = (cells: Pointer, error: Pointer) =>
      c.hop_cells_from_rules(parsed.pointer, cells, error);
    const { pointer } = scope.make(reading, c.hop_cells_free);
    if (!pointer) return null;
    const { layers, rows, cols, board, values, are_numbers } = read("hop_cells", pointer);
    const size = { layers: fromLong(layers), rows: fromCap(rows), cols: fromCap(cols) };
    const found = { ...size, areNumbers: !!are_numbers, values: null };
    if ([layers, rows, cols].some((side) => side > most)) return found;
    const squares = (layers || 1n) * rows * cols;
    checkListed(squares);
    const count = Number(squares);
    if (!values) return { ...found, values: characters(scope, board, count) };
    return { ...found, values: new Int32Array(view().buffer, values, count).slice() };
  });
}
