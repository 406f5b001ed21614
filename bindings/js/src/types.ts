import type { languages } from "./abi.gen.js";

/** Either is taken. A result is a number if that is exact, and a BigInt from 2^53 on. */
export type Integer = number | bigint;

/** Rows count down from the top and columns to the right, both from 0. */
export type Square = [row: Integer, col: Integer];

/** Under rules, a board may have layers. */
export type Place = Square | [layer: Integer, row: Integer, col: Integer];

/** `[row, col]`, `[layer, row, col]`, the same by name, or text such as "e4" or "3,4". */
export type SquareLike =
  | string
  | ArrayLike<Integer>
  | { readonly layer?: Integer; readonly row: Integer; readonly col: Integer };

/** One square or several, of which the nearest counts. In text, "/" parts them. */
export type SquaresLike = SquareLike | readonly SquareLike[];

/** Starts or goals. Without them, those that the board marks S and G, or the rules name, count. */
export type Ends = SquaresLike | null | undefined;

type Row = ArrayLike<Integer | boolean>;

/** Rows of whole numbers: nested, or one after another in `cells`. Any typed array will do. */
export type Grid =
  readonly Row[] | { readonly rows: number; readonly cols: number; readonly cells: Row };

/** A grid, or one for each layer. */
export type Layers =
  | Grid
  | readonly (readonly Row[])[]
  | { readonly layers: number; readonly rows: number; readonly cols: number; readonly cells: Row };

export type Language = (typeof languages)[number];

/** A sentence in each language. */
export type Said = Readonly<Record<Language, string>>;

/** Black's steps are White's, turned half a circle. */
export type Side = "white" | "black";

/** Why there is no route. */
export interface Reason {
  /** For programs: "piece", "edges", "blockers", "max-moves", "unknown", or one that rules add. */
  name: string;
  /** In the language of the settings. */
  message: string;
  said: Said;
}

export interface Settings {
  /** Squares farther than this count as unreachable. Under rules, it caps the cost. */
  maxMoves?: Integer | null;
  /** In bytes. A question that would take more throws a LimitError. */
  maxMemory?: Integer | null;
  /** Called during long work; `total` is an upper bound, or 0. Return false to cancel. */
  progress?: ((done: number, total: number) => unknown) | null;
  /** Of reasons and pictures: a code or a tag such as "ko-KR". An unknown one gives English. */
  language?: string;
}

export interface PictureOptions {
  /** The route, which is the default; a heat map; or the board after each wave. */
  kind?: "route" | "map" | "waves";
  /** Names squares like e4. The default is to do so if the start was. */
  algebraic?: boolean;
  title?: string;
  caption?: string;
}
