// Checks what callers give. C would round or wrap a wrong value, and answer another question.
import { ErrorCode, HOP_UNLIMITED, Limit } from "./abi.gen.js";
import { InputError, LimitError } from "./errors.js";
import type { Integer, Side } from "./types.js";

export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (isList(value)) return `a list of ${value.length}`;
  if (typeof value === "function") return "a function";
  return isObject(value) ? "an object" : String(value);
}

export function refuse(what: string, wanted: string, value: unknown): never {
  throw new InputError(`${what} must be ${wanted}, not ${shown(value)}`);
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

export const isInteger = (value: unknown) => typeof value === "number" || typeof value === "bigint";

export function toLong(value: unknown, what: string): bigint {
  if (Number.isSafeInteger(value)) return BigInt(value as number);
  if (Number.isInteger(value)) refuse(what, "a BigInt from 2^53 on, where numbers round", value);
  if (typeof value !== "bigint") refuse(what, "a whole number", value);
  if (BigInt.asIntN(64, value) === value) return value;
  throw new LimitError(`${what} does not fit in 64 bits: ${value}`, { code: ErrorCode.overflow });
}

export function fromLong(value: bigint): Integer {
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : value;
}

/** A most, of which null and Infinity mean that there is none. */
export function toCap(value: unknown, what: string): bigint {
  if (value === undefined || value === null || value === Infinity) return HOP_UNLIMITED;
  const cap = toLong(value, what);
  return cap < 0 ? refuse(what, "0 or more", value) : cap;
}

export const fromCap = (value: bigint) => (value === HOP_UNLIMITED ? Infinity : fromLong(value));

export function toText(value: unknown, what: string): string {
  if (typeof value !== "string") refuse(what, "a string", value);
  return value.includes("\0") ? refuse(what, "free of NUL characters", value) : value;
}

export function toFlag(value: unknown, what: string): number {
  if (value !== undefined && typeof value !== "boolean") refuse(what, "true or false", value);
  return value ? 1 : 0;
}

export function isBlack(side: Side | undefined): boolean {
  if (side === undefined || side === "white") return false;
  return side === "black" || refuse("side", '"white" or "black"', side);
}

export function toOptions<T extends object>(options: T): T {
  const isRecord = isObject(options) && !isList(options);
  return isRecord ? options : refuse("the options", "an object", options);
}

/** A misspelt option would otherwise be passed over in silence. */
export function checkOptions<T extends object>(options: T, known: readonly (keyof T)[]): void {
  for (const [key, value] of Object.entries(toOptions(options))) {
    if (value === undefined || known.includes(key as keyof T)) continue;
    throw new InputError(`there is no option ${shown(key)} here; there are ${known.join(", ")}`);
  }
}

export interface Table {
  /** 0 if the grid is flat. */
  readonly layers: number;
  readonly rows: number;
  readonly cols: number;
  /** In reading order. */
  readonly cells: ArrayLike<unknown>;
}

function checkArea(area: number, what: string): void {
  if (area <= Limit.table) return;
  const message = `${what} has ${area} cells; an array may have ${Limit.table}`;
  throw new LimitError(message, { code: ErrorCode.boardLimit });
}

function flatTable(grid: Record<string, unknown>, what: string): Table {
  const side = (name: string) => {
    const length = Number(toLong(grid[name], `${what}.${name}`));
    return length < 1 ? refuse(`${what}.${name}`, "1 or more", length) : length;
  };
  const [layers, rows, cols] = [grid.layers ? side("layers") : 0, side("rows"), side("cols")];
  const area = (layers || 1) * rows * cols;
  const { cells } = grid;
  if (!isList(cells) || cells.length !== area) refuse(`${what}.cells`, `a list of ${area}`, cells);
  checkArea(area, what);
  return { layers, rows, cols, cells };
}

/** The items, each of which must be a list as long as the first. */
function evenLists(items: ArrayLike<unknown>, part: string, what: string): ArrayLike<unknown>[] {
  const [first] = Array.from(items);
  if (!isList(first) || first.length === 0)
    refuse(`${part} 0 of ${what}`, "a list of cells", first);
  return Array.from(items, (item, i) => {
    if (isList(item) && item.length === first.length) return item;
    const message = `${part} ${i} of ${what} is ${shown(item)}, but ${part} 0 is ${shown(first)}`;
    throw new InputError(message, { code: ErrorCode.raggedRow });
  });
}

const isNested = (value: unknown): value is ArrayLike<ArrayLike<unknown>> =>
  isList(value) && isList(value[0]);

/** Takes either form of a `Grid` or of `Layers`. */
export function toTable(grid: unknown, what: string): Table {
  if (isObject(grid) && "cells" in grid) return flatTable(grid, what);
  if (!Array.isArray(grid)) refuse(what, "a list of rows, or { rows, cols, cells }", grid);
  const layers = isNested(grid[0]) ? evenLists(grid, "layer", what) : undefined;
  const lines = evenLists(layers?.flatMap((layer) => Array.from(layer)) ?? grid, "row", what);
  const cols = lines[0]?.length ?? 0;
  checkArea(lines.length * cols, what);
  const cells = new Array<unknown>(lines.length * cols);
  lines.forEach((line, row) => {
    for (let col = 0; col < cols; col++) cells[row * cols + col] = line[col];
  });
  return { layers: layers?.length ?? 0, rows: lines.length / (layers?.length ?? 1), cols, cells };
}

/** Hands each cell to `take`, if it is a whole number from `low` to `high`. True counts as 1. */
export function eachCell(
  { cells, cols }: Table,
  what: string,
  [low, high]: readonly [number, number],
  take: (value: number, index: number) => void,
): void {
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    const value = isInteger(cell) || typeof cell === "boolean" ? Number(cell) : NaN;
    if (!Number.isInteger(value) || value < low || value > high) {
      const range = Number.isFinite(high) ? ` from ${low} to ${high}` : "";
      refuse(`cell ${Math.floor(i / cols)},${i % cols} of ${what}`, `a whole number${range}`, cell);
    }
    take(value, i);
  }
}
