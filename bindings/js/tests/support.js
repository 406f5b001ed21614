import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

export const ROOT = process.env.HOPPATH_ROOT;

/** Gives a function that rolls 0 to `sides` - 1, the same on every run. */
export function dice(seed) {
  let state = seed;
  return (sides) => {
    state = (state * 48271) % 2147483647;
    return state % sides;
  };
}

export const gridOf = (rows, cols, cell) =>
  Array.from({ length: rows }, () => Array.from({ length: cols }, cell));

/** A board with a fifth of its squares blocked, and a free start and goal. */
export function randomQuestion(roll, longest) {
  const [rows, cols] = [2 + roll(longest), 2 + roll(longest)];
  const board = gridOf(rows, cols, () => (roll(5) ? 0 : 1));
  const [from, to] = [0, 1].map(() => [roll(rows), roll(cols)]);
  for (const [row, col] of [from, to]) board[row][col] = 0;
  return { board, from, to };
}

export function run(program, args, input = "") {
  const result = spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ifError(result.error);
  return result;
}

/** The output of the native command, which must give an answer, be it "no route". */
export function command(args, input) {
  const { status, stdout, stderr } = run(`${ROOT}/build/hoppath`, args, input);
  assert.ok(status === 0 || (status === 1 && stdout), `hoppath ${args.join(" ")}: ${stderr}`);
  return stdout;
}
