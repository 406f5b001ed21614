// The package against the native command.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as hoppath from "hoppath";
import { command, dice, ROOT, randomQuestion } from "./support.js";

const json = (args, input) => JSON.parse(command([...args, "--json"], input));
const textOf = (board) => board.map((row) => row.map((cell) => ".#"[cell]).join("")).join("\n");

test("the version and the catalogue", () => {
  assert.equal(command(["--version"]).split(/\s/)[1], hoppath.version());
  const names = hoppath.catalogue().map(({ name }) => name);
  assert.ok(names.includes("knight"));
});

test("each named piece, on a random board, as either side", () => {
  const roll = dice(2);
  const outcomes = new Set();
  for (const { name } of hoppath.catalogue()) {
    const { board, from, to } = randomQuestion(roll, 9);
    if (!board.flat().includes(1)) continue;
    const side = roll(2) ? "white" : "black";
    const ask = (verb) =>
      json([verb, name, `${from}`, `${to}`, "--board", "-", "--side", side], textOf(board));
    const question = [name, from, to, { board, side }];
    const { distance, route = null, reason } = ask("route");
    assert.equal(hoppath.distance(...question), distance, name);
    assert.deepEqual(hoppath.route(...question), route, name);
    assert.equal(hoppath.reason(...question)?.name, reason, name);
    const count = BigInt(ask("count").count);
    assert.equal(hoppath.count(...question), count, name);
    assert.equal(hoppath.routes(...question).length, Number(count), name);
    outcomes.add(distance === null);
  }
  assert.equal(outcomes.size, 2);
});

test("a piece with rules, on random boards", () => {
  const roll = dice(3);
  const extras = ["wrap both", 'var n 0..2\ncell "#" do n += 1', "move knight cost 2"];
  for (let round = 0; round < 18; round++) {
    const { board, from, to } = randomQuestion(roll, 9);
    const rules = extras[round % extras.length];
    const args = ["route", "wazir", `${from}`, `${to}`, "--board", "-", "--rule", rules];
    const { route, costs, values } = json(args, textOf(board));
    for (const given of [board, textOf(board)]) {
      const stops = hoppath.course("wazir", from, to, { board: given, rules });
      const column = (key) => stops?.map((stop) => stop[key]);
      assert.deepEqual(["square", "cost", "values"].map(column), [route, costs, values]);
    }
  }
});

test("the example files that hold a question, and their pictures", () => {
  let tried = 0;
  for (const name of readdirSync(`${ROOT}/examples`).filter((file) => file.endsWith(".hop"))) {
    const path = `${ROOT}/examples/${name}`;
    const rules = readFileSync(path, "utf8");
    if (!/^board$/m.test(rules) || /^(input|print)\b/m.test(rules)) continue;
    const puzzle = new hoppath.Puzzle(rules);
    if (puzzle.outline.starts.length > 0) {
      assert.deepEqual(puzzle.route(), json(["route", path]).route ?? null, name);
      assert.equal(puzzle.count(), BigInt(json(["count", path]).count), name);
      const map = json(["map", path]).distances.flat(2);
      assert.deepEqual([...puzzle.distances().distances], map, name);
      // The command draws rules that add nothing to a piece as that piece.
      const picture = command(["route", path, "--format", "svg"]);
      if (picture.includes("<title>From ")) {
        assert.equal(puzzle.svg(), picture, name);
        tried++;
      }
    }
    puzzle.dispose();
  }
  assert.ok(tried >= 4);
});

test("pictures of a piece alone, in both languages", () => {
  for (const language of hoppath.languages) {
    const drawn = (...args) => command([...args, "--format", "svg", "--lang", language]);
    assert.equal(
      hoppath.svg("knight", "a1", "h8", { language }),
      drawn("route", "knight", "a1", "h8"),
    );
    const map = hoppath.svg("camel", [0, 0], null, { kind: "map", language });
    assert.equal(map, drawn("map", "camel", "0,0"));
  }
});

test("the plane, beyond 2^53", () => {
  const far = 2n ** 60n + 1n;
  const want = BigInt(command(["distance", "knight", "0,0", `${far},7`, "--board", "plane"]));
  assert.equal(hoppath.distance("knight", [0, 0], [far, 7], { board: "plane" }), want);
  const { distance, to, runs } = new hoppath.Search("knight", "plane").runs([0, 0], [far, 7]);
  assert.deepEqual([distance, to], [want, [far, 7]]);
  const down = runs.flatMap(({ steps, repeat }) =>
    steps.map(([row]) => BigInt(row) * BigInt(repeat)),
  );
  assert.equal(
    down.reduce((sum, rows) => sum + rows),
    far,
  );
});
