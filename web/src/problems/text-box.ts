// A text area for a program's input or output. Laying out megabytes would freeze the page, so a
// long text is held outside it.
import { button, decode, find, input, setText } from "../dom";
import { withPlainLines } from "../rules/text";
import { typingRun } from "../typing";
import type { Words } from "../words";

const MOST_SHOWN = 50_000;
const MOST_BYTES = 64_000_000;

/** The start of a text that may be too long to lay out. */
export const excerpt = (text: string, most = MOST_SHOWN) =>
  text.length > most ? `${text.slice(0, most)}…` : text;

/** The elements are `id`, `id-open`, `id-file` and `id-note`. Gives the box's view. */
export function mountTextBox(
  id: string,
  take: (text: string, gesture?: unknown) => void,
  refresh: () => void,
): (text: string, words: Words) => void {
  const area = find<HTMLTextAreaElement>(id);
  const picker = input(`${id}-file`);
  const run = typingRun(area);
  let refused = false;

  async function load(blob: Blob): Promise<void> {
    refused = blob.size > MOST_BYTES;
    if (refused) refresh();
    else take(decode(new Uint8Array(await blob.arrayBuffer())));
  }

  area.oninput = () => {
    refused = false;
    take(area.value, run());
  };
  area.onpaste = (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= MOST_SHOWN) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = area;
    load(new Blob([value.slice(0, selectionStart), pasted, value.slice(selectionEnd)]));
  };
  button(`${id}-open`).onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) await load(file);
    picker.value = "";
  };

  return (text, words) => {
    const isLong = text.length > MOST_SHOWN && text !== area.value;
    const shown = isLong ? "" : withPlainLines(text);
    if (area.value !== shown) area.value = shown;
    area.placeholder = isLong ? excerpt(text, 400) : "";
    let note = "";
    if (isLong) note = words.say("%s characters are loaded. Typing replaces them.", text.length);
    if (refused)
      note = words.say("That text is over %s MB, so it was not loaded.", MOST_BYTES / 1e6);
    setText(find(`${id}-note`), note);
  };
}
