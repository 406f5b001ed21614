// The page's questions and answers. They are plain data, so that they can cross to a worker.
import type { Language, Said } from "hoppath/core";

export { type CatalogueEntry, Cell, ErrorCode, RuleFlag, type Said } from "hoppath/core";

export const MAX_SIDE = 512;

export interface Square {
  readonly row: number;
  readonly col: number;
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export interface Board extends Size {
  /** A `Cell` for each square, in reading order. Never changed: an edit makes a copy. */
  readonly cells: Uint8Array;
}

export interface Rule extends Square {
  /** 1 for a leap, Infinity for no limit. */
  readonly range: number;
  readonly flags: number;
}

export interface Piece {
  /** Empty unless it was asked for by name. */
  readonly name: string;
  readonly betza: string;
  readonly notes: readonly Said[];
  /** No rules describe a piece that bends, so it has none. */
  readonly bends: boolean;
  readonly rules: readonly Rule[];
}

export interface ReadBoard extends Board {
  readonly from: readonly Square[];
  readonly to: readonly Square[];
  readonly notes: readonly Said[];
}

export interface Question {
  readonly piece: string;
  readonly board: Board;
  readonly from: readonly Square[];
  readonly to: readonly Square[];
  readonly capture: boolean;
  readonly maxMoves: number | null;
}

export interface PictureOptions {
  readonly algebraic: boolean;
  readonly heat: boolean;
  readonly title: string;
  readonly caption: string;
  readonly language: Language;
}

export interface Reason {
  readonly name: string;
  readonly said: Said;
}

/** It has either a route or a reason. */
export interface Solution {
  /** Each square as its place in reading order. */
  readonly route?: Int32Array;
  readonly reason?: Reason;
  readonly distances: Int32Array;
  readonly farthest: number;
  /** Only where counting is quick. */
  readonly count?: Outcome<Replies["count"]>;
}

export interface Replies {
  solve: Solution;
  count: { readonly count: string };
  draw: { readonly svg: string };
}

export type Task = keyof Replies;

export interface LibraryError {
  readonly code: number;
  readonly line: number;
  readonly column: number;
  readonly square: Square;
  /** Absent if the library had no part in it, as when a worker fails. */
  readonly said?: Said;
}

export type Outcome<T> = (T & { readonly error?: undefined }) | { readonly error: LibraryError };
