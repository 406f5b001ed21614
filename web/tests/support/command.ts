// The native command, whose answers the page must match.
import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";

export const BUILD = fileURLToPath(new URL("../../../build/", import.meta.url));

/** The arguments that follow the command's name, split at spaces, and a grid for `--board -`. */
export interface Question {
  readonly args: string;
  readonly grid?: string;
}

function run(program: string, args: string[], input = "") {
  const env = { ...process.env, PATH: `${BUILD}${delimiter}${process.env.PATH}` };
  const result = spawnSync(program, args, { input, env, encoding: "utf8", maxBuffer: 1 << 28 });
  if (result.status === null) throw result.error ?? new Error(`${program}: ${result.signal}`);
  return result;
}

export function hoppath(verb: string, { args, grid }: Question) {
  const words = `${verb} ${args}${grid ? " --board -" : ""}`.split(" ").filter(Boolean);
  return run(`${BUILD}hoppath`, words, grid);
}

/** The output of a command that must give an answer, be it "unreachable". */
export function output(verb: string, question: Question): string {
  const { status, stdout, stderr } = hoppath(verb, question);
  if (status !== 0 && status !== 1) throw new Error(`hoppath ${verb} ${question.args}: ${stderr}`);
  return stdout;
}

export const json = <T>(verb: string, question: Question): T =>
  JSON.parse(output(`${verb} --json`, question));

/** Runs text as a user who pasted it into a terminal would. */
export const shell = (script: string) => run("sh", [], script);

export type Square = [row: number, col: number];

export function answer(question: Question) {
  type Route = { distance: number | null; route?: Square[]; reason?: string };
  const { distance, route = [], reason } = json<Route>("route", question);
  return { distance: distance ?? -1, route, reason, count: output("count", question).trim() };
}
