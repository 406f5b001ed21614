// Loads a board from pasted text or from a file.

import type { App } from "../app";
import { button, find, input, setMessage } from "../dom";
import * as library from "../engine/library";
import { MAX_SIDE } from "../engine/types";
import { loadBoard } from "../state/edits";
import { text, type Words } from "../words";

// Well above any spelling of the largest board.
const MOST_MEGABYTES = 16;

interface Report {
  readonly failed: boolean;
  readonly say: (words: Words) => string;
}

const failure = (say: Report["say"]): Report => ({ failed: true, say });

function decode(bytes: Uint8Array): string {
  const mark = `${bytes.subarray(0, 2)}`;
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** One line with a slash is a FEN; the library tells the other formats apart. */
function load(app: App, bytes: Uint8Array): Report {
  const given = decode(bytes).trim();
  const fen = given.includes("/") && !/[\r\n\0]/.test(given);
  const read = fen ? library.readFen(given) : library.readGrid(bytes, input("free-cells").value);
  if (read.error) {
    const { error } = read;
    if (fen || !error.line) return failure((words) => words.error(error));
    return failure((words) => words.errorAtLine(error));
  }
  if (!("cells" in read)) {
    const format = text("This board has %s. The playground takes %s × %s; the command takes more.");
    return failure((words) => words.say(format, words.size(read), MAX_SIDE, MAX_SIDE));
  }
  app.edit({ ...loadBoard(app.state, read), algebraic: fen });
  return {
    failed: false,
    say: (words) =>
      `${words.say("Loaded %s.", words.size(read))} ${words.sentences(...read.notes)}`.trim(),
  };
}

async function loadFile(app: App, file: File): Promise<Report> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    const format = text("The playground takes files of up to %s MB; the command takes more.");
    return failure((words) => words.say(format, MOST_MEGABYTES));
  }
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return failure((words) => words.say("The file could not be read."));
  return load(app, new Uint8Array(bytes));
}

export function mountPaste(app: App): void {
  const pasted = find<HTMLTextAreaElement>("pasted");
  const message = find("paste-message");
  const chooser = input("file");
  let report: Report | undefined;

  function loadPasted(): void {
    report = load(app, new TextEncoder().encode(pasted.value));
    app.show();
  }

  button("load").onclick = loadPasted;
  pasted.oninput = (event) => {
    if ((event as InputEvent).inputType === "insertFromPaste") loadPasted();
  };
  button("open-file").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (file) report = await loadFile(app, file);
    chooser.value = ""; // so that the same file can be chosen again
    app.show();
  };
  app.addView(() => {
    message.classList.toggle("fault", report?.failed ?? false);
    setMessage(message, report?.say(app.words) ?? "");
  });
}
