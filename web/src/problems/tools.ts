// The board's tools for a problem: only those that its input can express.
import type { App } from "../app";
import { find, make, setText, whenChanged } from "../dom";
import { FIRST_NAMED } from "../rules/own-board";
import { otherCells } from "./board";
import type { ShownCase } from "./types";

const radios = () => [...document.querySelectorAll<HTMLInputElement>('[name="tool"]')];

function help({ words }: App, { tools, isCorner }: ShownCase): string {
  const { cells, from, to } = tools;
  const parts = [];
  if (isCorner) parts.push(words.say("This is a corner of a far larger board."));
  if (cells.length || from || to) parts.push(words.say("Editing the board edits the input."));
  if (!cells.length) parts.push(words.say("This input has no grid, so there is nothing to paint."));
  if (!from) parts.push(words.say("The input has no start that can be moved."));
  if (!to) parts.push(words.say("The input has no goal that can be moved."));
  return parts.join(" ");
}

function showTools(app: App): void {
  const { state, words } = app;
  const shown = state.board.own?.shown;
  const tools = shown?.tools;
  const chosen = radios().find(({ checked }) => checked)?.value;
  const cells = (tools ? otherCells(tools) : []).map(({ text }, i) => {
    const value = `${FIRST_NAMED + i}`;
    const radio = make("input", { type: "radio", name: "tool", value, checked: value === chosen });
    const name = make("b", { className: "code" }, text);
    return make("label", { title: words.say("Cell") }, radio, name);
  });
  find("problem-tools").replaceChildren(...cells);
  find("problem-tools").hidden = !cells.length;

  const usable: Record<string, boolean> = tools
    ? {
        from: tools.from,
        to: tools.to,
        blocker: tools.floor !== tools.obstacle,
        gap: false,
        free: tools.cells.length > 0,
      }
    : {};
  for (const radio of radios()) radio.disabled = usable[radio.value] === false;
  const enabled = radios().filter(({ disabled }) => !disabled);
  if (enabled[0] && !enabled.some(({ checked }) => checked)) enabled[0].checked = true;
  setText(find("problem-help"), shown ? help(app, shown) : "");
}

export function mountTools(app: App): void {
  const inputs = () => {
    const shown = app.state.board.own?.shown;
    return [JSON.stringify(shown?.tools), shown?.isCorner, app.words];
  };
  app.addView(whenChanged(inputs, () => showTools(app)));
}
