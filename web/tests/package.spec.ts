// The package as it is published, in a page that is not the playground.
import { expect, test } from "@playwright/test";
import { BUILD } from "./support/command";

const PAGE = `<script type="importmap">{ "imports": { "hoppath": "/hoppath/index.js" } }</script>
<script type="module">
  import { count, route } from "hoppath";
  document.title = JSON.stringify(route("knight", "a1", "c2")) + count("knight", "a1", "h8");
</script>`;

test("the package loads itself in a browser", async ({ page }) => {
  await page.route("**/*", (route) => {
    const [, file] = route.request().url().split("/hoppath/");
    return route.fulfill(
      file ? { path: `${BUILD}npm/${file}` } : { body: PAGE, contentType: "text/html" },
    );
  });
  await page.goto("http://localhost/");
  await expect(page).toHaveTitle("[[7,0],[6,2]]108");
});
