// The fields for the board's size, the starts and goals, and the question's options.

import type { App } from "../app";
import { button, find, input, setMessage, whenChanged } from "../dom";
import * as library from "../engine/library";
import { MAX_SIDE } from "../engine/types";
import { type End, resize } from "../state/edits";
import { emptyBoard, MAX_NUMBER } from "../state/state";
import type { Words } from "../words";

const FIELDS = ["rows", "cols", "from", "to", "max-moves"] as const;
type Field = (typeof FIELDS)[number];
type Fault = (words: Words) => string;

function readWhole(field: HTMLInputElement, least: number, most: number): number | Fault {
  const value = field.valueAsNumber;
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return (words) => words.say("Give a whole number from %s to %s.", least, most);
}

function setSide(app: App, side: "rows" | "cols"): Fault | undefined {
  const value = readWhole(input(side), 1, MAX_SIDE);
  if (typeof value !== "number") return value;
  app.edit(resize(app.state, { ...app.state.board, [side]: value }));
  return undefined;
}

/** As on the command line, the start's notation is the one in which squares are then shown. */
function setEnd(app: App, end: End): Fault | undefined {
  const read = library.readSquares(app.state.board, input(end).value);
  if (read.error) return (words) => words.error(read.error);
  const algebraic = end === "from" ? read.algebraic : app.state.algebraic;
  app.edit({ [end]: read.squares, algebraic });
  return undefined;
}

function setCap(app: App): Fault | undefined {
  const field = input("max-moves");
  const value = field.value || field.validity.badInput ? readWhole(field, 0, MAX_NUMBER) : null;
  if (typeof value === "function") return value;
  app.edit({ maxMoves: value });
  return undefined;
}

function apply(app: App, field: Field): Fault | undefined {
  if (field === "max-moves") return setCap(app);
  return field === "from" || field === "to" ? setEnd(app, field) : setSide(app, field);
}

function textOf({ state }: App, field: Field): string {
  if (field === "max-moves") return `${state.maxMoves ?? ""}`;
  if (field === "rows" || field === "cols") return `${state.board[field]}`;
  return library.writeSquares(state.board, state[field], state.algebraic);
}

export function mountBoardForm(app: App): void {
  let refused: { field: Field; fault: Fault } | undefined;

  // Not on each key: on the way to 100, a side of 1 would crop the board.
  for (const field of FIELDS) {
    input(field).onchange = () => {
      const fault = apply(app, field);
      refused = fault && { field, fault };
      app.show();
    };
  }
  input("capture").onchange = () => app.edit({ capture: input("capture").checked });
  button("clear-board").onclick = () =>
    app.edit({ board: emptyBoard(app.state.board.rows, app.state.board.cols) });

  app.addView(
    whenChanged(
      () => {
        const { board, from, to, maxMoves, capture, algebraic } = app.state;
        return [board, from, to, maxMoves, capture, algebraic];
      },
      () => {
        refused = undefined;
        for (const field of FIELDS) {
          const text = textOf(app, field);
          if (input(field).value !== text) input(field).value = text;
        }
        input("capture").checked = app.state.capture;
      },
    ),
  );
  app.addView(() => {
    for (const field of FIELDS) input(field).ariaInvalid = `${refused?.field === field}`;
    setMessage(find("setup-message"), refused?.fault(app.words) ?? "");
  });
}
