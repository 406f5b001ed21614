import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { expect, PHONE, test } from "./support/playground";

async function violations(page: Page): Promise<string[]> {
  const found = await new AxeBuilder({ page }).analyze();
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
}

async function tabTo(target: Locator): Promise<void> {
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

test("the keyboard alone edits the question and steps the waves", async ({ playground, page }) => {
  async function press(...keys: string[]): Promise<void> {
    for (const key of keys) await page.keyboard.press(key);
  }
  await playground.open("piece=wazir&board=4x6&from=0,0&to=0,4");
  await tabTo(page.getByRole("radio", { name: "Goal" }));
  await press("ArrowRight");
  await tabTo(playground.field("Squares"));
  await press("ArrowRight", "ArrowRight", "Enter", "ArrowDown", "Space");
  await expect(page.locator("#square-status")).toHaveText("1,2: Blocker");
  const board = "--board 4x6 --block 0,2/1,2";
  await playground.expectAnswer(`wazir 0,0 0,4 ${board}`);

  await tabTo(playground.button("Start 0,0"));
  await press("ArrowDown");
  await tabTo(playground.button("Goal 0,4"));
  await press("ArrowRight");
  await playground.expectAnswer(`wazir 1,0 0,5 ${board}`);

  await tabTo(playground.button("Next wave"));
  await press("Enter", "Enter");
  await expect(page.locator("#wave-status")).toContainText("Wave 1 of");

  await tabTo(page.locator("#steps").getByLabel("0,0", { exact: true }));
  await press("ArrowRight", "ArrowRight", "Enter");
  await playground.expectAnswer(`WrD 1,0 0,5 ${board}`);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger taps, drags and paints without scrolling", async ({ playground, page }) => {
    await playground.open();
    await expect(page.locator("#headline")).toBeInViewport();
    const at = await playground.squares();
    await page.touchscreen.tap(...at([2, 0]));
    await playground.expectAnswer("death-knight 6,6 2,0 --board 7");

    await playground.swipe(at([6, 6]), at([4, 6]), at([0, 5]));
    await playground.expectAnswer("death-knight 0,5 2,0 --board 7");
    // Not a tap, which Chromium can take as the end of a fling.
    await playground.tool("Blocker");
    await playground.swipe(at([2, 2]), at([1, 2]), at([0, 2]));
    await playground.expectAnswer("death-knight 0,5 2,0 --board 7 --block 0,2/1,2/2,2");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("the controls stay put as the answer changes", async ({ playground, page }) => {
    const places = new Set<number>();
    for (const link of ["piece=knight", "piece=bishop&to=0,1", "piece=wazir&board=12", "piece=?"]) {
      await page.goto("about:blank");
      await playground.open(link);
      const [answer, play] = [page.locator("#answer"), playground.button("Play")];
      places.add(((await play.boundingBox())?.y ?? 0) - ((await answer.boundingBox())?.y ?? 0));
    }
    expect(places.size).toBe(1);
  });
});

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  for (const locale of ["en-GB", "ko-KR"]) {
    for (const colorScheme of ["light", "dark"] as const) {
      test.describe(`${device}, ${locale}, ${colorScheme}`, () => {
        test.use({ ...options, locale, colorScheme });

        test("fits the width and passes axe", async ({ playground, page }, info) => {
          await playground.open();
          await page.screenshot({ path: info.outputPath("page.png"), fullPage: true });
          await playground.open("piece=knight&board=300&gap=5,5");
          await expect(playground.result).toHaveAttribute("data-count", /\d{16}/);
          await page.getByText(/FEN/).and(page.locator("summary")).click();
          await playground.enter("rows", "0");

          const width = await page.evaluate(() => document.documentElement.scrollWidth);
          expect(width).toBe(page.viewportSize()?.width);
          expect(await violations(page)).toEqual([]);
        });
      });
    }
  }
}

test("a long reason and a damaged link pass axe", async ({ playground, page }) => {
  await playground.open("piece=death-knight&board=7&from=6,6&to=0,0");
  expect(await violations(page)).toEqual([]);
  await playground.open("check=1");
  await expect(page.locator("#link-message")).toContainText("damaged");
  expect(await violations(page)).toEqual([]);
});

test("the answer is announced once, and the waves are not", async ({ playground, page }) => {
  await playground.open("piece=wazir&board=4");
  await expect(playground.result).toHaveAttribute("data-count", "20");
  await expect(playground.result).toHaveRole("status");
  const heard = await page.evaluateHandle(() => {
    const said: string[] = [];
    const regions = "[aria-live], output, [role=status], [role=alert]";
    for (const region of document.querySelectorAll<HTMLElement>(regions)) {
      const listen = () => region.ariaLive !== "off" && said.push(region.textContent.trim());
      const changes = { subtree: true, childList: true, characterData: true };
      new MutationObserver(listen).observe(region, changes);
    }
    return said;
  });
  await playground.enter("to", "1,2");
  await playground.expectAnswer("wazir 0,0 1,2 --board 4");
  await playground.button("Play").click();
  await expect(page.locator("#wave-status")).toContainText("Wave 3 of 3");
  expect(await heard.jsonValue()).toEqual([expect.stringMatching(/^3 moves\s+3 shortest routes$/)]);
});

test("the page and the board follow the system's colour scheme", async ({ playground, page }) => {
  await playground.open("heat=0");
  const red = async () => Number.parseInt((await playground.colours())[0] ?? "", 10);
  expect(await red()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(red).toBeLessThan(80);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(18, 21, 26)");
});
