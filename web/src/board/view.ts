// The board's card: lays the board out, and redraws it at most once a frame.
import type { App } from "../app";
import { button, find, input, setText, whenChanged } from "../dom";
import { Cell, type Square } from "../engine/types";
import { cellAt, indexOf, isOnBoard } from "../state/state";
import { Controls } from "./controls";
import { Handles } from "./handles";
import { DETAILED_SQUARE, Painter, type Scene } from "./painter";
import { readPalette } from "./palette";
import { type Shading, SquareImage } from "./squares";
import { Viewport } from "./viewport";

// What the window must hold besides the board: the header, the tools and the caption.
const CHROME_HEIGHT = 215;
const LEAST_HEIGHT = 260;

function describe(app: App, square: Square): string {
  const { state, words, solution } = app;
  const cell = cellAt(state.board, square);
  const distance = solution?.distances[indexOf(state.board, square)];
  const name = app.nameOf(square);
  if (distance !== undefined && distance >= 0) return `${name}: ${words.moves(distance)}`;
  if (cell === Cell.gap) return `${name}: ${words.say("Gap")}`;
  if (cell !== Cell.free) return `${name}: ${words.say("Blocker")}`;
  if (!solution) return name;
  // A search for a capture ends with the goal's wave.
  const cutShort = state.capture && solution.route;
  return `${name}: ${cutShort ? words.say("not searched") : words.say("not reached")}`;
}

function labels(app: App): Pick<Scene, "rowLabel" | "colLabel"> {
  if (!app.state.algebraic) return { rowLabel: String, colLabel: String };
  return {
    rowLabel: (row) => app.nameOf({ row, col: 0 }).replace(/\D/g, ""),
    colLabel: (col) => app.nameOf({ row: 0, col }).replace(/\d/g, ""),
  };
}

export function mountBoard(app: App): void {
  const [room, area, canvas] = [
    find("board-room"),
    find("board"),
    find<HTMLCanvasElement>("canvas"),
  ];
  const view = new Viewport();
  const squares = new SquareImage();
  const painter = new Painter(canvas, view, squares);
  const handles = new Handles(app, area, view);
  const controls = new Controls(app, view, handles);
  let palette = readPalette();
  let roomWidth = room.clientWidth;
  let roomHeight = 0;
  let framePending = false;

  function measure(): void {
    roomWidth = room.clientWidth;
    roomHeight = Math.max(document.documentElement.clientHeight - CHROME_HEIGHT, LEAST_HEIGHT);
    app.show();
  }

  function shading(): Shading {
    const wave = app.shownWave;
    const solution = app.state.heat || wave !== null ? app.solution : undefined;
    const detailed = view.side >= DETAILED_SQUARE;
    return { board: app.state.board, solution, wave, detailed, palette };
  }

  const cursor = () => (controls.byKeyboard ? controls.pointed : undefined);
  const shade = whenChanged(
    () => Object.values(shading()),
    () => squares.shade(shading()),
  );
  const draw = whenChanged(
    () => [app.state, app.solution, palette, cursor(), view.layout, devicePixelRatio],
    () => {
      shade();
      const route =
        (app.shownWave ?? app.lastWave) < app.lastWave ? undefined : app.solution?.route;
      painter.draw({
        ...shading(),
        ...labels(app),
        route,
        spareEnds: handles.spare,
        cursor: cursor(),
      });
    },
  );

  function frame(): void {
    framePending = false;
    draw();
  }

  function showTools(): void {
    find("large-board").hidden = !view.cramped;
    button("zoom-in").disabled = !view.canZoomIn;
    button("zoom-out").disabled = input("pan").disabled = !view.zoomed;
    input("pan").checked &&= view.zoomed;
    area.dataset.mode = controls.mode;
  }

  app.addView(() => {
    const { board } = app.state;
    view.fit(board, roomWidth, roomHeight);
    canvas.style.width = `${view.gutter.x + view.width}px`;
    canvas.style.height = `${view.gutter.y + view.height}px`;
    handles.show();
    showTools();
    const { pointed } = controls;
    setText(find("board-size"), app.words.size(board));
    find("square-status").ariaLive = controls.byKeyboard ? "polite" : "off";
    setText(
      find("square-status"),
      pointed && isOnBoard(board, pointed) ? describe(app, pointed) : "",
    );
    if (!framePending) requestAnimationFrame(frame);
    framePending = true;
  });

  measure();
  addEventListener("resize", measure);
  // Waiting for a frame keeps the observer from seeing the change that it caused.
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(room);
  matchMedia("(prefers-color-scheme: dark)").onchange = () => {
    palette = readPalette();
    app.show();
  };
  input("pan").onchange = showTools;
  // A click, since choosing the same tool again is no change.
  find("tools").onclick = () => {
    input("pan").checked = false;
    showTools();
  };
}
