import { DrawKind, HOP_UNLIMITED, RuleFlag, type Structs } from "./abi.gen.js";
import { type BoardLike, toBoard, toSquare } from "./board.js";
import { InputError } from "./errors.js";
import { Handle, type Owned } from "./handle.js";
import {
  checkOptions,
  fromCap,
  isBlack,
  isList,
  isObject,
  refuse,
  toCap,
  toFlag,
  toLong,
} from "./input.js";
import { c, type Pointer, read, readList, wordAt } from "./native.js";
import { type Scope, scoped } from "./scope.js";
import { checkListed, squareOf } from "./squares.js";
import type { Integer, Said, Side, Square, SquareLike } from "./types.js";
import { drawSvg } from "./words.js";

/** One way to move: up to `range` equal steps. Forward is a negative row. */
export interface Rule {
  readonly step: readonly [row: number, col: number];
  /** 1, the default, for a leap; Infinity for a ride without end. */
  readonly range?: Integer;
  /** `RuleFlag` values. */
  readonly flags?: number;
}

/** A name, Betza notation or a step list as text; or a list of `[row, col]` leaps and of rules. */
export type PieceLike = Piece | string | readonly (readonly number[] | Rule)[];

export interface Move {
  to: Square;
  /** The squares on the way on which a blocker would matter; a bent move's whole path. */
  passed: Square[];
}

export interface MoveOptions {
  board?: BoardLike;
  /** Gives instead each square on which the piece could take an enemy. */
  capture?: boolean;
  /** Of one move. A rider, or a piece that bends, needs it on a vast board. */
  maxSteps?: Integer;
}

export interface CatalogueEntry {
  name: string;
  betza: string;
  group: string;
  aliases: string[];
}

const LONGEST_RIDE = 2 ** 16;
const ALL_FLAGS = Object.values<number>(RuleFlag).reduce((all, flag) => all | flag);

function toRule(given: unknown): Structs["hop_rule"] {
  const {
    step,
    range = 1,
    flags = 0,
  } = isObject(given) && !isList(given) ? given : { step: given };
  if (!isList(step) || step.length !== 2) refuse("a step", "[row, col]", step);
  if (flags !== (Number(flags) & ALL_FLAGS)) refuse("flags", "made of RuleFlag values", flags);
  return {
    step: {
      row: toLong(step[0], "the row of a step"),
      col: toLong(step[1], "the column of a step"),
    },
    range: toCap(range, "a range"),
    flags: Number(flags),
  };
}

function toWhite(scope: Scope, piece: unknown): Owned {
  if (piece instanceof Piece) return scope.hold(piece.owned);
  if (typeof piece === "string") {
    const text = scope.text(piece, "the piece");
    return scope.make((...rest) => c.hop_piece_parse(text, ...rest), c.hop_piece_free);
  }
  if (!Array.isArray(piece)) refuse("the piece", "text, a list of steps or a Piece", piece);
  const { at, count } = scope.list("hop_rule", Array.from(piece, toRule));
  return scope.make((...rest) => c.hop_piece_from_rules(at, count, ...rest), c.hop_piece_free);
}

/** @internal */
export function toPiece(scope: Scope, piece: unknown, side?: Side): Owned {
  const white = toWhite(scope, piece);
  if (!isBlack(side)) return white;
  return scope.make((...rest) => c.hop_piece_turned(white.pointer, ...rest), c.hop_piece_free);
}

function rulesOf(scope: Scope, piece: Pointer): Required<Rule>[] {
  const counted = scope.allocate(Uint32Array.BYTES_PER_ELEMENT);
  const at = c.hop_piece_rules(piece, counted);
  return readList("hop_rule", { at, count: wordAt(counted) }).map(({ step, range, flags }) => ({
    step: [Number(step.row), Number(step.col)],
    range: fromCap(range),
    flags,
  }));
}

/** A piece that is read once, for many questions. It never changes. */
export class Piece extends Handle {
  /** The catalogue name that it was asked for by. */
  readonly name: string | null;
  /** Notation that reads back as this piece, however it was made. */
  readonly betza: string;
  /** Whether some move is no repeated step. Then it has no `rules`; ask for its `moves`. */
  readonly bends: boolean;
  /** In the order that breaks ties between routes. */
  readonly rules: readonly Required<Rule>[];
  /** What the user should be told about how the text was read. */
  readonly notes: readonly Said[];

  constructor(piece: PieceLike, options: { side?: Side } = {}) {
    super();
    checkOptions(options, ["side"]);
    const facts = scoped((scope) => {
      this.own(toPiece(scope, piece, options.side));
      const { pointer } = this.owned;
      const bends = !!c.hop_piece_bends(pointer);
      return {
        ...scope.report<Pick<Piece, "name" | "betza">>((json) => c.report_piece(json, pointer)),
        bends,
        rules: bends ? [] : rulesOf(scope, pointer),
        notes: scope.notes((i) => c.hop_piece_note_at(pointer, i)),
      };
    });
    this.name = facts.name;
    this.betza = facts.betza;
    this.bends = facts.bends;
    this.rules = facts.rules;
    this.notes = facts.notes;
  }

  /** Each move from a square, by rule and then nearest first. Two may end on one square. */
  moves(from: SquareLike, options: MoveOptions = {}): Move[] {
    checkOptions(options, ["board", "capture", "maxSteps"]);
    return scoped((scope) => {
      const piece = scope.hold(this.owned).pointer;
      const board = toBoard(scope, options.board).pointer;
      const most = toCap(options.maxSteps, "maxSteps");
      const isVast = [c.hop_board_rows(board), c.hop_board_cols(board)].some(
        (side) => side > LONGEST_RIDE,
      );
      const rides = this.bends || this.rules.some(({ range }) => range > LONGEST_RIDE);
      if (most === HOP_UNLIMITED && isVast && rides) {
        throw new InputError("on so large a board, this piece's moves need maxSteps");
      }
      const moves: Move[] = [];
      let listed = 0;
      const passed = scope.struct("hop_square");
      const visit = scope.visitor((move) => {
        const { to, passed_count } = read("hop_move", move);
        listed += 1 + Number(passed_count);
        checkListed(listed);
        const path = Array.from({ length: Number(passed_count) }, (_, i) => {
          c.hop_move_passed(passed, move, BigInt(i));
          return squareOf(read("hop_square", passed));
        });
        moves.push({ to: squareOf(to), passed: path });
        return true;
      });
      const start = toSquare(scope, board, from, "the start");
      const capture = toFlag(options.capture, "capture");
      scope.call((_, error) =>
        c.hop_each_move(piece, board, start, capture, most, visit, 0, error),
      );
      return moves;
    });
  }

  /** A diagram of its moves. */
  svg(options: { language?: string; title?: string; caption?: string } = {}): string {
    checkOptions(options, ["language", "title", "caption"]);
    const piece = this.owned.pointer;
    return scoped((scope) => drawSvg(scope, { kind: DrawKind.piece, piece }, options));
  }
}

/** The named pieces, group by group. */
export function catalogue(): CatalogueEntry[] {
  return scoped((scope) => scope.report<{ pieces: CatalogueEntry[] }>(c.report_catalogue).pieces);
}
