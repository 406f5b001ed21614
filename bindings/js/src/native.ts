// The WebAssembly instance, and its memory as C sees it. Nothing keeps a view of that memory across
// a call, since growing it empties every view.
import { type Functions, layouts, type Structs } from "./abi.gen.js";

export type Pointer = number;
export type StructName = keyof Structs;
export type Fields<N extends StructName> = Partial<Structs[N]>;

type Exports = Functions & { memory: WebAssembly.Memory; _initialize(): void };
type Layout = { fields: Record<string, readonly [offset: number, kind: string]> };

const WASI_NOT_SUPPORTED = 52;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The C functions. */
export let c: Exports = new Proxy({} as Exports, {
  get() {
    throw new Error('"hoppath/core" needs `await init(bytes)` first; "hoppath" does not');
  },
});

/** What the functions of callbacks.c call. Neither may throw, for C would not free what it holds. */
export const callbacks = {
  visit: (_item: Pointer) => false,
  listen: (_done: bigint, _total: bigint) => true,
};

/** The C library links a few system calls. The environment is empty, and there are no files. */
function systemCalls(module: WebAssembly.Module): WebAssembly.ModuleImports {
  const calls: WebAssembly.ModuleImports = {};
  for (const { name } of WebAssembly.Module.imports(module)) calls[name] = () => WASI_NOT_SUPPORTED;
  calls.environ_sizes_get = (...results: Pointer[]) => {
    for (const at of results) view().setUint32(at, 0);
    return 0;
  };
  return calls;
}

export async function instantiate(module: WebAssembly.Module): Promise<void> {
  const { exports } = await WebAssembly.instantiate(module, {
    js: {
      visit: (_: Pointer, item: Pointer) => callbacks.visit(item),
      listen: (_: Pointer, done: bigint, total: bigint) => callbacks.listen(done, total),
    },
    wasi_snapshot_preview1: systemCalls(module),
  });
  c = exports as unknown as Exports;
  lastView = new DataView(c.memory.buffer);
  c._initialize();
}

let lastView: DataView = new DataView(new ArrayBuffer(0));

/** Asking the instance for its buffer is slow, so that is done only once the last has gone. */
export function view(): DataView {
  if (lastView.buffer.byteLength === 0) lastView = new DataView(c.memory.buffer);
  return lastView;
}

export const bytesAt = (at: Pointer, size?: number) => new Uint8Array(view().buffer, at, size);
export const wordAt = (at: Pointer) => view().getUint32(at, true);
export const longAt = (at: Pointer) => view().getBigInt64(at, true);

export const longsAt = (at: Pointer, count: number) =>
  new BigInt64Array(view().buffer, at, count).slice();

export function textAt(at: Pointer, size = bytesAt(at).indexOf(0)): string {
  return decoder.decode(bytesAt(at, size));
}

export const sizeOf = (name: StructName) => layouts[name].size;

function readField(kind: string, at: Pointer): unknown {
  if (kind === "long") return longAt(at);
  if (kind === "word") return wordAt(at);
  if (kind === "byte") return view().getUint8(at);
  return kind === "array" ? at : read(kind as StructName, at);
}

/** A copy of a struct, in which an array is its address. */
export function read<N extends StructName>(name: N, at: Pointer): Structs[N] {
  const { fields }: Layout = layouts[name];
  const struct: Record<string, unknown> = {};
  for (const field in fields) {
    const [offset, kind] = fields[field] as Layout["fields"][string];
    struct[field] = readField(kind, at + offset);
  }
  return struct as Structs[N];
}

export function readList<N extends StructName>(name: N, list: { at: Pointer; count: number }) {
  return Array.from({ length: list.count }, (_, i) => read(name, list.at + i * sizeOf(name)));
}

/** Sets the fields that are given. */
export function write<N extends StructName>(name: N, at: Pointer, values: Fields<N>): void {
  const { fields }: Layout = layouts[name];
  for (const field in fields) {
    const value = (values as Record<string, unknown>)[field];
    if (value === undefined) continue;
    const [offset, kind] = fields[field] as Layout["fields"][string];
    if (kind === "long") view().setBigInt64(at + offset, value as bigint, true);
    else if (kind === "word") view().setUint32(at + offset, value as number, true);
    else if (kind === "byte") view().setUint8(at + offset, value as number);
    else write(kind as StructName, at + offset, value as object);
  }
}

/** Gathers what `item` gives for 0, 1, 2 and so on, up to the first NULL. */
export function untilNull(item: (index: number) => Pointer): Pointer[] {
  const found = [];
  for (let next = item(0); next; next = item(found.length)) found.push(next);
  return found;
}
