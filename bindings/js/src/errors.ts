import { ErrorCode } from "./abi.gen.js";
import type { Said, Square } from "./types.js";

/** What is known of a fault besides its message. */
export type Details = Partial<Omit<HoppathError, keyof Error>>;

/** Any error of this package. Its `message` is English. */
export class HoppathError extends Error {
  override name = "HoppathError";
  /** An `ErrorCode`. */
  readonly code: number = ErrorCode.argument;
  /** From 1, where a text is at fault; otherwise 0. */
  readonly line: number = 0;
  readonly column: number = 0;
  /** The one at fault, for the codes about a start, a goal or a square. */
  readonly square: Square = [0, 0];
  /** The text at fault, and what was probably meant; or "". */
  readonly subject: string = "";
  readonly suggestion: string = "";
  /** The library's sentence in each language, without its line. A misuse from JavaScript has none. */
  readonly said?: Said;

  constructor(message: string, details: Details = {}) {
    const { line, column } = details;
    const place = column ? `line ${line}, column ${column}` : `line ${line}`;
    super(line ? `${place}: ${message}` : message);
    Object.assign(this, details);
  }
}

/** The input is at fault. */
export class InputError extends HoppathError {
  override name = "InputError";
}

/** The input is valid, but an exact answer would pass a limit. */
export class LimitError extends HoppathError {
  override name = "LimitError";
}

/** The `progress` callback returned false. */
export class CancelledError extends HoppathError {
  override name = "CancelledError";
}
