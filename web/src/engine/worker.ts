// Runs in a worker: takes the compiled module, then answers each job. See lane.ts.
import { Library } from "./library";
import { instantiate } from "./module";
import type { PictureOptions, Question, Task } from "./types";

export interface Job {
  readonly task: Task;
  readonly question: Question;
  readonly picture?: PictureOptions;
}

// Up to this many squares, the count comes with the route, so that the two change together.
const QUICK_TO_COUNT = 64 * 64;

function perform(library: Library, { task, question, picture }: Job) {
  const outcome = library.ask(task, question, picture);
  return "route" in outcome && question.board.cells.length <= QUICK_TO_COUNT
    ? { ...outcome, count: library.ask("count", question) }
    : outcome;
}

self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const ready = instantiate(module).then((call) => new Library(call));
  self.onmessage = ({ data: job }: MessageEvent<Job>) => {
    ready.then((library) => self.postMessage(perform(library, job))).catch(reportError);
  };
};
