// The starts and goals, as buttons over the canvas, so that a finger or the keyboard can move them.

import type { App } from "../app";
import { make } from "../dom";
import * as library from "../engine/library";
import type { Square } from "../engine/types";
import type { End } from "../state/edits";
import { clamp, sameSquare } from "../state/state";
import type { Viewport } from "./viewport";

const MOST_HANDLES = 32;
const ENDS = ["from", "to"] as const;

export class Handles {
  private readonly buttons: Record<End, HTMLButtonElement[]> = { from: [], to: [] };

  constructor(
    private readonly app: App,
    private readonly area: HTMLElement,
    private readonly view: Viewport,
  ) {}

  /** A grid may mark thousands of starts and goals; these are left to the canvas. */
  get spare(): Square[] {
    return ENDS.flatMap((end) => this.app.shown[end].slice(MOST_HANDLES)).filter((square) =>
      this.inLayer(square),
    );
  }

  private inLayer({ layer = 0 }: Square): boolean {
    return layer === this.app.state.layer;
  }

  identify(target: EventTarget | null): { end: End; which: number } | undefined {
    for (const end of ENDS) {
      const which = this.buttons[end].indexOf(target as HTMLButtonElement);
      if (which >= 0) return { end, which };
    }
    return undefined;
  }

  show(): void {
    // Where squares are tiny, a handle that suits a finger would hide a hundred of them.
    const least = clamp(this.view.side * 3, 13, 24);
    this.area.style.setProperty("--size", `${clamp(this.view.side * 0.64, least, 56)}px`);
    for (const end of ENDS) this.showEnds(end);
  }

  private showEnds(end: End): void {
    const { shown: state, words } = this.app;
    const squares = state[end].slice(0, MOST_HANDLES);
    const names = library.nameSquares(state.board, squares, state.algebraic);
    const buttons = this.buttons[end];
    for (const button of buttons.splice(squares.length)) button.remove();
    squares.forEach((square, i) => {
      const button = buttons[i] ?? this.add(end);
      const centre = this.view.centreOf(square);
      button.hidden = !this.view.shows(centre) || !this.inLayer(square);
      button.style.left = `${centre.x}px`;
      button.style.top = `${centre.y}px`;
      button.ariaLabel = `${end === "from" ? words.say("Start") : words.say("Goal")} ${names[i]}`;
      const shared = end === "from" && state.to.some((goal) => sameSquare(goal, square));
      button.classList.toggle("shared", shared);
    });
  }

  private add(end: End): HTMLButtonElement {
    const letter = end === "from" ? "S" : "G";
    const button = make("button", { type: "button", className: `handle ${end}` }, letter);
    this.buttons[end].push(button);
    this.area.append(button);
    return button;
  }
}
