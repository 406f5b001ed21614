// The rules that take one click. Each has a sample: a file of examples/.
import breakAWall from "../../../examples/break-a-wall.hop";
import fire from "../../../examples/fire.hop";
import ice from "../../../examples/ice.hop";
import keys from "../../../examples/keys.hop";
import portals from "../../../examples/portals.hop";
import terrain from "../../../examples/terrain.hop";
import torus from "../../../examples/torus.hop";
import type { State } from "../state/state";
import { text } from "../words";
import { withValues } from "./own-board";
import { boardStatement, namedCells, says, valueOfCell } from "./text";

export interface CommonRule {
  readonly name: string;
  readonly lines: readonly string[];
  readonly sample: string;
  /** Its lines move this piece in place of the page's. */
  readonly piece?: string;
}

export const COMMON_RULES: readonly CommonRule[] = [
  {
    name: text("Break walls"),
    lines: ["var broken 0..1", 'cell "#" do broken += 1'],
    sample: breakAWall,
  },
  { name: text("Keys and doors"), lines: ['keys "a-c" open "A-C"'], sample: keys },
  { name: text("Costs"), lines: ['cell "2359" cost there - 1'], sample: terrain },
  { name: text("Fire"), lines: ['hazard "F" wazir'], sample: fire },
  { name: text("Portals"), lines: ['portal "pq"'], sample: portals },
  { name: text("Ice"), lines: ["move wazir slide"], sample: ice, piece: "wazir" },
  { name: text("Wrapping"), lines: ["wrap both"], sample: torus },
];

/** A line whose numbers were changed is still that line. */
const shape = (line: string) => line.trim().replace(/\d+/g, "0");
const belongs = ({ lines }: CommonRule, line: string) => lines.map(shape).includes(shape(line));

export function isOn(rule: CommonRule, rules: string): boolean {
  const shapes = new Set(rules.split("\n").map(shape));
  return rule.lines.every((line) => shapes.has(shape(line)));
}

function add(rule: CommonRule, { rules, piece }: State): Partial<State> {
  const at = boardStatement(rules)?.at ?? rules.length;
  const above = [rules.slice(0, at).trimEnd(), ...rule.lines].filter(Boolean).join("\n");
  const below = rules.slice(at);
  return { rules: `${above}\n${below && "\n"}${below}`, piece: rule.piece ? "" : piece };
}

/** Its cells go with it, as no statement would name them. */
function remove(rule: CommonRule, state: State): Partial<State> {
  const kept = state.rules.split("\n").filter((line) => !belongs(rule, line));
  let rules = kept.join("\n");
  const named = (text: string) => namedCells(text).map(({ value }) => value);
  const still = named(rules);
  const gone = named(state.rules).filter((value) => !still.includes(value));
  const { own } = state.board;
  if (own?.values?.some((value) => gone.includes(value)) && !own.areNumbers) {
    const values = own.values.map((value) => (gone.includes(value) ? valueOfCell(".") : value));
    rules = withValues(rules, { ...own, values }, true);
  }
  const standsStill = !state.piece.trim() && !says(rules, "move");
  return { rules: rules.trimStart(), piece: (standsStill && rule.piece) || state.piece };
}

export function toggle(rule: CommonRule, state: State): Partial<State> {
  return isOn(rule, state.rules) ? remove(rule, state) : { ...add(rule, state), capture: false };
}
