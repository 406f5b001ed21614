// "hoppath" in a browser. Bundlers know this form of address, and bring the file along.
import { init } from "./core.js";

export * from "./core.js";

await init(fetch(new URL("./hoppath.wasm", import.meta.url)));
