// What all typed fields share: when their text takes effect, and how it is undone.

const PAUSE = 1000;

export const isTyped = (target: unknown): target is HTMLInputElement | HTMLTextAreaElement =>
  target instanceof Element && target.matches("textarea, input:not([type]), [type=number]");

/** Has the field in hand send its `change`. Whatever acts before the focus moves calls this first. */
export function commitTyping({ target }: Event): void {
  const field = document.activeElement;
  if (isTyped(field) && field !== target) field.blur();
}

/**
 * Gives the gesture for a field that edits on each key. A run of typing ends with a pause, on
 * leaving the field, and when what was typed is written over or deleted.
 */
export function typingRun(field: HTMLInputElement | HTMLTextAreaElement): () => unknown {
  let run = {};
  let last = { time: 0, deleted: false };
  field.addEventListener("change", () => {
    run = {};
  });
  field.addEventListener("beforeinput", (event) => {
    const { inputType, isComposing, timeStamp: time } = event as InputEvent;
    const deleted = inputType.startsWith("delete");
    const overwrites = !isComposing && field.selectionStart !== field.selectionEnd;
    if (overwrites || (deleted && !last.deleted) || time - last.time > PAUSE) run = {};
    last = { time, deleted };
  });
  return () => run;
}
