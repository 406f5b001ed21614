import assert from "node:assert/strict";
import { test } from "node:test";
import { distances, route, Search } from "hoppath";
import { dice, gridOf, randomQuestion, run } from "./support.js";

const roll = dice(1);

function randomSteps() {
  const steps = Array.from({ length: 3 + roll(8) }, () => [roll(5) - 2, roll(5) - 2]);
  return steps.filter(([row, col]) => row || col);
}

const questions = Array.from({ length: 80 }, (_, i) => {
  const { board, from } = randomQuestion(roll, 24);
  const dearest = i % 8 === 1 ? 2 ** 31 - 2 : 9;
  const costs = i % 2 ? gridOf(board.length, board[0].length, () => 1 + roll(dearest)) : null;
  return {
    board,
    costs,
    steps: [...new Map(randomSteps().map((s) => [`${s}`, s])).values()],
    square: from,
  };
});

// Debian's SciPy is for its own Python, which need not be the first on PATH.
const python = process.env.PYTHON ?? "/usr/bin/python3";
const scipy = run(python, ["scipy_distances.py"], JSON.stringify(questions));
assert.equal(scipy.status, 0, scipy.stderr);
const cases = JSON.parse(scipy.stdout).map(([away, back], i) => ({ ...questions[i], away, back }));

test("maps are SciPy's, with and without costs, from nested and flat arrays", () => {
  assert.ok(cases.filter(({ away }) => away.filter((found) => found > 0).length > 20).length > 30);
  assert.ok(cases.some(({ away }) => away.some((found) => found > 2 ** 31)));
  for (const { board, costs, steps, square, away } of cases) {
    const size = { rows: board.length, cols: board[0].length };
    const flat = (grid, Kind) => grid && { ...size, cells: Kind.from(grid.flat()) };
    for (const options of [
      { board, costs: costs ?? undefined },
      { board: flat(board, Float32Array), costs: flat(costs, Uint32Array) ?? undefined },
    ]) {
      assert.deepEqual([...distances(steps, square, options).distances], away);
    }
  }
});

test("routes are legal, and cost what SciPy says", () => {
  for (const { board, costs, steps, square, away } of cases) {
    const goal = away.indexOf(Math.max(...away));
    const to = [Math.floor(goal / board[0].length), goal % board[0].length];
    const found = route(steps, square, to, { board, costs: costs ?? undefined });
    assert.deepEqual([found[0], found.at(-1)], [square, to]);
    let total = 0;
    for (const [i, [row, col]] of found.slice(1).entries()) {
      assert.ok(steps.some(([r, c]) => found[i][0] + r === row && found[i][1] + c === col));
      assert.equal(board[row][col], 0);
      total += costs?.[row][col] ?? 1;
    }
    assert.equal(total, away[goal]);
  }
});

test("distances to a goal, ranges and the routes read from them are SciPy's", () => {
  for (const { board, steps, square, away, back } of cases.filter(({ costs }) => !costs)) {
    const cols = board[0].length;
    const search = new Search(steps, board);
    assert.deepEqual([...search.distancesTo(square).distances], back);
    const farthest = back.indexOf(Math.max(...back));
    const home = search.readRoute([Math.floor(farthest / cols), farthest % cols]);
    assert.deepEqual([home.length - 1, home.at(-1)], [back[farthest], square]);

    const near = away.map(() => -1);
    for (const { square: at, moves } of search.within(square, 3)) {
      near[at[0] * cols + at[1]] = moves;
      assert.equal(search.readRoute(at).length - 1, moves);
    }
    assert.deepEqual(
      near,
      away.map((moves) => (moves > 3 ? -1 : moves)),
    );
    search.dispose();
  }
});
