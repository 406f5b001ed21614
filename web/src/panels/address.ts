// Keeps the address and the state alike, and says what is wrong with a bad link.
import type { App } from "../app";
import { afterPause, button, find, setMessage, shortened, whenChanged } from "../dom";
import { LinkFault, languageOf, readLink, writeLink } from "../state/link";
import { EXAMPLE } from "../state/presets";

const MOST_QUOTED = 80;

/** Opens a link of the page's own, as an edit that can be undone. */
export async function openPreset(app: App, link: string): Promise<void> {
  const state = await readLink(app.library, link);
  app.edit({ ...state, language: app.state.language, heat: app.state.heat });
}

function showFault({ linkFault, words }: App): void {
  find("link-fault").hidden = !linkFault;
  if (!linkFault) return;
  const { part, why } = linkFault;
  const cause = typeof why === "string" ? { text: words.linkFaults[why] } : words.error(why);
  const text = `${words.badLink(shortened(part, MOST_QUOTED))} ${cause.text}`;
  setMessage(find("link-message"), { ...cause, text });
}

export async function mountAddress(app: App): Promise<void> {
  // The last address that was read or written, and the state that it stands for.
  let known = { hash: location.hash, state: app.state };

  async function read(): Promise<void> {
    const { hash } = location;
    const outcome = await readLink(app.library, hash.slice(1)).catch((error) => {
      if (error instanceof LinkFault) return error;
      throw error;
    });
    if (hash !== location.hash) return;
    const language = languageOf(hash.slice(1)) ?? app.state.language;
    if (outcome instanceof LinkFault) app.open({ ...app.state, language }, outcome);
    else app.open({ ...outcome, language: outcome.language ?? language });
    known = { hash, state: app.state };
  }

  async function write(): Promise<void> {
    const { state } = app;
    if (app.linkFault || state === known.state) return;
    const link = await writeLink(app.library, state);
    // An address that was entered meanwhile is about to be read.
    if (state !== app.state || location.hash !== known.hash) return;
    history.replaceState(null, "", `#${link}`);
    known = { hash: location.hash, state };
  }

  addEventListener("hashchange", read);
  button("open-example").onclick = () => openPreset(app, EXAMPLE);
  await read();
  app.addView(whenChanged(() => [app.state], afterPause(write)));
  app.addView(() => showFault(app));
}
