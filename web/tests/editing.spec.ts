// Nothing that is typed or drawn is lost, and every change can be taken back.
import { expect, PHONE, test } from "./support/playground";

test("a typed value counts when the board is clicked next", async ({ playground, page }) => {
  for (const [id, text, args] of [
    ["cols", "20", "0,0 7,7 --board 8x20"],
    ["rows", "12", "0,0 7,7 --board 12x8"],
    ["from", "1,1", "1,1 7,7 --board 8"],
    ["to", "5,6", "0,0 5,6 --board 8"],
    ["max-moves", "3", "0,0 7,7 --max-moves 3 --board 8"],
  ] as const) {
    await playground.open("piece=wazir");
    await expect(page.locator("#command")).toHaveText(/ 0,0 7,7 --board 8$/);
    await playground.tool("Blocker");
    const at = await playground.squares();
    await page.locator(`#${id}`).fill(text);
    await page.mouse.click(...at([3, 4]));
    await expect(page.locator("#command")).toHaveText(`hoppath route wazir ${args} --block 3,4`);
    await expect(page).toHaveURL(/block=3,4/);
  }
});

test("a typed value is in the picture that is saved next", async ({ playground, page }) => {
  await playground.open("piece=wazir");
  await page.locator("#to").fill("0,3");
  const download = page.waitForEvent("download");
  await playground.button("Save the picture").click();
  const chunks = await (await (await download).createReadStream()).toArray();
  expect(chunks.join("")).toContain("Wazir: 3 moves");
});

test("a refused value withholds the answer, and stays to be mended", async ({
  playground,
  page,
}) => {
  await playground.open("piece=king");
  await playground.enter("to", "z9");
  await playground.tool("Blocker");
  await playground.stroke([3, 3]);
  await expect(page.locator("#to")).toHaveValue("z9");
  await expect(playground.result).toContainText("z9");
  await expect(playground.result).not.toHaveAttribute("data-distance");
  await expect(playground.result).not.toHaveAttribute("data-link");
  await expect(page.locator("#command")).toBeEmpty();
  await expect(playground.button("Copy the link")).toBeDisabled();
  await page.locator("#to").press("Escape");
  await playground.expectAnswer("king 0,0 7,7 --block 3,3");

  await playground.enter("to", "9,1");
  await playground.enter("rows", "10");
  await playground.expectAnswer("king 0,0 9,1 --board 10x8 --block 3,3");
  await playground.enter("cols", "0");
  await playground.button("Undo").click();
  await expect(page.locator("#cols")).toHaveValue("8");
  await playground.expectAnswer("king 0,0 9,1 --board 10x8 --block 3,3");
});

test("a new size keeps the squares' names, and tells of a goal that moves", async ({
  playground,
  page,
}) => {
  await playground.open("piece=king&from=a1&to=h8&block=c2");
  await playground.enter("rows", "10");
  await expect(page.locator("#command")).toHaveText(/king a1 h8 --board 10x8 --block c2$/);
  await expect(page.locator("#setup-note")).toBeEmpty();
  await playground.enter("rows", "5");
  await expect(page.locator("#command")).toHaveText(/king a1 h5 --board 5x8 --block c2$/);
  await expect(page.locator("#setup-note")).toHaveText("The goal was h8, and is now h5.");
});

test("typed pieces, samples and links are undone and redone", async ({ playground, page }) => {
  const piece = page.locator("#piece");
  await playground.open("piece=king");
  for (const name of ["camel", "zebra"]) {
    await piece.selectText();
    await piece.pressSequentially(name);
  }
  await playground.menu("Samples…").selectOption({ label: "9204, sample 2" });
  await expect(piece).toHaveValue("bishop");
  await expect(page).toHaveURL(/piece=bishop/);
  await playground.open("piece=rook");
  await expect(piece).toHaveValue("rook");
  for (const name of ["bishop", "zebra"]) {
    await playground.button("Undo").click();
    await expect(piece).toHaveValue(name);
  }
  // A slow machine may pause within a name, which adds a step.
  const seen = [];
  while (await playground.button("Undo").isEnabled()) {
    await page.keyboard.press("Control+z");
    seen.push(await piece.inputValue());
  }
  expect(seen.filter((name) => ["camel", "king"].includes(name))).toEqual(["camel", "king"]);
  for (const _ of seen) await page.keyboard.press("Control+Shift+z");
  await expect(piece).toHaveValue("zebra");
  await playground.button("Redo").click();
  await playground.expectAnswer("bishop f1 e8");
});

test("Back returns to the board that a sample replaced", async ({ playground, page }) => {
  await playground.open("piece=king");
  await playground.tool("Blocker");
  await playground.stroke([3, 3]);
  await playground.menu("Samples…").selectOption({ label: "9204, sample 2" });
  await expect(page).toHaveURL(/piece=bishop/);
  await page.goBack();
  await playground.expectAnswer("king 0,0 7,7 --block 3,3");
  await page.goForward();
  await playground.expectAnswer("bishop f1 e8");
});

test("panning ends with a tool or the zoom, and paint reaches under G", async ({
  playground,
  page,
}) => {
  const pan = playground.field("Drag to pan");
  await playground.open("piece=wazir&board=300&from=0,0&to=150,150");
  await playground.button("Zoom in").click();
  await pan.check();
  await page.getByRole("radio", { name: "Goal" }).click();
  await expect(pan).not.toBeChecked();
  await pan.check();
  await playground.button("Zoom out").click();
  await expect(pan).not.toBeChecked();

  expect((await playground.button("Goal 150,150").boundingBox())?.width).toBeLessThan(15);
  await playground.tool("Blocker");
  await playground.stroke([152, 150]);
  await expect(page.locator("#command")).toHaveText(/ 150,150 --board 300 --block 15[1-3],1\d\d$/);
});

test("the focus outlasts a goal that is zoomed out of view", async ({ playground, page }) => {
  await playground.open("piece=wazir&board=100");
  await playground.button("Goal 99,99").focus();
  await page.keyboard.press("+");
  await expect(playground.button("Goal 99,99")).toBeFocused();
  await page.mouse.move(...(await playground.squares())([50, 50]));
  await page.mouse.wheel(-2000, -2000);
  await expect(page.locator(".handle.to")).toBeHidden();
  await expect(page.locator("#board")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#square-status")).toHaveAttribute("aria-live", "polite");

  await playground.button("Zoom out").press("Enter");
  await expect(page.locator("#zoom")).toBeFocused();
});

for (const width of [1280, 800, 360]) {
  test(`the step grid stays under the pointer at ${width} px`, async ({ playground, page }) => {
    await page.setViewportSize({ width, height: 1600 });
    await playground.open("piece=HAWK&board=7&from=6,6&to=0,0");
    const grid = page.locator("#steps");
    await grid.scrollIntoViewIfNeeded();
    const place = await grid.boundingBox();
    for (const step of ["1,2", "-3,1", "4,3", "-2,-4", "1,2"]) {
      await grid.getByLabel(step, { exact: true }).click();
      await playground.settled();
      expect(await grid.boundingBox()).toEqual(place);
    }
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap keeps what was typed, and a swipe scrolls", async ({ playground, page }) => {
    await playground.open("piece=king");
    await page.locator("#max-moves").fill("9");
    await page.evaluate(() => scrollTo(0, 0));
    const at = await playground.squares();
    await page.touchscreen.tap(...at([2, 5]));
    await playground.swipe(at([6, 3]), at([4, 3]), at([2, 3]), at([0, 3]));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(page.locator("#command")).toHaveText(/king 0,0 2,5 --max-moves 9 --board 8$/);
  });
});
