// Finds the board in text that was copied with its wrapping: a code fence, PGN headers, quotes.

const FENCE = /^[ \t]*(?:```|~~~[a-z]).*\r?\n([\s\S]*?)^[ \t]*(?:```|~~~)[ \t]*\r?$/m;
const PGN_HEADER = /^\s?\[[A-Z]\w* +"/m;
const FEN_HEADER = /\[FEN +"([^"]*)"/;
// Among other lines, only the side to move tells a FEN from a row or a title.
const WHOLE_FEN = /(?<![^\s"'`:])[\w*+~]+(?:\x2f[\w*+~[\]]+){2,} [wb](?: [\w -]*)?(?=["'`]|\r?$)/m;

export type Excerpt =
  | { readonly kind: "fen"; readonly text: string }
  /** Its FEN header, if it has one. */
  | { readonly kind: "pgn"; readonly text?: string }
  /** With no text, the whole is the grid. Lines keep their numbers. */
  | { readonly kind: "grid"; readonly text?: string };

export function findBoard(whole: string): Excerpt {
  if (whole.includes("\0")) return { kind: "grid" };
  if (PGN_HEADER.test(whole)) return { kind: "pgn", text: FEN_HEADER.exec(whole)?.[1] };
  const fence = FENCE.exec(whole);
  const inner = fence?.[1] ?? whole;
  const line = inner.trim();
  if (line.includes("/") && !/[\r\n]/.test(line)) {
    return { kind: "fen", text: line.replace(/^(?:FEN:?\s*)?["'`]*|["'`]+$/gi, "") };
  }
  const fen = WHOLE_FEN.exec(inner);
  if (fen) return { kind: "fen", text: fen[0] };
  if (!fence) return { kind: "grid" };
  return { kind: "grid", text: `${whole.slice(0, fence.index).replace(/[^\n]/g, "")}\n${inner}` };
}
