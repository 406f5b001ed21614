// Usage: node bundle.js ENGINE.wasm OUTPUT.html
// Puts the script, the styles and the library into src/index.html.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";

const MAX_BYTES = 1_000_000;

/** @param {string} name */
const source = (name) => fileURLToPath(new URL(`src/${name}`, import.meta.url));

/** @param {string} entry */
function compile(entry) {
  const options = [
    "--bundle",
    "--minify",
    "--charset=utf8",
    "--target=es2022",
    "--loader:.hop=text",
  ];
  return execFileSync("esbuild", [source(entry), ...options], { encoding: "utf8" });
}

/** @param {string} text */
const digest = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const [engine, output] = process.argv.slice(2);
if (!engine || !output) throw new Error("usage: node bundle.js ENGINE.wasm OUTPUT.html");

const style = compile("style.css");
const script = [
  `/* The worker holds fflate.\n${readFileSync(source("../node_modules/fflate/LICENSE"), "utf8")}*/`,
  `const ENGINE_BASE64 = "${deflateSync(readFileSync(engine), { level: 9 }).toString("base64")}";`,
  `const WORKER_SOURCE = ${JSON.stringify(compile("engine/worker.ts"))};`,
  compile("main.ts"),
].join("\n");

// The page runs only its own script and can fetch nothing, whatever a link holds.
const policy = [
  "default-src 'none'",
  `script-src ${digest(script)} 'wasm-unsafe-eval'`,
  `style-src ${digest(style)}`,
  "worker-src blob:",
  "img-src data:",
].join("; ");

const page = readFileSync(source("index.html"), "utf8")
  .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy}">`)
  .replace("<!-- style -->", () => `<style>${style}</style>`)
  .replace("<!-- script -->", () => `<script>${script}</script>`);

const bytes = Buffer.byteLength(page);
if (bytes >= MAX_BYTES) throw new Error(`the page has ${bytes} bytes; the limit is ${MAX_BYTES}`);
mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, page);
console.log(`${output}: ${Math.ceil(bytes / 1000)} KB`);
