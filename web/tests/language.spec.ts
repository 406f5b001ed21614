import { expect, test } from "./support/playground";

const HANGUL = /[가-힣]/;

test.describe("in a French browser", () => {
  test.use({ locale: "fr-FR" });

  test("the page is English, and the switch outlasts a reload", async ({ playground, page }) => {
    await playground.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await playground.button("한국어").click();
    await expect(page).toHaveURL(/lang=ko/);
    await page.reload();
    await expect(playground.result).toHaveText(/4회 이동\s+최단 경로 4가지/);
  });
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("every label and piece is Korean, until the switch", async ({ playground, page }) => {
    await playground.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await playground.expectAnswer("death-knight 6,6 0,1 --board 7");
    const texts = await page
      .locator("[data-text], [data-name], optgroup, optgroup option")
      .evaluateAll((all) =>
        all.map((e) => e.ariaLabel ?? e.getAttribute("label") ?? e.textContent),
      );
    expect(texts.length).toBeGreaterThan(100);
    expect(texts.filter((text) => !HANGUL.test(text))).toEqual([]);

    await playground.button("English").click();
    await expect(playground.result).toContainText("4 moves");
    expect((await page.locator("body").innerText()).replace("한국어", "")).not.toMatch(HANGUL);
  });

  test("reasons are Korean, with their particulars", async ({ playground, page }) => {
    for (const [link, said] of [
      ["piece=bishop&from=e2&to=e3", "같은 색 칸으로만"],
      ["piece=death-knight&to=1,0", "데스 나이트가 움직일 때 행 번호의 변화는 언제나 2의 배수"],
      ["piece=sW", "행 번호에 변화가 없는데"],
      ["piece=fN&to=2,1", "아래로는 가지 못합니다"],
      ["piece=knight&board=3&to=1,1", "판 밖에서 들어와야"],
      ["piece=knight&board=2x8&to=0,1", "이 판을 벗어나지 않고는"],
      ["piece=knight&block=1,2/2,1", "출발 칸에서 한 번도"],
      ["piece=grasshopper", "넘을 장애물"],
      ["piece=knight&max-moves=5", "6번 이동해야 하는데, 최대 이동 횟수가 5번"],
    ] as const) {
      await playground.open(link);
      await expect(page.locator("#detail")).toContainText(said);
    }
  });

  test("the name field takes every name in the catalogue", async ({ playground, page }) => {
    await playground.open();
    const chosen = await page.evaluate(async () => {
      const field = document.getElementById("piece") as HTMLInputElement;
      const list = document.getElementById("catalogue") as HTMLSelectElement;
      const pairs = [];
      for (const { text, value } of list.querySelectorAll<HTMLOptionElement>("optgroup option")) {
        field.value = text;
        field.dispatchEvent(new Event("input"));
        await new Promise((resolve) => setTimeout(resolve));
        pairs.push([value, list.value]);
      }
      return pairs;
    });
    expect(chosen.length).toBeGreaterThan(58);
    expect(chosen.filter(([wanted, got]) => wanted !== got)).toEqual([]);
  });

  test("errors are Korean, with the likely fix", async ({ playground, page }) => {
    await playground.open();
    for (const [text, said] of [
      ["knigt", "혹시 ‘knight’인가요?"],
      ["낙타라이더", "Betza 표기 C0"],
      ["vN?D", "'?'는 Betza 표기의 기본 이동"],
    ] as const) {
      await playground.field("이름 또는 표기").fill(text);
      await expect(page.locator("#piece-message")).toContainText(said);
    }
    await playground.open("board=600");
    await expect(page.locator("#link-message")).toContainText("1 이상 512 이하");
  });
});
