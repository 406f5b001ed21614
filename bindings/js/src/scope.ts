// One call into C: the memory and objects that it needs, its errors, and the texts that it gives.
import { ErrorCode, languages, Status } from "./abi.gen.js";
import { CancelledError, type Details, InputError, LimitError } from "./errors.js";
import { Owned } from "./handle.js";
import { fromLong, refuse, toText } from "./input.js";
import {
  bytesAt,
  c,
  callbacks,
  type Fields,
  type Pointer,
  read,
  type StructName,
  sizeOf,
  textAt,
  untilNull,
  wordAt,
  write,
} from "./native.js";
import type { Said, Settings } from "./types.js";

/** A C function with all but its last two arguments: where its result goes, and a hop_error. */
type Call = (result: Pointer, error: Pointer) => number;

/** As hop_error_text, after its first argument. */
type Saying = (language: Pointer, text: Pointer, size: number) => unknown;

const SENTENCE_SIZE = 1024;
const LONG_INTEGER = /^-?\d{16,}$/;
const encoder = new TextEncoder();

let isListening = false;

const outOfMemory = () => new LimitError("out of memory", { code: ErrorCode.memory });

/** Runs `work`, and then frees all that its scope was given. */
export function scoped<T>(work: (scope: Scope) => T): T {
  if (isListening) throw new InputError("a progress callback may not call hoppath");
  const scope = new Scope();
  try {
    return work(scope);
  } finally {
    scope.close();
  }
}

export class Scope {
  private readonly cleanUps: (() => void)[] = [];
  private thrown?: { error: unknown };
  private result = 0;
  private error = 0;
  private sentence = 0;
  private codes?: Pointer[];

  defer(cleanUp: () => void): void {
    this.cleanUps.push(cleanUp);
  }

  close(): void {
    for (const cleanUp of this.cleanUps.reverse()) cleanUp();
  }

  hold(owned: Owned): Owned {
    owned.hold();
    this.defer(() => owned.release());
    return owned;
  }

  /** Cleared, and with a zero byte after it. */
  allocate(size: number): Pointer {
    const block = size < 2 ** 31 ? c.calloc(size + 1, 1) : 0;
    if (!block) throw outOfMemory();
    this.defer(() => c.free(block));
    return block;
  }

  bytes({ buffer, byteOffset, byteLength }: ArrayBufferView): Pointer {
    const block = this.allocate(byteLength);
    bytesAt(block).set(new Uint8Array(buffer, byteOffset, byteLength));
    return block;
  }

  /** Undefined gives NULL. */
  text(text: string | undefined, what: string): Pointer {
    return text === undefined ? 0 : this.bytes(encoder.encode(toText(text, what)));
  }

  /** Text or a file's bytes, as the two arguments that C takes. */
  span(source: unknown, what: string): [Pointer, number] {
    let bytes = source;
    if (typeof source === "string") bytes = encoder.encode(source);
    if (source instanceof ArrayBuffer) bytes = new Uint8Array(source);
    if (!ArrayBuffer.isView(bytes)) refuse(what, "a string or bytes", source);
    return [this.bytes(bytes), bytes.byteLength];
  }

  /** C may change a struct that it takes by value, so each call needs its own. */
  struct<N extends StructName>(name: N, fields: Fields<N> = {}): Pointer {
    return this.list(name, [fields]).at;
  }

  list<N extends StructName>(name: N, items: readonly Fields<N>[]) {
    const at = this.allocate(items.length * sizeOf(name));
    for (const [i, item] of items.entries()) write(name, at + i * sizeOf(name), item);
    return { at, count: items.length };
  }

  /** Calls a function that returns a struct. */
  returned<N extends StructName>(name: N, call: (result: Pointer) => void) {
    const result = this.struct(name);
    call(result);
    return read(name, result);
  }

  /** The address of the result, or null if there is no route. A failure is thrown. */
  call(call: Call): Pointer | null {
    this.result ||= this.allocate(BigInt64Array.BYTES_PER_ELEMENT);
    this.error ||= this.struct("hop_error");
    const status = call(this.result, this.error);
    if (this.thrown) throw this.thrown.error;
    if (status === Status.ok) return this.result;
    if (status === Status.unreachable) return null;
    const details = this.details(this.error);
    const kind = status === Status.limit ? LimitError : InputError;
    throw new (status === Status.cancelled ? CancelledError : kind)(details.said.en, details);
  }

  /** For a result that is a pointer. No route gives NULL. */
  pointer(call: Call): Pointer {
    const result = this.call(call);
    return result === null ? 0 : wordAt(result);
  }

  /** For a result that is the caller's to free. */
  make(call: Call, free: (pointer: Pointer) => void, ...borrowed: Owned[]): Owned {
    return this.hold(new Owned(this.pointer(call), free, borrowed));
  }

  /** Gives the C function that calls `visit`, which returns false for no more. */
  visitor(visit: (item: Pointer) => boolean): Pointer {
    this.lend("visit", (item) => this.guarded(() => visit(item)));
    return c.js_visitor();
  }

  /** Gives the C function that calls `progress`. */
  listener(progress: Settings["progress"]): Pointer {
    if (!progress) return 0;
    this.lend("listen", (done, total) => {
      isListening = true;
      const goesOn = this.guarded(() => progress(Number(done), Number(total)) !== false);
      isListening = false;
      return goesOn;
    });
    return c.js_listener();
  }

  said(say: Saying): Said {
    this.sentence ||= this.allocate(SENTENCE_SIZE);
    this.codes ??= languages.map((code) => this.text(code, "a language"));
    const entries = this.codes.map((code, i) => {
      say(code, this.sentence, SENTENCE_SIZE);
      return [languages[i], textAt(this.sentence)];
    });
    return Object.fromEntries(entries);
  }

  /** The notes that a function such as hop_piece_note_at gives. */
  notes(noteAt: (index: number) => Pointer): Said[] {
    return untilNull(noteAt).map((note) => this.details(note).said);
  }

  /** What `fill` adds to a hop_buffer. It may return 0 for a failure. */
  written(fill: (buffer: Pointer) => unknown): string {
    return scoped((scope) => {
      const buffer = scope.struct("hop_buffer");
      scope.defer(() => c.hop_buffer_free(buffer));
      const isWhole = fill(buffer) !== 0;
      const { bytes, size, failed } = read("hop_buffer", buffer);
      if (failed || !isWhole) throw outOfMemory();
      return textAt(bytes, size);
    });
  }

  /** The members that a function of src/report adds. Long integers, which it quotes, are exact. */
  report<T>(describe: (json: Pointer) => void): T {
    const text = this.written((out) => {
      const json = this.struct("hop_json", { out });
      c.hop_json_open_object(json, 0);
      describe(json);
      c.hop_json_close_object(json);
    });
    if (!/\d{16}/.test(text)) return JSON.parse(text);
    return JSON.parse(text, (_, value) =>
      typeof value !== "object" && LONG_INTEGER.test(value) ? fromLong(BigInt(value)) : value,
    );
  }

  private details(error: Pointer): Details & { said: Said } {
    const { code, line, column, square, subject, suggestion } = read("hop_error", error);
    return {
      code,
      line: Number(line),
      column: Number(column),
      square: [fromLong(square.row), fromLong(square.col)],
      subject: textAt(subject),
      suggestion: textAt(suggestion),
      said: this.said((...rest) => c.hop_error_text(error, ...rest)),
    };
  }

  private lend<K extends keyof typeof callbacks>(name: K, callback: (typeof callbacks)[K]): void {
    const before = callbacks[name];
    callbacks[name] = callback;
    this.defer(() => {
      callbacks[name] = before;
    });
  }

  /** What a callback throws stops the work, and is thrown again once C has returned. */
  private guarded(callback: () => boolean): boolean {
    try {
      return !this.thrown && callback();
    } catch (error) {
      this.thrown = { error };
      return false;
    }
  }
}
