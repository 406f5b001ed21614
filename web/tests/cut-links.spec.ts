import type { Page } from "@playwright/test";
import { expect, type Playground, test } from "./support/playground";
import { WRITTEN } from "./support/questions";

const DAMAGED = "damaged, with no board";

/** What the page makes of each link: the link that it writes for it, DAMAGED, or its complaint. */
function openEach(page: Page, links: string[]): Promise<string[]> {
  return page.evaluate(
    async ({ links, damaged }) => {
      const element = (id: string) => document.getElementById(id) as HTMLElement;
      const complaint = () =>
        element("link-fault").hidden ? "" : element("link-message").textContent;
      const open = (link: string, done: () => unknown) =>
        new Promise<void>((resolve) => {
          const observer = new MutationObserver(() => {
            if (!done()) return;
            observer.disconnect();
            resolve();
          });
          observer.observe(element("result"), { attributes: true });
          location.replace(`#${link}`);
        });
      // Another fault follows a link that opened, so that its answer cannot pass for the next.
      const between = () => complaint()?.includes("v=9");
      const outcomes: string[] = [];
      for (const link of links) {
        if (outcomes.at(-1) !== damaged) await open("v=9", between);
        await open(link, () => !between() && (complaint() || element("result").dataset.link));
        const bare = !element("canvas").checkVisibility() && !element("command").checkVisibility();
        const { link: written, distance, answer } = element("result").dataset;
        const isDamaged = complaint()?.includes("is damaged") && bare && !(distance ?? answer);
        outcomes.push(written ?? (isDamaged ? damaged : `${complaint()}`));
      }
      return outcomes;
    },
    { links, damaged: DAMAGED },
  );
}

async function written(playground: Playground, link: string): Promise<string> {
  await playground.open(link);
  await expect(playground.result).toHaveAttribute("data-link", /^check=/);
  return (await playground.result.getAttribute("data-link")) ?? "";
}

for (const [kind, question] of Object.entries(WRITTEN)) {
  test(`a link with ${kind} is known when cut, but not respelt`, async ({ playground, page }) => {
    const link = await written(playground, question);
    const prefixes = Array.from({ length: link.length - 1 }, (_, i) => link.slice(0, i + 1));
    expect(await openEach(page, prefixes)).toEqual(prefixes.map(() => DAMAGED));

    const respelt = [
      link,
      `${link}&`,
      link.replaceAll(",", "%2C").replaceAll("/", "%2f").replaceAll(":", "%3A"),
      link.replaceAll("%20", "+"),
      link.replaceAll("%2B", "+").replaceAll("%28", "(").replaceAll("%29", ")"),
      `${new URLSearchParams(link)}`,
      link.split("&").reverse().join("&"),
    ];
    expect(await openEach(page, respelt)).toEqual(respelt.map(() => link));
  });
}

test("a link that is changed is damaged, until its check is taken out", async ({
  playground,
  page,
}) => {
  const link = await written(playground, "piece=knight&board=20&from=0,0&to=19,19");
  const changed = link.replace("to=19,19", "to=19,18");
  const [stillChecked, unchecked, korean] = await openEach(page, [
    changed,
    changed.replace(/^[^&]*&/, ""),
    `${link}&lang=ko`,
  ]);
  expect(stillChecked).toBe(DAMAGED);
  expect(unchecked).toMatch(/^check=.*&to=19,18$/);
  expect(korean).toBe(`${link}&lang=ko`);
});
