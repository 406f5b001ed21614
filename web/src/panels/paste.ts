// Loads a board from pasted text or from a file.
import type { App } from "../app";
import { button, find, input, type Message, setMessage } from "../dom";
import { MAX_SIDE } from "../engine/types";
import { loadBoard } from "../state/edits";
import type { Words } from "../words/english";

// Well above any spelling of the largest board.
const MOST_MEGABYTES = 16;

interface Report {
  readonly failed: boolean;
  readonly say: (words: Words) => Message;
}

function decode(bytes: Uint8Array): string {
  const mark = `${bytes.subarray(0, 2)}`;
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** One line with a slash is a FEN; the library tells the other formats apart. */
function load(app: App, bytes: Uint8Array): Report {
  const text = decode(bytes).trim();
  const fen = text.includes("/") && !/[\r\n\0]/.test(text);
  const { library } = app;
  const read = fen ? library.readFen(text) : library.readGrid(bytes, input("free-cells").value);
  if (read.error) {
    return { failed: true, say: (words) => words.error(read.error, { withLine: !fen }) };
  }
  if (!("cells" in read)) {
    return { failed: true, say: (words) => ({ text: words.boardTooLarge(read, MAX_SIDE) }) };
  }
  app.edit({ ...loadBoard(app.state, read), algebraic: fen });
  return { failed: false, say: (words) => words.loaded(read, read.note) };
}

async function loadFile(app: App, file: File): Promise<Report> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    return { failed: true, say: (words) => ({ text: words.fileTooLarge(MOST_MEGABYTES) }) };
  }
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { failed: true, say: (words) => ({ text: words.fileUnreadable }) };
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
    setMessage(message, report?.say(app.words) ?? { text: "" });
  });
}
