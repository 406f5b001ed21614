// Rules may hold their own board. Their text is then the one truth: the page's board is read from
// it, and every edit of that board is written back. Painting a cell that rules name gives them one.
import * as library from "../engine/library";
import { type Board, Cell, type OwnBoard, type Question, type Square } from "../engine/types";
import type { End } from "../state/edits";
import { emptyBoard, isOnBoard, type State } from "../state/state";
import {
  boardStatement,
  cellOfValue,
  namedCells,
  says,
  USUAL_CELLS,
  valueOfCell,
  withBoard,
  withPiece,
} from "./text";

/** In a board's `cells`, the nth cell that the rules name is FIRST_NAMED + n. */
export const FIRST_NAMED = Cell.occupied + 1;
const UNLISTED = 255;
const CELL_VALUES = Array.from(".#~#", valueOfCell);

export const hasRules = ({ rules }: Pick<Question, "rules">) => rules.trim() !== "";

/** The value of each of a board's `cells`, by its number. */
const legendOf = (rules: string) => [
  ...CELL_VALUES,
  ...namedCells(rules).map(({ value }) => value),
];

function cellOf(legend: readonly number[], value: number, areNumbers: boolean): number {
  const cell = legend.indexOf(value, areNumbers ? FIRST_NAMED : 0);
  if (cell >= 0) return cell;
  return !areNumbers && USUAL_CELLS.includes(cellOfValue(value, false)) ? Cell.free : UNLISTED;
}

/** One layer of it. A board too large to draw stands as a single square. */
export function boardOf(own: OwnBoard, rules: string, layer: number): Board {
  const { rows, cols, values, areNumbers } = own;
  if (!values) return { ...emptyBoard(1, 1), own };
  const legend = own.legend ?? legendOf(rules);
  const shown = values.subarray(layer * rows * cols, (layer + 1) * rows * cols);
  const cells = Uint8Array.from(shown, (value) => cellOf(legend, value, areNumbers && !own.legend));
  return { rows, cols, cells, own };
}

/** The state with the board that its rules hold. While they are at fault, the board stays. */
export function withOwnBoard(state: State): State {
  const { piece, rules, board } = state;
  const own = boardStatement(rules) && library.readOwnBoard(withPiece(piece, rules));
  if (own?.error) return state;
  if (own) {
    const layer = state.layer < own.layers ? state.layer : 0;
    return { ...state, layer, board: boardOf(own, rules, layer) };
  }
  if (!board.own) return state;
  const cells = board.cells.map((cell) => (cell < FIRST_NAMED ? cell : Cell.free));
  const size = { rows: board.rows, cols: board.cols };
  return { ...state, layer: 0, board: board.own.values ? { ...size, cells } : emptyBoard(8, 8) };
}

export function showLayer({ board, rules }: State, layer: number): Partial<State> {
  return board.own ? { layer, board: boardOf(board.own, rules, layer) } : {};
}

/** The rules with these cells as their board. Rows that keep their size keep their spacing. */
export function withValues(rules: string, own: OwnBoard, sameSize: boolean): string {
  const { rows, cols, areNumbers } = own;
  const cells = Array.from(own.values ?? [], (value) => cellOfValue(value, areNumbers));
  const [, head, old = "", end] =
    /^([^\n]*\n)(.*)(\n[^\n]*)$/s.exec(boardStatement(rules)?.text ?? "") ?? [];
  const cell = areNumbers ? /-?\d+/g : /[^\s,;]/gu;
  if (sameSize && head && old.match(cell)?.length === cells.length) {
    let next = 0;
    return withBoard(rules, head + old.replace(cell, () => cells[next++] ?? "") + end);
  }
  const lines = Array.from({ length: cells.length / cols }, (_, row) => {
    const line = cells.slice(row * cols, (row + 1) * cols).join(areNumbers ? " " : "");
    return row > 0 && row % rows === 0 ? `\n${line}` : line;
  });
  return withBoard(rules, ["board", ...lines, "end"].join("\n"));
}

/** The rules with the state's board in their text. A square that was not edited keeps its value. */
export function writeBoard({ rules, board, layer, from }: State, old = board.own): string {
  if (old && !old.values) return rules;
  const { rows, cols } = board;
  const { layers = 0, areNumbers = false } = old ?? {};
  const legend = legendOf(rules);
  // A grid of numbers has no characters: its usual cells are the first of their kind that it names.
  const number = (word: string) => namedCells(rules).find((cell) => cell.word === word)?.value;
  const usual = areNumbers ? ["free", "wall", "gap", "wall"].map(number) : CELL_VALUES;
  const values = new Int32Array((layers || 1) * rows * cols).map((_, i) => {
    const [level, row, col] = [Math.floor(i / cols / rows), Math.floor(i / cols) % rows, i % cols];
    const isOld = old && row < old.rows && col < old.cols;
    const value = isOld ? old.values?.[(level * old.rows + row) * old.cols + col] : undefined;
    let cell = board.cells[row * cols + col] ?? Cell.free;
    if (level !== layer) return value ?? usual[Cell.free] ?? 0;
    if (value !== undefined && cellOf(legend, value, areNumbers) === cell) return value;
    // As on any board, paint spares the starts and goals.
    if (value !== undefined && !areNumbers && "SG".includes(cellOfValue(value, false)))
      return value;
    const moves = cell === Cell.occupied && from.some((at) => at.row === row && at.col === col);
    if (moves) cell = Cell.free;
    return (cell < FIRST_NAMED ? usual[cell] : legend[cell]) ?? value ?? 0;
  });
  const sameSize = old?.rows === rows && old.cols === cols;
  return withValues(rules, { layers, rows, cols, values, areNumbers }, sameSize);
}

/** Whether the rules say where a route starts, or where it ends. */
function rulesGive({ rules, board: { own } }: State, end: End): boolean {
  const [letter, verbs] = end === "from" ? ["S", ["start"]] : ["G", ["goal", "visit"]];
  const isMarked = own && !own.areNumbers && own.values?.includes(valueOfCell(letter));
  return isMarked || says(rules, ...verbs);
}

/** The starts or goals where none are given: those of the rules, or else a corner. */
export function usualEnds(state: State, end: End): State[End] {
  if (rulesGive(state, end)) return [];
  const { rows, cols, own } = state.board;
  const [first, last] = [
    { row: 0, col: 0 },
    { row: rows - 1, col: cols - 1 },
  ];
  if (!own?.layers) return [end === "from" ? first : last];
  return [end === "from" ? { layer: 0, ...first } : { layer: own.layers - 1, ...last }];
}

function settleEnds(before: State, state: State, end: End): State[End] {
  const { board } = state;
  const ends = state[end];
  const layers = board.own?.layers ?? 0;
  if (ends !== before[end] && ends.length) {
    const isFlat = ends.every(({ layer }) => layer === undefined);
    if (!layers) return isFlat ? ends : ends.map(({ row, col }) => ({ row, col }));
    return ends.map((square) => ({ layer: state.layer, ...square }));
  }
  const fits = ({ layer, ...square }: State[End][number]) =>
    (layer === undefined ? !layers : layer < layers) && isOnBoard(board.own ?? board, square);
  const areReplaced = rulesGive(state, end) && !rulesGive(before, end);
  if (ends.length && !areReplaced && ends.every(fits)) return ends;
  const usual = usualEnds(state, end);
  return usual.length || ends.length ? usual : ends;
}

/** Makes the rules, the board and the ends agree again after an edit of any of them. */
export function settle(before: State, edited: State): State {
  if (!hasRules(before) && !hasRules(edited)) return edited;
  const { board } = edited;
  const old = before.board.own;
  const isPainted =
    edited.rules === before.rules && board !== before.board && (!board.own || board.own === old);
  let state = edited;
  if (isPainted && (old || board.cells.some((cell) => cell >= FIRST_NAMED))) {
    const rules = writeBoard(edited, old);
    state =
      rules === before.rules
        ? { ...edited, board: before.board }
        : withOwnBoard({ ...edited, rules });
  } else if (edited.rules !== before.rules || edited.piece !== before.piece) {
    state = withOwnBoard(edited);
  }
  return { ...state, from: settleEnds(before, state, "from"), to: settleEnds(before, state, "to") };
}

/** The edit that opens the text of a .hop file, to be answered as the command answers it. */
export function openRules(state: State, rules: string): Partial<State> {
  const piece = says(rules, "move") ? "" : state.piece;
  if (!boardStatement(rules)) return { rules, piece, capture: false };
  return { rules, piece, from: [], to: [], capture: false, maxMoves: null, layer: 0 };
}

/** Lays blockers or gaps over the rules' board. A board with no characters can only take walls. */
export function withCells(
  state: State,
  squares: readonly Square[],
  cell: number,
): State | undefined {
  const {
    rules,
    board: { own },
  } = state;
  if (!own?.values || own.areNumbers) {
    const walls = squares.map(
      ({ layer, row, col }) => `\nwall ${layer === undefined ? [row, col] : [layer, row, col]}`,
    );
    return cell === Cell.blocker ? { ...state, rules: rules + walls.join("") } : undefined;
  }
  const values = own.values.slice();
  for (const { layer = 0, row, col } of squares) {
    values[(layer * own.rows + row) * own.cols + col] = CELL_VALUES[cell] ?? 0;
  }
  return withOwnBoard({ ...state, rules: withValues(rules, { ...own, values }, true) });
}
