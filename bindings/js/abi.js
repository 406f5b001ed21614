// Usage: node abi.js EXPORTS.txt TYPES.ts CLANG [OPTION...]
// Asks clang what the C headers declare. Writes the linker's list of exports, and for TypeScript
// their signatures, the constants, and the layout of each struct.
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

// The module exports every function of the public headers, and of the others those that match.
const PUBLIC = readdirSync(`${ROOT}include`).filter((name) => name.endsWith(".h"));
const PRIVATE = ["stdlib.h", "report/report.h", "draw/draw.h", "bindings/js/callbacks.h"];
const WANTED = [
  /^(calloc|free|js_\w+|report_\w+)$/,
  /^draw_(svg|solve|solution_free)$/,
  /^hop_(buffer_free|json_(open|close)_object|language_named|say_list)$/,
];
// JavaScript has no allocator to give.
const UNWANTED = /_in$/;
const OURS = /^(hop|draw|report)_/;

/**
 * @typedef {{ qualType: string, desugaredQualType?: string }} CType
 * @typedef {{ kind: string, name?: string, type: CType, inner?: Node[], storageClass?: string }} Node
 */

const [exportsFile, typesFile, compiler, ...options] = process.argv.slice(2);
if (!exportsFile || !typesFile || !compiler) throw new Error("usage: see the top of abi.js");

/** @type {(headers: string[], args: string[], code?: string) => string} */
const clang = (headers, args, code = "") =>
  execFileSync(
    compiler,
    [...options, "-std=c11", `-I${ROOT}include`, `-I${ROOT}src`, `-I${ROOT}`, ...args, "-xc", "-"],
    {
      input: headers.map((name) => `#include <${name}>\n`).join("") + code,
      encoding: "utf8",
      maxBuffer: 1 << 28,
    },
  );

/** @type {(node: Node, kind: string) => (Node & { name: string })[]} */
const children = (node, kind) =>
  (node.inner ?? []).flatMap(({ name, ...child }) =>
    child.kind === kind && name ? [{ ...child, name }] : [],
  );

/** @type {(headers: string[]) => Node} */
const parse = (headers) =>
  JSON.parse(clang(headers, ["-fsyntax-only", "-Xclang", "-ast-dump=json"]));

const HEADERS = [...PUBLIC, ...PRIVATE];
const tree = parse(HEADERS);
const publicNames = new Set(children(parse(PUBLIC), "FunctionDecl").map(({ name }) => name));
const functions = children(tree, "FunctionDecl").filter(
  ({ name, storageClass }, i, all) =>
    storageClass !== "static" &&
    !UNWANTED.test(name) &&
    all.findIndex((other) => other.name === name) === i &&
    (publicNames.has(name) || WANTED.some((pattern) => pattern.test(name))),
);
const ours = (/** @type {string} */ kind) =>
  children(tree, kind).filter(({ name, inner }) => OURS.test(name) && inner);
const structs = ours("RecordDecl");
const enums = ours("EnumDecl");
const limits = [...clang(PUBLIC, ["-E", "-dM"]).matchAll(/^#define (HOP_MAX_\w+) /gm)]
  .map(([, name]) => `${name}`)
  .sort();
const SINGLES = ["HOP_UNLIMITED", "HOP_NOT_REACHED", "HOP_SQUARE_TEXT_SIZE"];

/** Has the compiler work out constant expressions. @param {string[]} expressions */
function evaluate(expressions) {
  const code = expressions.map((text, i) => `const long long value${i} = ${text};\n`).join("");
  const values = new Map();
  const listing = clang(HEADERS, ["-S", "-emit-llvm", "-o", "-"], code);
  for (const [, i, value] of listing.matchAll(/^@value(\d+) = .*?i64 (-?\d+)/gm)) {
    values.set(expressions[Number(i)], Number.isSafeInteger(Number(value)) ? value : `${value}n`);
  }
  if (values.size !== new Set(expressions).size) throw new Error("clang left out a constant");
  return values;
}

const values = evaluate([
  ...limits,
  ...SINGLES,
  ...enums.flatMap((node) => children(node, "EnumConstantDecl").map(({ name }) => name)),
  ...structs.flatMap((node) => [
    `sizeof(struct ${node.name})`,
    ...children(node, "FieldDecl").map(({ name }) => `offsetof(struct ${node.name}, ${name})`),
  ]),
]);

const typedefs = new Map(children(tree, "TypedefDecl").map(({ name, type }) => [name, type]));

/**
 * How a value is held: as one of the kinds in src/native.ts, or as the struct of this name.
 * @type {(type: CType) => string}
 */
function kindOf({ qualType, desugaredQualType = qualType }) {
  const name = desugaredQualType.replace(/^const /, "");
  if (name.endsWith("]")) return "array";
  if (name.includes("*") || name.startsWith("enum ")) return "word";
  if (name.startsWith("struct ")) return name.slice("struct ".length);
  if (/^(unsigned )?long long$/.test(name)) return "long";
  if (/^(unsigned )?(int|long)$/.test(name)) return "word";
  if (/^(_Bool|bool|(unsigned )?char)$/.test(name)) return "byte";
  if (name === "void" || name === "double") return name;
  const meaning = typedefs.get(name);
  if (!meaning) throw new Error(`abi.js does not know the type ${qualType}`);
  return kindOf(meaning);
}

const isStruct = (/** @type {string} */ kind) => OURS.test(kind);
const scalar = (/** @type {string} */ kind) => ({ long: "bigint", void: "void" })[kind] ?? "number";

/** A struct is passed by its address, and returned at an address that is passed first. */
function signature(/** @type {Node} */ node) {
  const { qualType } = node.type;
  const result = kindOf({ qualType: qualType.slice(0, qualType.indexOf("(")).trim() });
  const parameters = (node.inner ?? [])
    .filter(({ kind }) => kind === "ParmVarDecl")
    .map(({ name, type }, i) => `_${name ?? i}: ${scalar(kindOf(type))}`);
  if (isStruct(result)) parameters.unshift("result: number");
  return `  ${node.name}(${parameters.join(", ")}): ${isStruct(result) ? "void" : scalar(result)};`;
}

function structType(/** @type {Node} */ node) {
  const fields = children(node, "FieldDecl").map(({ name, type }) => {
    const kind = kindOf(type);
    return `${name}: ${isStruct(kind) ? `Structs["${kind}"]` : scalar(kind)}`;
  });
  return `  ${node.name}: { ${fields.join("; ")} };`;
}

function layout(/** @type {Node} */ node) {
  const fields = children(node, "FieldDecl").map(
    ({ name, type }) =>
      `${name}: [${values.get(`offsetof(struct ${node.name}, ${name})`)}, "${kindOf(type)}"]`,
  );
  const size = values.get(`sizeof(struct ${node.name})`);
  return `  ${node.name}: { size: ${size}, fields: { ${fields.join(", ")} } },`;
}

const camel = (/** @type {string} */ name) =>
  name.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** HOP_CELL_FREE becomes Cell.free. @type {(title: string, names: string[]) => string} */
function group(title, names) {
  let prefix = names[0] ?? "";
  do prefix = prefix.replace(/[^_]*_?$/, "");
  while (!names.every((name) => name.startsWith(prefix)));
  const members = names.map((name) => `${camel(name.slice(prefix.length))}: ${values.get(name)}`);
  return `export const ${title} = { ${members.join(", ")} } as const;`;
}

const languages = readdirSync(`${ROOT}messages`).flatMap((name) => /^.*(?=\.po$)/.exec(name) ?? []);

writeFileSync(exportsFile, functions.map(({ name }) => `-Wl,--export=${name}\n`).join(""));
writeFileSync(
  typesFile,
  [
    "// Written by abi.js from the C headers.",
    `export const languages = ${JSON.stringify(["en", ...languages.sort()])} as const;`,
    ...SINGLES.map((name) => `export const ${name} = ${values.get(name)};`),
    group("Limit", limits),
    ...enums.map((node) =>
      group(
        camel(`_${node.name.replace(/^hop_/, "")}`),
        children(node, "EnumConstantDecl").map(({ name }) => name),
      ),
    ),
    ...["export interface Structs {", ...structs.map(structType), "}"],
    ...["export const layouts = {", ...structs.map(layout), "} as const;"],
    ...["export interface Functions {", ...functions.map(signature), "}\n"],
  ].join("\n"),
);
