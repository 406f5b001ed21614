import { Cell, DrawKind, ErrorCode } from "./abi.gen.js";
import { type BoardLike, setCell, toBoard, toSquare, withCells } from "./board.js";
import { InputError, LimitError } from "./errors.js";
import { checkOptions, toCap, toFlag } from "./input.js";
import { type DistanceMap, mapOf, unreachedMap } from "./map.js";
import { c, longsAt, type Pointer, read, readList, textAt, view, wordAt } from "./native.js";
import { type PieceLike, toPiece } from "./piece.js";
import { type Scope, scoped } from "./scope.js";
import { checkListed, type Ground, squareOf, toEnds } from "./squares.js";
import type {
  Ends,
  Integer,
  PictureOptions,
  Settings,
  Side,
  Square,
  SquareLike,
  SquaresLike,
} from "./types.js";
import { drawSvg } from "./words.js";
import { type Between, type Engine, SETTINGS, Workspace } from "./workspace.js";

export interface SearchSettings extends Settings {
  /** Each goal is an enemy piece: a blocker, until a move that may capture takes it. */
  capture?: boolean;
  /** A goal that is off the board or not free is left out, instead of being an error. */
  skipClosedGoals?: boolean;
}

export interface SearchOptions extends SearchSettings {
  side?: Side;
  /** More blockers. They are laid on a copy of the board. */
  block?: SquaresLike;
}

export interface Reached {
  square: Square;
  moves: number;
}

/** A route of any length: each run's steps are played `repeat` times over. */
export interface Runs {
  distance: Integer;
  from: Square;
  to: Square;
  runs: { steps: Square[]; repeat: Integer }[];
}

const ALL_SETTINGS = [...SETTINGS, "capture", "skipClosedGoals"] as const;

/** One piece on one board, for many questions. */
export class Search extends Workspace<Square> {
  /** @internal */
  protected readonly engine: Engine = {
    setMaxMoves: c.hop_search_set_max_moves,
    setMaxMemory: c.hop_search_set_max_memory,
    setProgress: c.hop_search_set_progress,
    distance: c.hop_find_distance,
    route: c.hop_find_route,
    count: c.hop_count_routes,
    eachRoute: c.hop_each_route,
  };
  /** @internal */
  protected readonly ground: Ground;
  readonly #piece: Pointer;
  #capture = 0;

  /** A `Piece` or a `Board` that is given may be disposed of at any time. */
  constructor(piece: PieceLike, board?: BoardLike, options: SearchOptions = {}) {
    super();
    checkOptions(options, [...ALL_SETTINGS, "side", "block"]);
    const { side, block, ...settings } = options;
    const parts = scoped((scope) => {
      const mover = toPiece(scope, piece, side);
      const bare = toBoard(scope, board);
      const ground = block === undefined ? bare : withCells(scope, bare, block, Cell.blocker);
      const open = (search: Pointer, error: Pointer) =>
        c.hop_search_new(mover.pointer, ground.pointer, search, error);
      this.own(scope.make(open, c.hop_search_free, mover, ground));
      return { piece: mover.pointer, board: ground.pointer };
    });
    this.#piece = parts.piece;
    this.ground = { board: parts.board };
    this.disposingIfThrown(() => this.configure(settings));
  }

  override configure(settings: SearchSettings): this {
    checkOptions(settings, ALL_SETTINGS);
    const { capture, skipClosedGoals, ...rest } = settings;
    const captures = toFlag(capture, "capture");
    const skips = toFlag(skipClosedGoals, "skipClosedGoals");
    super.configure(rest);
    const self = this.owned.pointer;
    if (capture !== undefined) {
      this.#capture = captures;
      c.hop_search_set_capture(self, captures);
    }
    if (skipClosedGoals !== undefined) c.hop_search_set_skip_closed_goals(self, skips);
    return this;
  }

  /** Changes one square of its board to a `Cell`, as `Board.setCell` does. */
  setCell(square: SquareLike, cell: number): void {
    this.ask((scope) => setCell(scope, this.ground.board, square, cell));
  }

  distances(from?: Ends): DistanceMap<Int32Array> {
    return this.ask((scope, self) => mapOf(this.#map(scope, self, from)));
  }

  /** The distance from every square to the nearest goal. */
  distancesTo(to?: Ends): DistanceMap<Int32Array> {
    return this.ask((scope, self) => {
      const goals = this.ends(scope, to, "goal");
      const map = scope.pointer((...rest) => c.hop_find_map_to(self, goals, ...rest));
      return map ? mapOf(map) : unreachedMap(this.ground.board);
    });
  }

  /** As `distances`, but it ends with the wave that holds the nearest goal, and needs no cap. */
  waves(from?: Ends, to?: Ends): DistanceMap<Int32Array> {
    return this.ask((scope, self) => mapOf(this.#waves(scope, self, from, to)));
  }

  /** How many squares lie at each distance, from 0. */
  histogram(from?: Ends): number[] {
    return this.ask((scope, self) => {
      const starts = this.ends(scope, from, "start");
      const found = scope.pointer((...rest) => c.hop_find_histogram(self, starts, ...rest));
      const { squares, count } = read("hop_histogram", found);
      return Array.from(longsAt(squares, count), Number);
    });
  }

  /** The start, and then the squares within `moves` of it, nearest first. It costs what it reaches. */
  within(from: SquareLike, moves: Integer): Reached[] {
    return this.ask((scope, self) => {
      const start = toSquare(scope, this.ground.board, from, "the start");
      const cap = toCap(moves, "the moves");
      const found = scope.pointer((...rest) => c.hop_find_range(self, start, cap, ...rest));
      const range = read("hop_range", found);
      checkListed(range.count);
      return readList("hop_reached", range).map((reached) => ({
        square: squareOf(reached.square),
        moves: Number(reached.moves),
      }));
    });
  }

  /**
   * A route read from the last answer, without a search: to `square` after `distances` or `within`,
   * and from it after `distancesTo`. Null if there is none.
   */
  readRoute(square: SquareLike): Square[] | null {
    return this.ask((scope, self) => {
      const end = toSquare(scope, this.ground.board, square);
      const route = scope.pointer((...rest) => c.hop_read_route(self, end, ...rest));
      return route ? this.squaresOf(scope, route) : null;
    });
  }

  /** A route to the goal or, failing that, to the square within reach that lies nearest to it. */
  approach(from: SquareLike, goal: SquareLike): Square[] {
    return this.ask((scope, self) => {
      const start = toSquare(scope, this.ground.board, from, "the start");
      const end = toSquare(scope, this.ground.board, goal, "the goal");
      const route = scope.pointer((...rest) => c.hop_find_approach(self, start, end, ...rest));
      return this.squaresOf(scope, route);
    });
  }

  /** The same route as `route` gives, in a form that stays short on a vast board. */
  runs(from?: Ends, to?: Ends): Runs | null {
    return this.askBetween(from, to, (scope, ...ends) => {
      const route = scope.pointer((...rest) => c.hop_find_route(...ends, ...rest));
      return route ? scope.report<Runs>((json) => c.report_route(json, route, 1)) : null;
    });
  }

  svg(from?: Ends, to?: Ends, options: PictureOptions = {}): string {
    return this.ask((scope, self) => {
      const look = this.look(scope, from, options);
      const isMap = look.kind === DrawKind.map;
      const hasGoal = !isMap || (to !== undefined && to !== null);
      const starts = () => this.ends(scope, from, "start");
      const goals = () => (hasGoal ? this.ends(scope, to, "goal") : scope.struct("hop_squares"));
      let map = 0;
      if (look.kind !== DrawKind.route) {
        // A goal to be captured stands in the way, which only a search toward it knows.
        const isWhole = isMap && !(hasGoal && this.#capture);
        const found = isWhole ? this.#map(scope, self, from) : this.#waves(scope, self, from, to);
        map = keptMap(scope, found);
      }
      const find = (route: Pointer, error: Pointer) =>
        c.hop_find_route(self, starts(), goals(), route, error);
      const scene = {
        ...look,
        board: this.ground.board,
        piece: this.#piece,
        from: read("hop_squares", starts()),
        to: read("hop_squares", goals()),
        capture: this.#capture,
        map,
        route: hasGoal ? scope.pointer(find) : 0,
      };
      return drawSvg(scope, scene, { ...options, language: this.language });
    });
  }

  /** @internal */
  protected ends(scope: Scope, given: Ends, what: "start" | "goal"): Pointer {
    const squares = toEnds(scope, this.ground, given, what);
    if (squares) return scope.struct("hop_squares", scope.list("hop_square", squares));
    const marked = scope.struct("hop_squares");
    (what === "start" ? c.hop_board_starts : c.hop_board_goals)(marked, this.ground.board);
    if (read("hop_squares", marked).count > 0) return marked;
    throw new InputError(`no ${what} is given, and the board marks none`);
  }

  /** @internal */
  protected squaresOf(scope: Scope, route: Pointer): Square[] {
    checkListed(read("hop_route", route).moves + 1n);
    return scope.report<{ route: Square[] }>((json) => c.report_route(json, route, 0)).route;
  }

  /** @internal */
  protected explain(scope: Scope, ...ends: Between) {
    const reason = scope.pointer((...rest) => c.hop_find_reason(...ends, ...rest));
    return {
      name: textAt(read("hop_reason", reason).name),
      said: scope.said((...rest) => c.hop_reason_text(reason, ...rest)),
    };
  }

  #map(scope: Scope, self: Pointer, from: Ends): Pointer {
    const starts = this.ends(scope, from, "start");
    return scope.pointer((...rest) => c.hop_find_map(self, starts, ...rest));
  }

  /** There is a map even if there is no route, unless it would be too large. */
  #waves(scope: Scope, self: Pointer, from: Ends, to: Ends): Pointer {
    const ends = [this.ends(scope, from, "start"), this.ends(scope, to, "goal")] as const;
    const result = scope.allocate(Uint32Array.BYTES_PER_ELEMENT);
    scope.call((_, error) => c.hop_find_waves(self, ...ends, result, error));
    if (wordAt(result)) return wordAt(result);
    const message = "there is no route, and the squares within reach may be too many for a map";
    throw new LimitError(message, { code: ErrorCode.boardLimit });
  }
}

/** A copy of a hop_map that outlasts the search's next question. */
function keptMap(scope: Scope, map: Pointer): Pointer {
  const fields = read("hop_map", map);
  const area = Number(fields.rows * fields.cols);
  const distances = scope.bytes(new Int32Array(view().buffer, fields.distances, area).slice());
  return scope.struct("hop_map", { ...fields, distances });
}
