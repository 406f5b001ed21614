// The colour of every square, as an image with a pixel for each. Scaling that up is what keeps
// the largest board quick to draw.
import { type Board, Cell, type Solution } from "../engine/types";
import { faded, HEAT_LEVELS, type Palette, pixelOf } from "./palette";

export interface Shading {
  readonly board: Board;
  /** Given if its distances are to be shown. */
  readonly solution?: Pick<Solution, "distances" | "farthest">;
  /** The last wave to show; earlier ones are faded. */
  readonly wave: number | null;
  /** Whether the squares are large enough for a checker pattern and for marks. */
  readonly detailed: boolean;
  readonly palette: Palette;
}

/** The distance to show on a square, or -1. */
export function shownDistance({ solution, wave }: Shading, index: number): number {
  const distance = solution?.distances[index] ?? -1;
  return wave !== null && distance > wave ? -1 : distance;
}

export class SquareImage {
  readonly canvas = document.createElement("canvas");
  pixels = new Uint32Array();
  private image?: ImageData;

  shade(shading: Shading): void {
    const { board, solution, wave, detailed, palette } = shading;
    const { rows, cols, cells } = board;
    if (this.image?.width !== cols || this.image.height !== rows) {
      this.image = new ImageData(cols, rows);
      this.pixels = new Uint32Array(this.image.data.buffer);
      [this.canvas.width, this.canvas.height] = [cols, rows];
    }
    const { pixels } = this;
    const light = pixelOf(palette["light-square"]);
    const dark = detailed ? pixelOf(palette["dark-square"]) : light;
    const blocker = pixelOf(palette.blocker);
    const gap = pixelOf(detailed ? palette.card : palette.edge);
    const earlier =
      wave === null ? palette.heat : palette.heat.map((pixel) => faded(pixel, palette.card));
    const levelsPerMove = (HEAT_LEVELS - 1) / (solution?.farthest || 1);

    for (let row = 0, i = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++, i++) {
        const cell = cells[i];
        const distance = shownDistance(shading, i);
        if (cell === Cell.gap) pixels[i] = gap;
        else if (cell === Cell.blocker || (cell === Cell.occupied && !detailed))
          pixels[i] = blocker;
        else if (distance < 0) pixels[i] = (rows - row + col) % 2 ? dark : light;
        else {
          const ramp = distance === wave ? palette.heat : earlier;
          pixels[i] =
            ramp[Math.min(Math.round(distance * levelsPerMove), HEAT_LEVELS - 1)] ?? light;
        }
      }
    }
    this.canvas.getContext("2d")?.putImageData(this.image, 0, 0);
  }
}
