// Lays rules on cells: from a Puzzle's options to a hop_puzzle.
import { HOP_UNLIMITED, type Structs } from "./abi.gen.js";
import { boardText, toBoard } from "./board.js";
import { HoppathError, InputError } from "./errors.js";
import { Owned } from "./handle.js";
import { eachCell, fromLong, isBlack, toTable, toText } from "./input.js";
import { c, type Fields, type Pointer, read, textAt } from "./native.js";
import { toPiece } from "./piece.js";
import type { PuzzleOptions } from "./puzzle.js";
import type { Scope } from "./scope.js";
import { toPlaces } from "./squares.js";

const MOST_VALUE = 2 ** 31 - 1;

/**
 * The statement that stands for `piece`. It goes first, as the command puts it, and on the rules'
 * first line, so that theirs keep their numbers.
 */
export function preamble(scope: Scope, { piece, costs }: PuzzleOptions): string {
  if (piece === undefined || piece === null) return "";
  const betza = textAt(c.hop_piece_betza(toPiece(scope, piece).pointer));
  if (!betza) return "";
  const text = typeof piece === "string" ? piece.replace(/\s/g, " ") : betza;
  return `move ${JSON.stringify(text)}${costs === undefined ? "" : " cost there"}; `;
}

/** Makes an error's column count from the caller's own text. */
export function afterPreamble<T>(preamble: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!preamble || !(error instanceof HoppathError) || error.line !== 1) throw error;
    if (!error.said || !error.column) throw error;
    const column = Math.max(error.column - [...preamble].length, 0);
    const Kind = error.constructor as typeof HoppathError;
    throw new Kind(error.said.en, { ...error, line: column && 1, column });
  }
}

function parseRules(scope: Scope, text: string, { side }: PuzzleOptions): Owned {
  const span = scope.span(text, "the rules");
  const white = scope.make((...rest) => c.hop_rules_parse(...span, ...rest), c.hop_rules_free);
  if (!isBlack(side)) return white;
  return scope.make((...rest) => c.hop_rules_turned(white.pointer, ...rest), c.hop_rules_free);
}

function toValues(scope: Scope, { costs, values }: PuzzleOptions): Fields<"hop_cells"> | undefined {
  if (costs === undefined && values === undefined) return undefined;
  if (costs !== undefined && values !== undefined) {
    throw new InputError("`costs` are the cells' values, so they cannot stand with `values`");
  }
  const what = costs === undefined ? "the values" : "the costs";
  const table = toTable(costs ?? values, what);
  const numbers = new Int32Array(table.cells.length);
  const least = costs === undefined ? -MOST_VALUE - 1 : 0;
  eachCell(table, what, [least, MOST_VALUE], (value, i) => {
    numbers[i] = value;
  });
  return {
    values: scope.bytes(numbers),
    value_size: numbers.BYTES_PER_ELEMENT,
    are_numbers: 1,
    layers: BigInt(table.layers),
    rows: BigInt(table.rows),
    cols: BigInt(table.cols),
  };
}

/** The cells that the rules read from the board's text, or else hold themselves; or NULL. */
function readCells(scope: Scope, rules: Pointer, board: unknown): Pointer {
  const text = boardText(board);
  if (text === undefined && board !== undefined) return 0;
  const reading = (cells: Pointer, error: Pointer) =>
    text === undefined
      ? c.hop_cells_from_rules(rules, cells, error)
      : c.hop_cells_parse(rules, ...scope.span(text, "the board"), 0, cells, error);
  return scope.make(reading, c.hop_cells_free).pointer;
}

/** An empty board of that size, by which squares are named. */
function sizedBoard(scope: Scope, cells: Fields<"hop_cells">): Owned {
  const { board, rows = 0n, cols = 0n } = cells;
  if (!board) return toBoard(scope, [rows, cols]);
  if (c.hop_board_is_plane(board)) return toBoard(scope, "plane");
  return toBoard(scope, [c.hop_board_rows(board), c.hop_board_cols(board)]);
}

function checkSameSize(values: Fields<"hop_cells">, board: Pointer): void {
  const [rows, cols] = [c.hop_board_rows(board), c.hop_board_cols(board)];
  if (rows === values.rows && cols === values.cols) return;
  const size = c.hop_board_is_plane(board) ? "the plane" : `${fromLong(rows)} x ${cols}`;
  throw new InputError(`the board is ${size}, but its values are ${values.rows} x ${values.cols}`);
}

/** A puzzle that C has laid already. */
export function adopt(scope: Scope, puzzle: Owned) {
  const { rows, cols } = read("hop_outline", c.hop_puzzle_outline(puzzle.pointer));
  const board = toBoard(scope, rows === HOP_UNLIMITED ? "plane" : [rows, cols]);
  return {
    board,
    puzzle: scope.hold(new Owned(puzzle.pointer, () => {}, [puzzle, board])),
    notes: [],
  };
}

export function lay(scope: Scope, first: string, text: string, options: PuzzleOptions) {
  const whole = first + toText(text, "the rules").replace(/^\uFEFF/, "");
  const rules = parseRules(scope, whole, options);
  const values = toValues(scope, options);
  const parsed = values ? 0 : readCells(scope, rules.pointer, options.board);
  let cells: Fields<"hop_cells"> = parsed ? read("hop_cells", parsed) : { ...values };
  let board: Owned;
  if (parsed || (values && options.board === undefined)) {
    board = sizedBoard(scope, cells);
  } else {
    board = toBoard(scope, options.board);
    if (values) checkSameSize(values, board.pointer);
    const [rows, cols] = [c.hop_board_rows(board.pointer), c.hop_board_cols(board.pointer)];
    cells = { ...cells, rows, cols, board: board.pointer };
  }
  const ground = { board: board.pointer, layers: cells.layers };
  const blocked: Structs["hop_places"] = scope.list(
    "hop_place",
    toPlaces(scope, ground, options.block ?? [], "a blocker"),
  );
  const laid = scope.struct("hop_cells", { ...cells, blocked });
  const make = (puzzle: Pointer, error: Pointer) =>
    c.hop_puzzle_new(rules.pointer, laid, puzzle, error);
  return {
    board,
    puzzle: scope.make(make, c.hop_puzzle_free, rules, board),
    notes: [
      ...scope.notes((i) => c.hop_rules_note_at(rules.pointer, i)),
      ...(parsed ? scope.notes((i) => c.hop_cells_note_at(parsed, i)) : []),
    ],
  };
}
