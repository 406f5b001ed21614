// Draws the board on the canvas: squares, their marks, the route and the labels.
import { Cell, type Square } from "../engine/types";
import { indexOf } from "../state/state";
import { inkOn } from "./palette";
import { type Trail, traceRoute } from "./route";
import { drawSite, type Sites } from "./sites";
import { type Shading, type SquareImage, shownDistance } from "./squares";
import type { Point, Viewport } from "./viewport";

export const DETAILED_SQUARE = 10;
const NUMBERED_SQUARE = 16;
const MOST_ARROWS = 2000;

export interface Scene extends Shading {
  readonly trail?: Trail;
  readonly sites?: Sites;
  /** Starts and goals that have no handle. */
  readonly spareEnds: readonly Square[];
  readonly cursor?: Square;
  readonly rowLabel: (row: number) => string;
  readonly colLabel: (col: number) => string;
}

const font = (size: number) => `${size}px system-ui, sans-serif`;

export class Painter {
  private readonly pen: CanvasRenderingContext2D;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly view: Viewport,
    private readonly squares: SquareImage,
  ) {
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("this browser has no canvas");
    this.pen = pen;
  }

  draw(scene: Scene): void {
    const { pen, view } = this;
    this.clear();
    this.drawLabels(scene);
    pen.save();
    pen.beginPath();
    pen.rect(view.gutter.x, view.gutter.y, view.width, view.height);
    pen.clip();
    const { x, y } = view.cornerOf({ row: 0, col: 0 });
    pen.imageSmoothingEnabled = view.side * devicePixelRatio < 1;
    const [width, height] = [scene.board.cols * view.side, scene.board.rows * view.side];
    pen.drawImage(this.squares.canvas, x, y, width, height);
    if (scene.detailed) this.eachSquare((square) => this.drawCell(scene, square));
    if (scene.sites) this.drawSites(scene, scene.sites);
    if (scene.trail) {
      pen.save();
      // A move that wraps runs off the board.
      pen.beginPath();
      pen.rect(x, y, width, height);
      pen.clip();
      this.drawRoute(scene, scene.trail);
      pen.restore();
    }
    if (view.side >= NUMBERED_SQUARE) this.drawDistances(scene);
    pen.fillStyle = scene.palette.route;
    for (const end of scene.spareEnds) this.disc(view.centreOf(end), Math.max(view.side / 3, 1));
    if (scene.cursor) this.drawCursor(scene, scene.cursor);
    pen.restore();
  }

  private clear(): void {
    const { canvas, view, pen } = this;
    const [width, height] = [view.gutter.x + view.width, view.gutter.y + view.height];
    const [across, down] = [width * devicePixelRatio, height * devicePixelRatio];
    if (canvas.width !== Math.round(across)) canvas.width = Math.round(across);
    if (canvas.height !== Math.round(down)) canvas.height = Math.round(down);
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, width + 1, height + 1);
    pen.textBaseline = "middle";
  }

  private eachSquare(visit: (square: Square) => void): void {
    const [first, last] = this.view.corners;
    for (let row = first.row; row <= last.row; row++) {
      for (let col = first.col; col <= last.col; col++) visit({ row, col });
    }
  }

  private disc({ x, y }: Point, radius: number): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.fill();
  }

  private drawLabels({ palette, rowLabel, colLabel }: Scene): void {
    const { pen, view } = this;
    const [first, last] = view.corners;
    const every = (room: number) =>
      [1, 2, 5, 10, 20, 50, 100].find((step) => step * view.side >= room) ?? 200;
    const [down, across] = [every(16), every(last.col < 100 ? 20 : 32)];
    pen.fillStyle = palette.faint;
    pen.font = font(11);
    pen.textAlign = "right";
    for (let row = Math.ceil(first.row / down) * down; row <= last.row; row += down) {
      pen.fillText(rowLabel(row), view.gutter.x - 5, view.centreOf({ row, col: 0 }).y);
    }
    pen.textAlign = "center";
    for (let col = Math.ceil(first.col / across) * across; col <= last.col; col += across) {
      const label = colLabel(col);
      const { x } = view.centreOf({ row: 0, col });
      const fits = x + pen.measureText(label).width / 2 <= view.gutter.x + view.width;
      if (fits) pen.fillText(label, x, view.gutter.y / 2 - 1);
    }
  }

  private drawCell({ board, palette }: Scene, square: Square): void {
    const { pen, view } = this;
    const { side } = view;
    const { x, y } = view.cornerOf(square);
    const cell = board.cells[indexOf(board, square)];
    if (side >= NUMBERED_SQUARE) {
      pen.fillStyle = palette.card;
      pen.fillRect(x, y, side, 1);
      pen.fillRect(x, y, 1, side);
    }
    if (cell === Cell.occupied) {
      pen.fillStyle = palette.blocker;
      this.disc(view.centreOf(square), side * 0.38);
    } else if (cell === Cell.gap) {
      pen.strokeStyle = palette.edge;
      pen.lineWidth = 1;
      pen.beginPath();
      for (const along of [side / 3, (2 * side) / 3, side]) {
        pen.moveTo(x + along, y);
        pen.lineTo(x, y + along);
        pen.moveTo(x + along, y + side);
        pen.lineTo(x + side, y + along);
      }
      pen.stroke();
    }
  }

  private inkAt({ board }: Scene, square: Square): string {
    return inkOn(this.squares.pixels[indexOf(board, square)] ?? 0);
  }

  private drawSites(scene: Scene, sites: Sites): void {
    const { pen, view } = this;
    this.eachSquare((square) =>
      drawSite(pen, view, sites, square, scene.palette, () => this.inkAt(scene, square)),
    );
  }

  private drawRoute({ palette }: Scene, trail: Trail): void {
    const { pen, view } = this;
    const width = Math.max(Math.min(view.side / 14, 5), 2);
    const isShort = trail.squares.length <= MOST_ARROWS;
    const arrows = view.side >= NUMBERED_SQUARE && isShort;
    const head = arrows ? { gap: view.side * 0.33, barb: width * 2.6 } : undefined;
    const { solid, dashed } = traceRoute(view, trail, head);
    // Round joins are slow on a route of many thousand moves.
    pen.lineJoin = arrows ? "round" : "bevel";
    pen.lineCap = isShort ? "round" : "square";
    for (const path of [dashed, solid]) {
      pen.setLineDash(path === dashed ? [width * 2, width * 2.5] : []);
      pen.strokeStyle = palette.halo;
      pen.lineWidth = width + 2.5;
      if (isShort) pen.stroke(path);
      pen.strokeStyle = palette.route;
      pen.lineWidth = isShort ? width : Math.min(width, view.side / 2);
      pen.stroke(path);
    }
    if (!arrows) return;
    for (const square of trail.squares) {
      if ((square.layer ?? 0) !== trail.layer) continue;
      pen.fillStyle = palette.halo;
      this.disc(view.centreOf(square), view.side * 0.27 + 1.25);
      pen.fillStyle = palette.route;
      this.disc(view.centreOf(square), view.side * 0.27);
    }
  }

  /** The route's squares carry their cost so far; one that is stood on twice, the later. */
  private drawDistances(scene: Scene): void {
    const { pen, view } = this;
    const { board, trail, palette } = scene;
    const costs = new Map<number, number | bigint>();
    if (trail && trail.squares.length <= MOST_ARROWS) {
      trail.squares.forEach((square, move) => {
        if ((square.layer ?? 0) !== trail.layer) return;
        costs.set(indexOf(board, square), trail.legs[move]?.cost ?? move);
      });
    }
    pen.font = font(Math.max(Math.min(view.side * 0.32, 22), 10));
    this.eachSquare((square) => {
      const index = indexOf(board, square);
      const distance = costs.get(index) ?? shownDistance(scene, index);
      if (distance < 0 || distance > Number.MAX_SAFE_INTEGER) return;
      const { x, y } = view.centreOf(square);
      pen.fillStyle = costs.has(index) ? palette.halo : this.inkAt(scene, square);
      pen.fillText(`${distance}`, x, y + 1, view.side * (costs.has(index) ? 0.52 : 0.9));
    });
  }

  private drawCursor({ palette }: Scene, square: Square): void {
    const { pen, view } = this;
    const { x, y } = view.centreOf(square);
    const side = Math.max(view.side - 3, 9);
    for (const [colour, width] of [
      [palette.halo, 5],
      [palette.accent, 3],
    ] as const) {
      pen.strokeStyle = colour;
      pen.lineWidth = width;
      pen.strokeRect(x - side / 2, y - side / 2, side, side);
    }
  }
}
