// "hoppath" in Node, which cannot fetch a file.
import { readFile } from "node:fs/promises";
import { init } from "./core.js";

export * from "./core.js";

await init(await readFile(new URL("./hoppath.wasm", import.meta.url)));
