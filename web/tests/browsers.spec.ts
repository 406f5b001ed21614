// The shorter set, for the browsers other than Chromium.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { BROWSERS, type Browser } from "./support/browsers";
import { answer, BUILD } from "./support/command";
import { PAGE_FILE } from "./support/playground";
import { linkOf, PROBLEM, RULES } from "./support/questions";

for (const [name, launch] of Object.entries(BROWSERS)) {
  test.describe(`in ${name}`, () => {
    // One browser serves them all, in order.
    test.describe.configure({ mode: "default" });
    let browser: Browser;
    test.beforeAll(async () => {
      browser = await launch();
      await browser.open(`${pathToFileURL(PAGE_FILE)}`);
    });
    test.afterAll(() => browser?.close());

    const read = (id: string, what: string) =>
      browser.evaluate(`document.getElementById("${id}").${what}`);
    const shown = (id: string, what: string) => expect.poll(() => read(id, what));
    const follow = (link: string) => browser.evaluate(`location.hash = ${JSON.stringify(link)}`);

    async function expectAnswer(args: string, grid?: string): Promise<void> {
      const { distance, count } = answer({ args, grid });
      await shown("result", "dataset.distance").toBe(`${distance}`);
      await shown("result", "dataset.count").toBe(count);
    }

    test("a piece is answered, typed into, clicked and undone", async () => {
      await expectAnswer("death-knight 6,6 0,1 --board 7");
      await follow("piece=knight&board=9&lang=en");
      await expectAnswer("knight 0,0 8,8 --board 9");
      await browser.type("#max-moves", "40");
      await browser.click("#canvas");
      // The middle of what is in view, which depends on the window.
      await shown("command", "textContent").toMatch(/knight 0,0 \d,4 --max-moves 40 --board 9$/);
      await expectAnswer(`knight 0,0 ${await read("to", "value")} --board 9`);
      await browser.click("#undo");
      await expectAnswer("knight 0,0 8,8 --board 9");
    });

    test("a link of packed squares is written, cut and opened", async () => {
      const args = "nN h1 a6 --capture --fen r3k3/2p5/8/8/8/R3K2N";
      await follow("piece=nN&fen=r3k3/2p5/8/8/8/R3K2N&from=h1&to=a6&capture=1&lang=en");
      await shown("result", "dataset.link").toMatch(/^check=.*cells=/);
      const link = `${await read("result", "dataset.link")}`;
      await follow(link.slice(0, -1));
      await shown("link-fault", "innerText").toContain("This link is damaged");
      await shown("canvas", "offsetWidth").toBe(0);
      await follow(link);
      await expectAnswer(args);
    });

    test("rules are answered", async () => {
      await follow(linkOf({ rules: RULES, board: "9", from: "0,0", to: "8,8" }));
      const { distance } = answer({ args: "knight 0,0 8,8 --board 9" });
      await shown("result", "dataset.distance").toBe(`${3 * distance}`);
    });

    test("a problem is answered", async () => {
      const { problem, input } = PROBLEM;
      await follow(linkOf(PROBLEM));
      const output = execFileSync(`${BUILD}hoppath`, ["judge", "solve", problem], { input });
      await shown("result", "dataset.answer").toBe(`${output}`);
    });
  });
}
