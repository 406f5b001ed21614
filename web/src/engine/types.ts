// What crosses the bridge. The numbers are those of include/hoppath.h.

export const MAX_SIDE = 512;

export const Cell = { free: 0, blocker: 1, gap: 2, occupied: 3 } as const;
export const RuleFlag = { moveOnly: 1, captureOnly: 2, lame: 4, cannon: 8, grasshopper: 16 };

export const Proof = {
  noMoves: 1,
  multiple: 2,
  constant: 3,
  oneWay: 4,
  startStuck: 5,
  goalCutOff: 6,
  noHurdle: 7,
};
export const ErrorCode = {
  argument: 100,
  unknownPiece: 101,
  ambiguousPiece: 102,
  notation: 103,
  unsupportedNotation: 104,
  step: 105,
  squareSyntax: 106,
  offBoard: 107,
  startNotFree: 108,
  goalBlocked: 109,
  goalInGap: 110,
  boardSize: 111,
  encoding: 112,
  noGrid: 113,
  unknownCell: 114,
  raggedRow: 115,
  header: 116,
  fen: 117,
  memory: 200,
  boardLimit: 201,
  pieceLimit: 202,
  textLimit: 203,
};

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
  /** 1 for a leap, 0 for no limit. */
  readonly range: number;
  readonly flags: number;
}

export interface Piece {
  /** Empty unless it was asked for by name. */
  readonly name: string;
  readonly betza: string;
  readonly note: string;
  readonly rules: readonly Rule[];
}

export interface CatalogueEntry {
  readonly name: string;
  readonly betza: string;
  readonly group: string;
}

export interface ReadBoard extends Board {
  readonly from: readonly Square[];
  readonly to: readonly Square[];
  readonly note: string;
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
}

export interface Reason {
  readonly name: "unknown" | "max-moves" | "piece" | "edges" | "blockers";
  readonly message: string;
  readonly proof: number;
  readonly rowWeight: number;
  readonly colWeight: number;
  readonly modulus: number;
  readonly moves: number;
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
  count: { readonly digits: string };
  draw: { readonly parts: Uint8Array<ArrayBuffer>[] };
}

export type Task = keyof Replies;

export interface LibraryError {
  readonly code: number;
  readonly line: number;
  readonly column: number;
  readonly square: Square;
  readonly subject: string;
  readonly suggestion: string;
  readonly message: string;
}

export type Outcome<T> = (T & { readonly error?: undefined }) | { readonly error: LibraryError };
