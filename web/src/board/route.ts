// The lines of a route: each move along its path, off one edge and in at the other, or as a dashed
// arc where it is no walk at all.
import type { Leg, Size, Square } from "../engine/types";
import { sameSquare } from "../state/state";
import type { Point, Viewport } from "./viewport";

export interface Trail {
  readonly squares: readonly Square[];
  /** For each square, the move that led to it, where more is known than its ends. */
  readonly legs: readonly Leg[];
  /** The layer in view. */
  readonly layer: number;
}

/** `gap` is how far short of its square an arrow stops. */
interface Arrowhead {
  readonly gap: number;
  readonly barb: number;
}

const ARC_POINTS = 12;
const ARC_HEIGHT = 0.18;

const plus = (a: Square, b: Square, times = 1): Square => ({
  row: a.row + times * b.row,
  col: a.col + times * b.col,
});

/** The squares of a move as they would lie if the board went on, and did not wrap. */
function unwrapped(size: Size, from: Square, to: Square, { passed, shift, via }: Leg): Square[] {
  const end = shift ? plus(from, shift) : to;
  const wraps = !sameSquare(end, via ?? to);
  const nearest = (value: number, to: number, side: number) =>
    wraps ? value + side * Math.round((to - value) / side) : value;
  let last = from;
  const between = passed.map(({ row, col }) => {
    last = { row: nearest(row, last.row, size.rows), col: nearest(col, last.col, size.cols) };
    return last;
  });
  return [from, ...between, end];
}

function arc(from: Square, to: Square): Square[] {
  const along = plus(to, from, -1);
  const across = { row: -along.col, col: along.row };
  return Array.from({ length: ARC_POINTS + 1 }, (_, i) => {
    const share = i / ARC_POINTS;
    return plus(plus(from, along, share), across, 4 * ARC_HEIGHT * share * (1 - share));
  });
}

function addLine(path: Path2D, points: Point[], head?: Arrowhead): void {
  const end = points.at(-1);
  if (!end) return;
  const line = points.slice();
  const isNear = ({ x, y }: Point) => head && Math.hypot(x - end.x, y - end.y) <= head.gap;
  while (isNear(line.at(-1) ?? end) && line.length) line.pop();
  for (const [i, { x, y }] of line.entries()) path[i ? "lineTo" : "moveTo"](x, y);
  const last = line.at(-1);
  if (!head || !last) return;
  const angle = Math.atan2(last.y - end.y, last.x - end.x);
  const tip = { x: end.x + head.gap * Math.cos(angle), y: end.y + head.gap * Math.sin(angle) };
  path.lineTo(tip.x, tip.y);
  for (const turn of [angle - 0.5, angle + 0.5]) {
    path.moveTo(tip.x + head.barb * Math.cos(turn), tip.y + head.barb * Math.sin(turn));
    path.lineTo(tip.x, tip.y);
  }
}

/** A move to or from another layer is dashed too, and one wholly on other layers is left out. */
export function traceRoute(view: Viewport, { squares, legs, layer }: Trail, head?: Arrowhead) {
  const [solid, dashed] = [new Path2D(), new Path2D()];
  const add = (path: Path2D, line: Square[], tip?: Arrowhead) =>
    addLine(
      path,
      line.map((square) => view.centreOf(square)),
      tip,
    );
  squares.forEach((to, move) => {
    const from = squares[move - 1];
    const leg = legs[move] ?? { passed: [] };
    const inView = [from, to].filter((square) => (square?.layer ?? 0) === layer).length;
    if (!from || !inView) return;
    const via = leg.via ?? to;
    const isLinked = !sameSquare(via, to);
    if (isLinked) add(dashed, arc(via, to), head);
    const tip = isLinked ? undefined : head;
    if (leg.by === "portal" || leg.by === "leap") {
      add(dashed, arc(from, via), tip);
      return;
    }
    const path = inView === 2 ? solid : dashed;
    const line = unwrapped(view.board, from, to, leg);
    const wrap = plus(via, line.at(-1) ?? via, -1);
    if (wrap.row || wrap.col) add(path, line);
    add(
      path,
      line.map((square) => plus(square, wrap)),
      tip,
    );
  });
  return { solid, dashed };
}
