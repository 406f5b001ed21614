// The list of the built-in problems, searched by name or narrowed to an idea.
import type { App } from "../app";
import { button, find, input, make, setText, whenChanged } from "../dom";
import { LANGUAGES, type Language } from "../state/state";
import { plural } from "../words";
import { firstSample, pose } from "./board";
import { findProblems, listProblems } from "./judge";
import type { Listed } from "./types";

const lists = new Map<Language, Listed[]>();

function listIn(language: Language): Listed[] {
  if (!lists.has(language)) lists.set(language, listProblems(language));
  return lists.get(language) ?? [];
}

const plain = (text: string) =>
  text
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** What the command would take the text for, and then all that hold its words in any language. */
function search(typed: string, language: Language): Listed[] {
  const all = listIn(language);
  const { ids, nearest } = findProblems(typed.normalize("NFC"));
  const words = typed.split(/\s+/).map(plain);
  const holdsWords = (_: Listed, i: number) => {
    const texts = LANGUAGES.flatMap((code) => Object.values(listIn(code)[i] ?? {})).map(plain);
    return words.every((word) => texts.some((text) => text.includes(word)));
  };
  const found = new Set([...all.filter(({ id }) => ids.includes(id)), ...all.filter(holdsWords)]);
  return found.size ? [...found] : all.filter(({ id }) => id === nearest);
}

export function mountChooser(app: App): void {
  const dialog = find<HTMLDialogElement>("chooser");
  const [typed, idea] = [input("problem-search"), find<HTMLSelectElement>("problem-idea")];
  const list = find("problem-list");

  function entry({ id, title }: Listed): HTMLElement {
    const onclick = () => {
      dialog.close();
      app.replace(pose(app.state, { id, input: firstSample(id) }));
    };
    const name = make("span", { className: "code caption" }, id);
    return make("button", { type: "button", value: id, onclick }, title, " ", name);
  }

  function showList(): void {
    const { words, language } = app;
    const found = search(typed.value, language).filter(
      (problem) => !idea.value || problem.idea === idea.value,
    );
    const ideas = [...new Set(found.map(({ idea }) => idea))];
    const group = (idea: string) => [
      make("h3", {}, idea),
      ...found.filter((problem) => problem.idea === idea).map(entry),
    ];
    list.replaceChildren(...ideas.flatMap(group));
    const count = words.say(plural(found.length, "%s problem", "%s problems"), found.length);
    setText(find("problem-count"), count);
  }

  const showIdeas = whenChanged(
    () => [app.language],
    () => {
      const ideas = [...new Set(listIn(app.language).map(({ idea }) => idea))];
      const options = ideas.map((name) => new Option(name));
      idea.replaceChildren(new Option(app.words.say("Every idea"), ""), ...options);
    },
  );

  button("choose-problem").onclick = () => {
    showIdeas();
    showList();
    dialog.showModal();
    typed.select();
  };
  button("close-chooser").onclick = () => dialog.close();
  typed.oninput = idea.onchange = showList;
  typed.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    list.querySelector("button")?.click();
  };
}
