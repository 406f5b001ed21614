// The part of the address after '#'. Links must open for ever: keys may be added, but none may
// change its meaning or default. docs/playground.md defines the format.
import * as library from "../engine/library";
import { type Board, Cell, type LibraryError, MAX_SIDE, type Size } from "../engine/types";
import { findCells } from "./edits";
import { packCells, unpackCells } from "./packing";
import { EXAMPLE } from "./presets";
import { emptyBoard, indexOf, LANGUAGES, type Language, MAX_NUMBER, type State } from "./state";

const VERSION = "1";
const BOARD_KEYS = ["board", "cells", "fen", "block", "gap"] as const;
const QUESTION_KEYS = ["piece", "from", "to", "capture", "max-moves", ...BOARD_KEYS] as const;
const KEYS = [...QUESTION_KEYS, "heat", "wave", "lang", "v"] as const;
const MOST_LISTED = 12;

type Key = (typeof KEYS)[number];
type Fields = Partial<Record<Key, string>>;

export type LinkFaultKind =
  | "version"
  | "key"
  | "repeat"
  | "text"
  | "size"
  | "cells"
  | "fenWithBoard"
  | "number"
  | "flag"
  | "language";

export class LinkFault extends Error {
  constructor(
    /** The `key=value` at fault. */
    readonly part: string,
    readonly why: LinkFaultKind | LibraryError,
  ) {
    super(`bad link: ${part}`);
  }
}

function fail(fields: Fields, key: Key, why: LinkFault["why"]): never {
  throw new LinkFault(`${key}=${fields[key]}`, why);
}

/** Not URLSearchParams, which would turn a rider's '+' into a space. */
function decode(part: string): string {
  try {
    const text = decodeURIComponent(part);
    if (!/[\0\r\n]/.test(text)) return text;
  } catch {
    // A broken percent escape is the same fault.
  }
  throw new LinkFault(part, "text");
}

function readFields(link: string): Fields {
  const parts = link.split("&").filter(Boolean);
  // First, since a later version may have keys that this one lacks.
  const version = parts.find((part) => part.startsWith("v=") && part !== `v=${VERSION}`);
  if (version) throw new LinkFault(version, "version");

  const fields: Fields = {};
  for (const part of parts.map(decode)) {
    const key = KEYS.find((key) => part.startsWith(`${key}=`));
    if (!key) throw new LinkFault(part, "key");
    if (key in fields) throw new LinkFault(part, "repeat");
    fields[key] = part.slice(key.length + 1);
  }
  return QUESTION_KEYS.some((key) => key in fields)
    ? fields
    : { ...readFields(EXAMPLE), ...fields };
}

function readNumber(fields: Fields, key: Key): number | null {
  const text = fields[key];
  if (text === undefined) return null;
  return /^\d+$/.test(text) && +text <= MAX_NUMBER ? +text : fail(fields, key, "number");
}

function readFlag(fields: Fields, key: Key, otherwise: boolean): boolean {
  const text = fields[key];
  if (text === undefined) return otherwise;
  return text === "0" || text === "1" ? text === "1" : fail(fields, key, "flag");
}

function readSquares(size: Size, fields: Fields, key: Key) {
  const text = fields[key];
  if (text === undefined) return undefined;
  const read = library.readSquares(size, text);
  return read.error ? fail(fields, key, read.error) : read;
}

function readFen(fields: Fields, fen: string): Board {
  if ("board" in fields || "cells" in fields) fail(fields, "fen", "fenWithBoard");
  const read = library.readFen(fen);
  if (read.error) fail(fields, "fen", read.error);
  if (!("cells" in read)) fail(fields, "fen", "size");
  return { rows: read.rows, cols: read.cols, cells: read.cells };
}

async function readBoard(fields: Fields): Promise<Board> {
  if (fields.fen !== undefined) return readFen(fields, fields.fen);
  const [, first, second = first] = /^(\d+)(?:x(\d+))?$/i.exec(fields.board ?? "8") ?? [];
  const [rows, cols] = [Number(first), Number(second)];
  if (![rows, cols].every((side) => side >= 1 && side <= MAX_SIDE)) fail(fields, "board", "size");
  if (fields.cells === undefined) return emptyBoard(rows, cols);
  const cells = await unpackCells(fields.cells, rows * cols).catch(() =>
    fail(fields, "cells", "cells"),
  );
  return { rows, cols, cells };
}

/** The language that a link asks for, however bad the rest of it is. */
export function languageOf(link: string): Language | null {
  return LANGUAGES.find((language) => link.split("&").includes(`lang=${language}`)) ?? null;
}

/** Rejects with a LinkFault. The piece is not checked here, so that a typo can be mended. */
export async function readLink(link: string): Promise<State> {
  const fields = readFields(link);
  const board = await readBoard(fields);
  for (const [key, cell] of [
    ["block", Cell.blocker],
    ["gap", Cell.gap],
  ] as const) {
    const squares = readSquares(board, fields, key)?.squares ?? [];
    for (const square of squares) board.cells[indexOf(board, square)] = cell;
  }
  const from = readSquares(board, fields, "from");
  const to = readSquares(board, fields, "to");
  const language = LANGUAGES.find((language) => language === fields.lang) ?? null;
  if (!language && "lang" in fields) fail(fields, "lang", "language");
  return {
    piece: fields.piece ?? "death-knight",
    board,
    from: from?.squares ?? [{ row: 0, col: 0 }],
    to: to?.squares ?? [{ row: board.rows - 1, col: board.cols - 1 }],
    capture: readFlag(fields, "capture", false),
    maxMoves: readNumber(fields, "max-moves"),
    algebraic: from?.algebraic ?? false,
    heat: readFlag(fields, "heat", true),
    wave: readNumber(fields, "wave"),
    language,
  };
}

export function sizeText({ rows, cols }: Size): string {
  return rows === cols ? `${rows}` : `${rows}x${cols}`;
}

/** Leaves readable what is safe, and escapes the brackets at which chat programs end a link. */
function encode(value: string): string {
  const wellFormed = new TextDecoder().decode(new TextEncoder().encode(value));
  return encodeURIComponent(wellFormed)
    .replace(/%2C|%2F|%3A|%2B/g, decodeURIComponent)
    .replace(/[()'!*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
}

async function writeCells({ board, algebraic }: State): Promise<Fields> {
  const blockers = findCells(board, Cell.blocker, MOST_LISTED);
  const gaps = findCells(board, Cell.gap, MOST_LISTED);
  if (!blockers || !gaps || board.cells.includes(Cell.occupied)) {
    return { cells: await packCells(board.cells) };
  }
  return {
    block: library.writeSquares(board, blockers, algebraic) || undefined,
    gap: library.writeSquares(board, gaps, algebraic) || undefined,
  };
}

export async function writeLink(state: State): Promise<string> {
  const fields: Fields = {
    piece: state.piece,
    board: sizeText(state.board),
    from: library.writeSquares(state.board, state.from, state.algebraic),
    to: library.writeSquares(state.board, state.to, state.algebraic),
    capture: state.capture ? "1" : undefined,
    "max-moves": state.maxMoves?.toString(),
    heat: state.heat ? undefined : "0",
    wave: state.wave?.toString(),
    lang: state.language ?? undefined,
    ...(await writeCells(state)),
  };
  return Object.entries(fields)
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}=${encode(value)}`))
    .join("&");
}
