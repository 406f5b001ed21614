// What holds for every control: typed text counts first, changes are undone, and the focus is kept.
import type { App } from "../app";
import { button } from "../dom";
import { commitTyping, isTyped } from "../typing";

const isUsable = (element: Element) =>
  element.getClientRects().length > 0 && !element.matches(":disabled");

/** If the views hide, disable or remove the focused control, the focus goes to what held it. */
function keepFocus(): void {
  const focused = document.activeElement;
  if (!focused || focused === document.body) return;
  const holders: HTMLElement[] = [];
  for (let at = focused.parentElement; at; at = at.parentElement) holders.push(at);
  queueMicrotask(() => {
    const moved = document.activeElement !== focused && document.activeElement !== document.body;
    const holder = moved || isUsable(focused) ? undefined : holders.find(isUsable);
    if (!holder) return;
    if (!holder.hasAttribute("tabindex")) holder.tabIndex = -1;
    holder.focus({ preventScroll: true });
  });
}

function shortcut(app: App, event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyped(event.target)) return;
  // A Korean layout gives its own letter for the key.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3)).toLowerCase();
  if (letter !== "z" && letter !== "y") return;
  event.preventDefault();
  if (letter === "y" || event.shiftKey) app.redo();
  else app.undo();
}

/** Before any other panel, since `keepFocus` must be the first view. */
export function mountInput(app: App): void {
  // A tap need not move the focus, as a mouse does.
  addEventListener("click", commitTyping, { capture: true });
  addEventListener("keydown", (event) => shortcut(app, event));
  button("undo").onclick = () => app.undo();
  button("redo").onclick = () => app.redo();
  app.addView(keepFocus);
  app.addView(() => {
    button("undo").disabled = !app.canUndo;
    button("redo").disabled = !app.canRedo;
  });
}
