// Where the squares lie on the canvas, in CSS pixels. A gutter at the left and top holds labels.
import type { Size, Square } from "../engine/types";
import { clamp, ontoBoard } from "../state/state";

export interface Point {
  readonly x: number;
  readonly y: number;
}

const LARGEST_SQUARE = 96;
const LARGEST_ZOOMED = 48;
const ROOMY_SQUARE = 20;

export class Viewport {
  readonly gutter: Point = { x: 26, y: 18 };
  board: Size = { rows: 0, cols: 0 };
  /** The area that shows squares. */
  width = 0;
  height = 0;
  /** The side of one square. */
  side = 1;

  private fitted = 1;
  private zoom = 1;
  private scroll: Point = { x: 0, y: 0 };

  /** Whether the squares are hard to hit without zooming. */
  get cramped(): boolean {
    return this.fitted < ROOMY_SQUARE;
  }

  get zoomed(): boolean {
    return this.zoom > 1;
  }

  get canZoomIn(): boolean {
    return this.side * 2 <= LARGEST_ZOOMED;
  }

  /** Changes whenever the squares move. */
  get layout(): string {
    return [this.width, this.height, this.side, this.scroll.x, this.scroll.y].join();
  }

  /** Lays the board out in the room given, keeping the zoom while its size stays the same. */
  fit(board: Size, roomWidth: number, roomHeight: number): void {
    const [across, down] = [Math.max(roomWidth - this.gutter.x, 1), roomHeight - this.gutter.y];
    const side = Math.min(across / board.cols, down / board.rows, LARGEST_SQUARE);
    this.fitted = side >= ROOMY_SQUARE ? Math.floor(side) : side;
    if (board.rows !== this.board.rows || board.cols !== this.board.cols || !this.cramped) {
      this.zoom = 1;
    }
    this.board = board;
    this.side = this.fitted * this.zoom;
    // A long, thin board keeps room to grow, so that zooming does not move the page.
    const longest = Math.max(board.rows, board.cols) * this.fitted;
    const grown = this.cramped ? LARGEST_ZOOMED : this.fitted;
    this.width = Math.ceil(Math.min(across, longest, board.cols * grown));
    this.height = Math.ceil(Math.min(down, longest, board.rows * grown));
    this.panBy(0, 0);
  }

  zoomBy(factor: 2 | 0.5, about: Square): void {
    if (factor > 1 ? !this.canZoomIn : !this.zoomed) return;
    const before = this.centreOf(about);
    this.zoom *= factor;
    this.side = this.fitted * this.zoom;
    const after = this.centreOf(about);
    this.panBy(before.x - after.x, before.y - after.y);
  }

  panBy(x: number, y: number): void {
    const most = (squares: number, shown: number) => Math.max(squares * this.side - shown, 0);
    this.scroll = {
      x: clamp(this.scroll.x - x, 0, most(this.board.cols, this.width)),
      y: clamp(this.scroll.y - y, 0, most(this.board.rows, this.height)),
    };
  }

  /** Pans as little as brings the square into view. */
  reveal(square: Square): void {
    const { x, y } = this.cornerOf(square);
    const { gutter, side } = this;
    this.panBy(
      clamp(x, gutter.x, gutter.x + this.width - side) - x,
      clamp(y, gutter.y, gutter.y + this.height - side) - y,
    );
  }

  cornerOf({ row, col }: Square): Point {
    return {
      x: this.gutter.x + col * this.side - this.scroll.x,
      y: this.gutter.y + row * this.side - this.scroll.y,
    };
  }

  centreOf({ row, col }: Square): Point {
    return this.cornerOf({ row: row + 0.5, col: col + 0.5 });
  }

  /** The square under a point; it may be off the board. */
  squareAt({ x, y }: Point): Square {
    return {
      row: Math.floor((y - this.gutter.y + this.scroll.y) / this.side),
      col: Math.floor((x - this.gutter.x + this.scroll.x) / this.side),
    };
  }

  shows({ x, y }: Point): boolean {
    const [across, down] = [x - this.gutter.x, y - this.gutter.y];
    return across >= 0 && across <= this.width && down >= 0 && down <= this.height;
  }

  /** The top left and bottom right squares in view. */
  get corners(): [Square, Square] {
    const far = { x: this.gutter.x + this.width - 1, y: this.gutter.y + this.height - 1 };
    return [
      ontoBoard(this.board, this.squareAt(this.gutter)),
      ontoBoard(this.board, this.squareAt(far)),
    ];
  }
}
