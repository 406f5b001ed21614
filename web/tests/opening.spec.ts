import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname } from "node:path";
import { expect, PAGE_FILE, test } from "./support/playground";

const EXAMPLE = "death-knight 6,6 0,1 --board 7";

test("is one file under 1 MB", () => {
  expect(readdirSync(dirname(PAGE_FILE))).toEqual(["index.html"]);
  expect(statSync(PAGE_FILE).size).toBeLessThan(1_000_000);
});

test("opens offline from disk, on the Death Knight", async ({ playground, page, context }) => {
  await context.setOffline(true);
  await playground.open();
  await playground.expectAnswer(EXAMPLE);
  await expect(playground.result).toHaveText(/4 moves\s+4 shortest routes/);
  await expect(page.locator("#command")).toHaveText(`hoppath route ${EXAMPLE}`);
});

test("works from a static host", async ({ playground, page }) => {
  const server = createServer((_, response) => {
    response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(PAGE_FILE));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    const { port } = server.address() as AddressInfo;
    await page.goto(`http://127.0.0.1:${port}/a/folder/#piece=zebra&board=9x12&from=0,0&to=8,11`);
    await playground.expectAnswer("zebra 0,0 8,11 --board 9x12");
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

test("presets load the founding problems' samples", async ({ playground }) => {
  await playground.open("piece=rook&board=3&block=1,1");
  for (const [label, args, distance] of [
    ["16948, sample 1", EXAMPLE, 4],
    ["16948, sample 2", "death-knight 5,1 0,5 --board 6", -1],
    ["16948, sample 3", "death-knight 0,3 4,3 --board 7", 2],
    ["9204, sample 1", "bishop e2 e3", -1],
    ["9204, sample 2", "bishop f1 e8", 2],
    ["9204, sample 3", "bishop a3 a3", 0],
  ] as const) {
    await playground.menu("Samples…").selectOption({ label });
    await playground.expectAnswer(args);
    await expect(playground.result).toHaveAttribute("data-distance", `${distance}`);
  }
});

test("says so in a browser without WebAssembly", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
  await page.goto(`file://${PAGE_FILE}`);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});
