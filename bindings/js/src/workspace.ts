// The questions that a Search and a Puzzle answer alike.
import { DrawKind, ErrorCode, SquareStyle } from "./abi.gen.js";
import { InputError } from "./errors.js";
import { Handle } from "./handle.js";
import { checkOptions, fromLong, refuse, toCap, toFlag } from "./input.js";
import type { DistanceMap } from "./map.js";
import { longAt, type Pointer, read, textAt } from "./native.js";
import { type Scope, scoped } from "./scope.js";
import { checkListed, type Ground, isAlgebraic } from "./squares.js";
import type { Ends, Integer, PictureOptions, Place, Reason, Said, Settings } from "./types.js";
import { toLanguage } from "./words.js";

type Question = (self: Pointer, from: Pointer, to: Pointer, ...rest: [Pointer, Pointer]) => number;

/**
 * The C functions that a hop_search and a hop_solver each have.
 * @internal
 */
export interface Engine {
  setMaxMoves(self: Pointer, moves: bigint): void;
  setMaxMemory(self: Pointer, bytes: number): void;
  setProgress(self: Pointer, progress: Pointer, context: Pointer): void;
  distance: Question;
  route: Question;
  count: Question;
  eachRoute(
    self: Pointer,
    from: Pointer,
    to: Pointer,
    ...rest: [Pointer, Pointer, Pointer]
  ): number;
}

/** @internal */
export const SETTINGS = ["maxMoves", "maxMemory", "progress", "language"] as const;

/** @internal */
export const PICTURE_OPTIONS = ["kind", "algebraic", "title", "caption"] as const;

/** @internal */
export const SIZE_MAX = 2 ** 32 - 1;

/** It keeps its memory from one question to the next. `P` is its kind of square. */
export abstract class Workspace<P extends Place> extends Handle {
  #progress: Settings["progress"];
  /** @internal */
  protected language = toLanguage();
  /** @internal */
  protected abstract readonly engine: Engine;
  /** @internal */
  protected abstract readonly ground: Ground;

  /** Changes the settings that are given, for the questions that follow. */
  configure(settings: Settings): this {
    checkOptions(settings, SETTINGS);
    const { maxMoves, maxMemory, progress = this.#progress, language = this.language } = settings;
    const moves = toCap(maxMoves, "maxMoves");
    const bytes = Math.min(Number(toCap(maxMemory, "maxMemory")), SIZE_MAX);
    if (progress !== undefined && progress !== null && typeof progress !== "function") {
      refuse("progress", "a function", progress);
    }
    this.ask((_, self) => {
      this.language = toLanguage(language);
      this.#progress = progress;
      if (maxMoves !== undefined) this.engine.setMaxMoves(self, moves);
      if (maxMemory !== undefined) this.engine.setMaxMemory(self, bytes);
    });
    return this;
  }

  /** The fewest moves, or under rules the least cost; null if there is no route. */
  distance(from?: Ends, to?: Ends): Integer | null {
    return this.askBetween(from, to, (scope, ...ends) => {
      const result = scope.call((...rest) => this.engine.distance(...ends, ...rest));
      return result === null ? null : fromLong(longAt(result));
    });
  }

  /** The squares of a shortest route, from its start, or null. It is the same on every machine. */
  route(from?: Ends, to?: Ends): P[] | null {
    return this.askBetween(from, to, (scope, ...ends) => {
      const route = scope.pointer((...rest) => this.engine.route(...ends, ...rest));
      return route ? this.squaresOf(scope, route) : null;
    });
  }

  /** How many shortest routes there are. */
  count(from?: Ends, to?: Ends): bigint {
    return this.askBetween(from, to, (scope, ...ends) => {
      const count = scope.pointer((...rest) => this.engine.count(...ends, ...rest));
      return count ? BigInt(textAt(read("hop_count", count).digits)) : 0n;
    });
  }

  /** All the shortest routes, or the first `limit`. */
  routes(from?: Ends, to?: Ends, limit?: Integer): P[][] {
    const most = toCap(limit, "the limit");
    const routes: P[][] = [];
    let listed = 0;
    this.askBetween(from, to, (scope, ...ends) => {
      const visit = scope.visitor((route) => {
        if (routes.length >= most) return false;
        const squares = scoped((inner) => this.squaresOf(inner, route));
        listed += squares.length;
        checkListed(listed);
        return routes.push(squares) < most;
      });
      scope.call((_, error) => this.engine.eachRoute(...ends, visit, 0, error));
    });
    return routes;
  }

  /** Why there is no route, or null if there is one. */
  reason(from?: Ends, to?: Ends): Reason | null {
    try {
      const { name, said } = this.askBetween(from, to, (...args) => this.explain(...args));
      return { name, message: said[this.language], said };
    } catch (error) {
      if (error instanceof InputError && error.code === ErrorCode.reachable) return null;
      throw error;
    }
  }

  /** The distance to every square. On the plane it needs `maxMoves`. */
  abstract distances(from?: Ends): DistanceMap;

  /** A picture of the answer. A map needs no goal. */
  abstract svg(from?: Ends, to?: Ends, options?: PictureOptions): string;

  /**
   * A hop_squares or hop_places of the starts or the goals.
   * @internal
   */
  protected abstract ends(scope: Scope, given: Ends, what: "start" | "goal"): Pointer;

  /** @internal */
  protected abstract squaresOf(scope: Scope, route: Pointer): P[];

  /** @internal */
  protected abstract explain(scope: Scope, ...ends: Between): { name: string; said: Said };

  /** @internal */
  protected ask<T>(work: (scope: Scope, self: Pointer) => T): T {
    return scoped((scope) => {
      const self = scope.hold(this.owned).pointer;
      this.engine.setProgress(self, scope.listener(this.#progress), 0);
      return work(scope, self);
    });
  }

  /** @internal */
  protected askBetween<T>(from: Ends, to: Ends, work: (scope: Scope, ...ends: Between) => T): T {
    return this.ask((scope, self) =>
      work(scope, self, this.ends(scope, from, "start"), this.ends(scope, to, "goal")),
    );
  }

  /**
   * The fields of a draw_scene that the options choose.
   * @internal
   */
  protected look(scope: Scope, from: Ends, options: PictureOptions) {
    checkOptions(options, PICTURE_OPTIONS);
    const { kind = "route", algebraic = isAlgebraic(scope, this.ground, from) } = options;
    if (!["route", "map", "waves"].includes(kind)) refuse("kind", "route, map or waves", kind);
    const style = toFlag(algebraic, "algebraic") ? SquareStyle.algebraic : SquareStyle.fromZero;
    return { kind: DrawKind[kind], style };
  }
}

/** @internal */
export type Between = [self: Pointer, from: Pointer, to: Pointer];
