// The command line that gives the same answer, for a POSIX shell.
import * as library from "../engine/library";
import { type Board, Cell, type Piece } from "../engine/types";
import { findCells } from "./edits";
import { sizeText } from "./link";
import { cellAt, indexOf, type State } from "./state";

const MOST_LISTED = 24;
const CELL_CHARACTERS = ".#~#";
// The range is + , - . / the digits and the colon: xgettext would end the pattern at a slash.
const PLAIN_WORD = /^[\w+-:]+$/;

function quote(word: string): string {
  return PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A grid has no pieces: one on a start is the piece that moves, and the rest are blockers. */
function withoutPieces({ board, from }: State): Board {
  const cells = board.cells.map((cell) => (cell === Cell.occupied ? Cell.blocker : cell));
  for (const start of from) {
    if (cellAt(board, start) === Cell.occupied) cells[indexOf(board, start)] = Cell.free;
  }
  return { ...board, cells };
}

function gridText({ rows, cols, cells }: Board): string {
  const text = new TextDecoder().decode(cells.map((cell) => CELL_CHARACTERS.charCodeAt(cell)));
  return Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols)).join(
    "\n",
  );
}

export function commandLine(state: State, piece: Piece): string {
  const board = withoutPieces(state);
  const squares = (list: State["from"]) => library.writeSquares(board, list, state.algebraic);
  const words = [
    "hoppath",
    "route",
    piece.name || state.piece.trim(),
    squares(state.from),
    squares(state.to),
  ];
  if (state.capture) words.push("--capture");
  if (state.maxMoves !== null) words.push("--max-moves", `${state.maxMoves}`);
  const line = words.map(quote).join(" ");

  const blockers = findCells(board, Cell.blocker, MOST_LISTED);
  if (!blockers || board.cells.includes(Cell.gap)) {
    return `${line} --board - <<'END'\n${gridText(board)}\nEND\n`;
  }
  const block = blockers.length ? ` --block ${squares(blockers)}` : "";
  return `${line} --board ${sizeText(board)}${block}`;
}
