import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import * as hoppath from "hoppath/core";

const { Board, Cell, Piece, Puzzle, Search } = hoppath;
const { distance, route, routes, count, reason, course, svg } = hoppath;

assert.throws(() => hoppath.distance("king", "a1", "a2"), /await init/);
await assert.rejects(hoppath.init(new Uint8Array(8)), WebAssembly.CompileError);

// The instance is caught as it is made, so that its heap can be looked at.
let c;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const instance = await instantiate(...args);
  c = instance.exports;
  return instance;
};
await hoppath.init(readFileSync("node_modules/hoppath/hoppath.wasm"));

/** Where a large block goes. In a heap that is otherwise empty, any block left behind moves it. */
function heapTop() {
  const block = c.calloc(1 << 20, 1);
  c.free(block);
  return block;
}

hoppath.distance("king", "a1", "a2"); // libc keeps a block for the environment
const EMPTY = heapTop();
const KEYS = 'move wazir; keys "a" open "A"; hazard "F" wazir\nboard\naSAG#F\nend';

test("one-shot calls free everything, whether or not they throw", () => {
  const board = ["S..", ".#.", "..G"];
  for (const options of [
    { board },
    { board, rules: "wrap rows", side: "black" },
    { rules: KEYS },
  ]) {
    for (const ask of [distance, route, routes, count, reason, course, svg]) {
      ask("wazir", null, null, options);
      ask("wazir", null, null, { ...options, maxMoves: 0 });
      for (const bad of [{ maxMoves: 0.5 }, { block: [9, 9] }, { rules: "?" }, { maxMemory: 1 }]) {
        const question = ["wazir", null, null, { ...options, ...bad }];
        try {
          ask(...question);
          assert.ok("maxMemory" in bad);
        } catch (error) {
          assert.ok(error instanceof hoppath.HoppathError, error);
        }
      }
    }
    for (const kind of ["map", "waves"]) hoppath.svg("wazir", null, null, { ...options, kind });
    hoppath.distances("wazir", null, options);
  }
  hoppath.catalogue();
  assert.equal(heapTop(), EMPTY);
});

test("a search outlives its piece and its board, which go with it", () => {
  const [piece, board] = [new Piece("knight"), new Board(40)];
  board.setCell([1, 2], Cell.blocker);
  const users = [new Search(piece, board), new Puzzle("", { piece, board })];
  const before = users.map((user) => user.route([0, 0], [39, 39]));
  for (const handle of [piece, board, piece, board]) handle.dispose();
  assert.throws(() => new Search(piece), /this Piece has been disposed of/);
  assert.throws(() => board.rows, /this Board has been disposed of/);
  hoppath.distances("queen", [0, 0], { board: [new Uint8Array(4000).fill(1, 1)] }); // reuses memory
  assert.deepEqual(
    users.map((user) => user.route([0, 0], [39, 39])),
    before,
  );
  assert.notEqual(heapTop(), EMPTY);
  for (const user of users) user.dispose();
  assert.throws(() => users[0].within([0, 0], 1), /disposed of/);
  assert.equal(heapTop(), EMPTY);
});

test("a progress callback may cancel, throw, or dispose of everything", () => {
  const board = new Board(1500);
  const search = new Search("knight", board);
  const ask = (progress) => search.configure({ progress }).distances([0, 0]).farthest;
  assert.throws(() => ask(() => false), hoppath.CancelledError);
  assert.throws(() => ask(() => JSON.parse("{")), SyntaxError);
  assert.throws(() => ask(() => board.setCell([1, 2], Cell.gap)), /may not call hoppath/);
  const drop = () => {
    board.dispose();
    search.dispose();
  };
  assert.equal(ask(null), ask(drop));
  assert.throws(() => board.rows, /disposed of/);
  assert.equal(heapTop(), EMPTY);
});

test("forgotten handles are collected, but not from under a search", async () => {
  const collect = async () => {
    globalThis.gc();
    await setTimeout(10);
  };
  const kept = [
    new Search(
      new Piece("knight"),
      new Board([
        [0, 1, 0],
        [0, 0, 0],
      ]),
    ),
  ];
  for (let round = 0; round < 3; round++) await collect();
  assert.equal(kept[0].distance([0, 0], [1, 2]), 1);
  kept.length = 0;
  for (let round = 0; round < 200 && heapTop() !== EMPTY; round++) await collect();
  assert.equal(heapTop(), EMPTY);
});

test("results survive the next question, and the growth of memory", () => {
  const search = new Search("king", 3);
  const map = search.distances([0, 0]);
  search.distances([2, 2]);
  const size = c.memory.buffer.byteLength;
  hoppath.distances("king", [0, 0], { board: Math.ceil(Math.sqrt(size / 4)) });
  assert.ok(c.memory.buffer.byteLength > size);
  assert.deepEqual([...map.distances], [0, 1, 2, 1, 1, 2, 2, 2, 2]);
  assert.equal(search.distance([0, 0], [2, 2]), 2);
  search.dispose();
});
