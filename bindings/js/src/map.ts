import { HOP_NOT_REACHED, Limit } from "./abi.gen.js";
import { fromLong, isList, refuse, toLong } from "./input.js";
import { c, longsAt, type Pointer, read, view } from "./native.js";
import { squareOf } from "./squares.js";
import type { Integer, Square } from "./types.js";

/** Costs come in the first of these that holds the greatest exactly. */
export type Distances = Int32Array | Float64Array | BigInt64Array;

/** A distance for each square. It is plain data in its own memory, with nothing to dispose of. */
export class DistanceMap<T extends Distances = Distances> {
  constructor(
    /** Layer by layer and row by row; -1 where not reached. */
    readonly distances: T,
    /** 0 for a flat board. */
    readonly layers: number,
    readonly rows: number,
    readonly cols: number,
    /** The top left square. It is [0, 0] unless the board is too large to be covered. */
    readonly origin: Square,
    /** The greatest of the distances. */
    readonly farthest: Integer,
  ) {}

  /** The distance of `[row, col]` or `[layer, row, col]`, or null if it was not reached. */
  at(square: ArrayLike<Integer>): Integer | null {
    const sides = [...(this.layers ? [this.layers] : []), this.rows, this.cols];
    const origin = this.layers ? [0, ...this.origin] : this.origin;
    if (!isList(square) || square.length !== sides.length) {
      refuse("the square", this.layers ? "[layer, row, col]" : "[row, col]", square);
    }
    let index = 0;
    for (const [axis, side] of sides.entries()) {
      const along = toLong(square[axis], "a coordinate") - BigInt(origin[axis] ?? 0);
      if (along < 0 || along >= side) return null;
      index = index * side + Number(along);
    }
    const found = this.distances[index] ?? HOP_NOT_REACHED;
    return found < 0 ? null : fromLong(BigInt(found));
  }

  /** A plain array for each row, through all the layers. */
  toRows(): Integer[][] {
    const { distances, cols } = this;
    return Array.from({ length: distances.length / cols }, (_, row) =>
      Array.from<Integer, Integer>(distances.subarray(row * cols, (row + 1) * cols), (found) =>
        typeof found === "bigint" ? fromLong(found) : found,
      ),
    );
  }
}

/** @internal */
export function mapOf(map: Pointer): DistanceMap<Int32Array> {
  const { origin, distances, farthest, ...size } = read("hop_map", map);
  const [rows, cols] = [Number(size.rows), Number(size.cols)];
  const copy = new Int32Array(view().buffer, distances, rows * cols).slice();
  return new DistanceMap(copy, 0, rows, cols, squareOf(origin), Number(farthest));
}

/**
 * A map on which nothing is reached. It has no squares if the board is too large to be covered.
 * @internal
 */
export function unreachedMap(board: Pointer): DistanceMap<Int32Array> {
  let [rows, cols] = [Number(c.hop_board_rows(board)), Number(c.hop_board_cols(board))];
  if (rows * cols > Limit.table) [rows, cols] = [0, 0];
  const distances = new Int32Array(rows * cols).fill(HOP_NOT_REACHED);
  return new DistanceMap(distances, 0, rows, cols, [0, 0], 0);
}

function narrowed(costs: BigInt64Array, farthest: bigint): Distances {
  if (farthest > Number.MAX_SAFE_INTEGER) return costs;
  if (farthest >= 2 ** 31) return Float64Array.from(costs, Number);
  const halves = new Int32Array(costs.buffer);
  return new Int32Array(costs.length).map((_, i) => halves[2 * i] ?? 0);
}

/** @internal */
export function costMapOf(map: Pointer, layers: bigint): DistanceMap {
  const { origin, costs, farthest, ...size } = read("hop_cost_map", map);
  const [rows, cols] = [Number(size.rows), Number(size.cols)];
  const copy = narrowed(longsAt(costs, Number(size.layers) * rows * cols), farthest);
  return new DistanceMap(copy, Number(layers), rows, cols, squareOf(origin), fromLong(farthest));
}
