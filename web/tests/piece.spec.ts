import type { Page } from "@playwright/test";
import { hoppath, json } from "./support/command";
import { expect, test } from "./support/playground";

const step = (page: Page, name: string) => page.locator("#steps").getByLabel(name, { exact: true });
const markedSteps = (page: Page) =>
  page
    .locator("#steps [aria-pressed=true]")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

test("every piece of the catalogue answers as the command does", async ({ playground }) => {
  const { pieces } = json<{ pieces: { name: string }[] }>("piece", { args: "" });
  const blockers = "8,3/7,3/6,6/5,5/4,3/3,4/8,6/2,5/6,1";
  await playground.open(`board=11x9&from=10,3&to=2,3&block=${blockers}`);
  const catalogue = playground.menu("Catalogue");
  await expect(catalogue.locator("option:enabled")).toHaveCount(pieces.length);
  for (const { name } of pieces) {
    await catalogue.selectOption(name);
    await expect(playground.field("Name or notation")).toHaveValue(name);
    await playground.expectAnswer(`${name} 10,3 2,3 --board 11x9 --block ${blockers}`);
  }
});

test("typed notation shows its moves and its answer at once", async ({ playground, page }) => {
  await playground.open("board=9x7&from=8,1&to=0,5");
  const field = playground.field("Name or notation");
  for (const [notation, steps] of [
    ["fN", ["-2,-1", "-2,1"]],
    ["vWsD", ["-1,0", "0,-2", "0,2", "1,0"]],
    ["moves:-2,1/0,1+", ["-2,1", "0,1"]],
  ] as const) {
    await field.clear();
    await field.pressSequentially(notation);
    expect(await markedSteps(page)).toEqual(steps);
    await playground.expectAnswer(`${notation} 8,1 0,5 --board 9x7`);
  }
  await field.fill("Death Knight");
  await expect(playground.menu("Catalogue")).toHaveValue("death-knight");
});

test("a notation error is the command's, and withdraws the answer", async ({
  playground,
  page,
}) => {
  await playground.open();
  const field = playground.field("Name or notation");
  const message = page.locator("#piece-message");
  for (const text of ["knigt", "vNs", "N(1,", "moves:0,0", "horse"]) {
    await field.fill(text);
    await expect(field).toHaveAttribute("aria-invalid", "true");
    await expect(playground.result).not.toHaveAttribute("data-distance");
    const said = await message.evaluate((element) => element.lastChild?.textContent ?? "");
    expect(said.length).toBeGreaterThan(20);
    await expect(playground.result).toContainText(said);
    expect(hoppath("piece", { args: text }).stderr).toContain(said.slice(1, -1));
  }
  await field.fill("vN?D");
  await expect(message.locator("mark")).toHaveText("?");
  await field.fill("vNsD");
  await playground.expectAnswer("vNsD 6,6 0,1 --board 7");
});

test("clicks on the small grid make a piece", async ({ playground, page }) => {
  await playground.open("board=7x9&from=6,0&to=0,7");
  const field = playground.field("Name or notation");
  const expectTyped = async () =>
    playground.expectAnswer(`${await field.inputValue()} 6,0 0,7 --board 7x9`);

  await playground.button("Clear the steps").click();
  await expect(playground.result).not.toHaveAttribute("data-distance");
  for (const name of ["-2,1", "0,2", "3,3", "3,3"]) await step(page, name).click();
  expect(await markedSteps(page)).toEqual(["-2,1", "0,2"]);
  await expect(playground.result).toHaveAttribute("data-distance", "5");
  await expectTyped();

  await playground.button("Clear the steps").click();
  await playground.field("Apply in all directions").check();
  await step(page, "1,2").click();
  await expect(field).toHaveValue("N");
  await playground.field("New steps ride, like a rook").check();
  await step(page, "1,1").click();
  await expect(field).toHaveValue(/^(NB|BN)$/);
  await expectTyped();
});

test("removing the last step leaves no piece and no answer", async ({ playground, page }) => {
  await playground.open("piece=moves:1,1");
  await step(page, "1,1").click();
  await expect(playground.result).toContainText("Pick a piece");
  await expect(playground.result).not.toHaveAttribute("data-distance");
});
