// The paths of a piece that bends, as lines over the small grid of its steps.
import { Piece, type Side } from "hoppath/core";
import { attempt, squareOf, using } from "../engine/library";
import type { Square } from "../engine/types";

const SVG = "http://www.w3.org/2000/svg";

/** Each move that stays within `radius`, as steps from where the piece stands. */
export function bentPaths(piece: string, side: Side, radius: number): Square[][] {
  const found = attempt(() =>
    using(new Piece(piece, { side }), (bent) => ({
      moves: bent.moves([radius, radius], { board: 2 * radius + 1 }),
    })),
  );
  return (found.error ? [] : found.moves).map(({ passed, to }) =>
    [...passed, to].map(squareOf).map(({ row, col }) => ({ row: row - radius, col: col - radius })),
  );
}

export function drawPaths(paths: readonly Square[][], radius: number): SVGElement {
  const picture = document.createElementNS(SVG, "svg");
  const [corner, side] = [-radius - 0.5, 2 * radius + 1];
  picture.setAttribute("viewBox", `${corner} ${corner} ${side} ${side}`);
  picture.ariaHidden = "true";
  const line = picture.appendChild(document.createElementNS(SVG, "path"));
  const points = (path: Square[]) => path.map(({ row, col }) => `L${col} ${row}`).join("");
  line.setAttribute("d", paths.map((path) => `M0 0${points(path)}`).join(""));
  return picture;
}
