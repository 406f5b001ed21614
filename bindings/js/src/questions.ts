// One question each: these make what they need, and free it before they return.
import type { BoardLike } from "./board.js";
import { toOptions } from "./input.js";
import type { DistanceMap } from "./map.js";
import type { PieceLike } from "./piece.js";
import { Puzzle, type PuzzleOptions, type Stop } from "./puzzle.js";
import { Search, type SearchOptions } from "./search.js";
import type { Ends, Integer, PictureOptions, Place, Reason, Square } from "./types.js";

/** Those of a question about a piece alone. */
export interface PlainOptions extends SearchOptions {
  /** The default is 8 x 8. */
  board?: BoardLike;
}

/** With `rules`, `costs` or `values`, a `Puzzle` answers, and otherwise a `Search`. */
export interface Options extends PlainOptions, Omit<PuzzleOptions, "piece"> {
  rules?: string;
}

/** Null leaves the moves to the rules. */
export type Mover = PieceLike | null;

function openPuzzle(piece: Mover, options: Options): Puzzle {
  const { rules = "", capture, skipClosedGoals, ...rest } = toOptions(options);
  // What is asked for and cannot be done is passed on, to be refused.
  const asked = { capture: capture || undefined, skipClosedGoals: skipClosedGoals || undefined };
  return new Puzzle(rules, { ...rest, ...asked, piece });
}

function open(piece: Mover, options: Options): Search | Puzzle {
  const { rules, costs, values, board, ...rest } = toOptions(options);
  const isPlain = [rules, costs, values].every((part) => part === undefined);
  return isPlain ? new Search(piece as PieceLike, board, rest) : openPuzzle(piece, options);
}

function once<W extends Search | Puzzle, T>(workspace: W, ask: (workspace: W) => T): T {
  try {
    return ask(workspace);
  } finally {
    workspace.dispose();
  }
}

/** `once`, for a question that needs a start and a goal. */
function between<W extends Search | Puzzle, T>(
  workspace: W,
  from: Ends,
  to: Ends,
  ask: (workspace: W) => T,
): T {
  return once(workspace, (asked) => {
    if (asked instanceof Puzzle) {
      asked.checkHas(from, "start");
      asked.checkHas(to, "goal");
    }
    return ask(asked);
  });
}

/** The fewest moves, or under rules the least cost; null if there is no route. */
export function distance(piece: Mover, from?: Ends, to?: Ends, options: Options = {}) {
  return between(open(piece, options), from, to, (asked): Integer | null =>
    asked.distance(from, to),
  );
}

/** The squares of a shortest route, from its start; null if there is none. */
export function route(
  piece: Mover,
  from?: Ends,
  to?: Ends,
  options?: PlainOptions,
): Square[] | null;
export function route(piece: Mover, from?: Ends, to?: Ends, options?: Options): Place[] | null;
export function route(piece: Mover, from?: Ends, to?: Ends, options: Options = {}) {
  return between(open(piece, options), from, to, (asked): Place[] | null => asked.route(from, to));
}

/** How many shortest routes there are. */
export function count(piece: Mover, from?: Ends, to?: Ends, options: Options = {}): bigint {
  return between(open(piece, options), from, to, (asked) => asked.count(from, to));
}

/** All the shortest routes, or the first `limit`. */
export function routes(
  piece: Mover,
  from?: Ends,
  to?: Ends,
  options: Options & { limit?: Integer } = {},
): Place[][] {
  const { limit, ...rest } = toOptions(options);
  return between(open(piece, rest), from, to, (asked): Place[][] => asked.routes(from, to, limit));
}

/** The distance to every square. On the plane it needs `maxMoves`. */
export function distances(piece: Mover, from?: Ends, options: Options = {}): DistanceMap {
  return once(open(piece, options), (asked): DistanceMap => {
    if (asked instanceof Puzzle) asked.checkHas(from, "start");
    return asked.distances(from);
  });
}

/** The distance from every square to the nearest goal. */
export function distancesTo(piece: PieceLike, to?: Ends, options: PlainOptions = {}) {
  const { board, ...rest } = toOptions(options);
  return once(new Search(piece, board, rest), (asked) => asked.distancesTo(to));
}

/** Why there is no route, or null if there is one. */
export function reason(piece: Mover, from?: Ends, to?: Ends, options: Options = {}): Reason | null {
  return between(open(piece, options), from, to, (asked) => asked.reason(from, to));
}

/** A cheapest route with the state at each stop; null if there is none. */
export function course(piece: Mover, from?: Ends, to?: Ends, options: Options = {}): Stop[] | null {
  return between(openPuzzle(piece, options), from, to, (asked) => asked.course(from, to));
}

/** A picture of the answer. */
export function svg(piece: Mover, from?: Ends, to?: Ends, options: Options & PictureOptions = {}) {
  const { kind, algebraic, title, caption, ...rest } = toOptions(options);
  const picture = { kind, algebraic, title, caption };
  return once(open(piece, rest), (asked): string => asked.svg(from, to, picture));
}
