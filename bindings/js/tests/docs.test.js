// Runs each `js` block of the pages as a module. A line `EXPRESSION; // => VALUE` is a check.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "./support.js";

const PAGES = { manual: `${ROOT}/docs/javascript.md`, readme: "node_modules/hoppath/README.md" };

for (const [name, path] of Object.entries(PAGES)) {
  const blocks = [...readFileSync(path, "utf8").matchAll(/^```js\n(.*?)^```$/gms)];
  assert.ok(blocks.length > 0);
  for (const [i, [, code]] of blocks.entries()) {
    test(`example ${i + 1} of the ${name}`, async () => {
      const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, "assert.deepEqual($1, $2);");
      assert.notEqual(checked, code);
      writeFileSync(`${name}-${i}.js`, `import assert from "node:assert/strict";${checked}`);
      await import(`./${name}-${i}.js`);
    });
  }
}
