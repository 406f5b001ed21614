// What can be taken away: the command line, the link and the picture.
import type { App } from "../app";
import { afterPause, button, find, make, setText, whenChanged } from "../dom";
import { Lane } from "../engine/lane";
import type { PictureOptions } from "../engine/types";
import { commandLine } from "../state/command";
import { writeLink } from "../state/link";
import type { Saying, Words } from "../words";

const PICTURE_PATIENCE = 1000;

function command({ state, piece, answerable, solution }: App): string {
  if (!answerable) return "";
  return commandLine(state, piece.error ? "" : piece.name, solution?.ruled?.starts);
}

/** Browsers withhold the clipboard from pages served without TLS, where the old way still works. */
async function tryToCopy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied;
  }
}

/** Gives the words for how it went. */
export async function copy(text: string): Promise<Saying> {
  const copied = await tryToCopy(text);
  return (words) =>
    copied ? words.say("Copied.") : words.say("The browser refused; select the text and copy it.");
}

function pictureOptions(app: App): PictureOptions {
  const { state, words, solution, piece } = app;
  const name = piece.error
    ? (state.problem?.id ?? "")
    : piece.name
      ? words.name(piece.name)
      : piece.betza;
  return {
    algebraic: state.algebraic,
    heat: state.heat,
    language: words.language,
    title: [name, solution?.route || solution?.reason ? words.answer(solution) : ""]
      .filter(Boolean)
      .join(": "),
    caption: solution?.reason ? words.sentences(solution.reason.said) : "",
  };
}

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function mountShare(app: App): void {
  const field = find("command");
  let status: ((words: Words) => string) | undefined;

  function report(say: typeof status): void {
    status = say;
    app.show();
  }

  async function copyAndReport(text: string): Promise<void> {
    report(await copy(text));
  }

  const drawer = new Lane(app.module, "draw", PICTURE_PATIENCE, (_, outcome) => {
    if (outcome.error) report((words) => words.error(outcome.error));
    else download(new Blob([outcome.svg], { type: "image/svg+xml" }), "hoppath.svg");
  });
  // The click may be what commits a field, so the picture waits for the answer.
  let wantsPicture = false;
  button("save-picture").onclick = () => {
    wantsPicture = true;
    app.show();
  };
  button("copy-command").onclick = () => copyAndReport(command(app));
  button("copy-link").onclick = async () => {
    const link = await writeLink(app.state);
    await copyAndReport(new URL(`#${link}`, location.href).href);
  };

  function showCommand(): void {
    const text = command(app);
    setText(field, text);
    field.classList.toggle("grid", text.includes("\n"));
  }
  // A large board's grid is too long to lay out during a drag.
  const showCommandSoon = afterPause(showCommand);

  app.addView(
    whenChanged(
      () => [app.state, app.asked, app.solution?.ruled],
      () => {
        status = undefined;
        if (!app.answerable || app.state.board.cells.length <= 64 * 64) showCommand();
        else showCommandSoon();
      },
    ),
  );
  app.addView(() => {
    button("copy-command").disabled = !app.answerable;
    button("copy-link").disabled = !app.asked;
    button("save-picture").disabled = !app.solution && !app.busy;
    if (wantsPicture && !app.busy && app.solution)
      drawer.ask(app.state, { picture: pictureOptions(app) });
    wantsPicture &&= app.busy;
    setText(find("share-status"), status?.(app.words) ?? "");
  });
}
