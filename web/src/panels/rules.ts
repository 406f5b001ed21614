// The rules card: the common rules, the box of text with its fault marked, and the paint tools.
import type { App } from "../app";
import { find, input, make, setMessage, setText, whenChanged } from "../dom";
import { COMMON_RULES, isOn, toggle } from "../rules/common";
import { FIRST_NAMED, hasRules, openRules } from "../rules/own-board";
import { boardStatement, cellOfValue, namedCells, says } from "../rules/text";
import { typingRun } from "../typing";
import { text } from "../words";

const TOOL_NAMES: Record<string, string> = {
  keys: text("Key"),
  open: text("Door"),
  hazard: text("Fire"),
  portal: text("Portal"),
  visit: text("Visit"),
  wall: text("Blocker"),
  gap: text("Gap"),
  start: text("Start"),
  goal: text("Goal"),
};

const isWhole = (rules: string) => says(rules, "move") && !!boardStatement(rules);

/** A copy of the text lies under the box, unseen but for a mark on the word at fault. */
function markFault(rules: string, line: number, column: number): (Node | string)[] {
  const lines = rules.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const start = Math.max(column - 1, 0);
  const rest = characters.slice(start).join("");
  const word = column ? (/^(\w+|"[^"]*"|.)/u.exec(rest)?.[0] ?? "") : rest;
  const before = [...lines.slice(0, line - 1), characters.slice(0, start).join("")].join("\n");
  const after = [rest.slice(word.length), ...lines.slice(line), ""].join("\n");
  return [before, make("mark", {}, word || " "), after];
}

function mountBox(app: App): void {
  const box = find<HTMLTextAreaElement>("rules");
  const [marks, message] = [find("rules-marks"), find("rules-message")];
  const run = typingRun(box);
  box.oninput = (event) => {
    const rules = box.value;
    const isPasted = (event as InputEvent).inputType === "insertFromPaste";
    const isNewFile = isWhole(rules) && (!isWhole(app.state.rules) || (isPasted && wasAllChosen));
    app.edit(isNewFile ? openRules(app.state, rules) : { rules }, run());
  };
  let wasAllChosen = false;
  box.onbeforeinput = () => {
    wasAllChosen = box.selectionEnd - box.selectionStart === box.value.length;
  };
  const follow = () => {
    marks.style.translate = `${-box.scrollLeft}px ${-box.scrollTop}px`;
  };
  box.onscroll = follow;

  function show(): void {
    const { state, words, answer } = app;
    if (box.value !== state.rules) box.value = state.rules;
    box.rows = Math.min(Math.max(state.rules.split("\n", 16).length, 3), 16);
    const error = hasRules(state) && !app.busy ? answer?.outcome.error : undefined;
    const fault = error?.line ? error : undefined;
    marks.replaceChildren(...(fault ? markFault(state.rules, fault.line, fault.column) : []));
    const mark = marks.querySelector("mark");
    if (mark && document.activeElement !== box)
      box.scrollTop = mark.offsetTop - box.clientHeight / 2;
    follow();
    box.ariaInvalid = `${!!fault}`;
    message.classList.toggle("fault", !!fault);
    const notes = words.sentences(...(app.solution?.ruled?.notes ?? []));
    setMessage(message, fault ? words.errorInRules(fault) : notes);
  }
  app.addView(whenChanged(() => [app.state.rules, app.answer, app.busy, app.words], show));
}

function mountCommon(app: App): void {
  for (const rule of COMMON_RULES) {
    const element = make("button", {
      type: "button",
      onclick: () => app.edit(toggle(rule, app.state)),
    });
    find("common-rules").append(element);
    app.addView(
      whenChanged(
        () => [app.state.rules, app.words],
        () => {
          setText(element, app.words.say(rule.name));
          element.ariaPressed = `${isOn(rule, app.state.rules)}`;
        },
      ),
    );
  }
}

/** A tool for each cell that the rules name. Its value is what it paints into a board's `cells`. */
function showTools({ state, words }: App): void {
  const row = find("rule-tools");
  const chosen = row.querySelector<HTMLInputElement>(":checked")?.dataset.cell;
  const tools = namedCells(state.rules).map(({ value, word }, i) => {
    const cell = cellOfValue(value, false);
    const radio = make("input", { type: "radio", name: "tool", value: `${FIRST_NAMED + i}` });
    radio.dataset.cell = cell;
    radio.checked = cell === chosen;
    const name = make("span", {}, words.say(TOOL_NAMES[word] ?? text("Cell")));
    return make("label", {}, radio, name, " ", make("b", { className: "code" }, cell));
  });
  row.replaceChildren(...tools);
  row.hidden = !tools.length;
  const usual = document.querySelector<HTMLInputElement>('#tools [value="blocker"]');
  if (usual && chosen && !row.querySelector(":checked")) usual.checked = true;
}

export function mountRules(app: App): void {
  mountCommon(app);
  mountBox(app);
  input("black").onchange = () => app.edit({ black: input("black").checked });
  app.addView(() => {
    input("black").checked = app.state.black;
  });
  app.addView(
    whenChanged(
      () => [app.state.rules, app.words],
      () => showTools(app),
    ),
  );
  app.addView(
    whenChanged(
      () => [hasRules(app.state)],
      () => {
        if (hasRules(app.state)) find<HTMLDetailsElement>("rules-details").open = true;
      },
    ),
  );
}
