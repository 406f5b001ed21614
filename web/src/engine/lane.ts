// A worker that does one kind of task, always for the newest question.
import { UNEXPECTED } from "./library";
import type { Outcome, Question, Replies, Task } from "./types";
import type { Job } from "./worker";

declare const WORKER_SOURCE: string;
const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Lane<T extends Task> {
  /** Told the share of the work that is done, by a task that knows it. */
  onProgress?: (share: number) => void;

  private worker?: Worker;
  private running?: Job;
  private waiting?: Job;
  private deadline?: number;

  /**
   * Once a newer question waits, the running one has `patience` milliseconds to finish. Then its
   * worker is ended: a page opened from disk has no shared memory through which to cancel it.
   */
  constructor(
    private readonly module: WebAssembly.Module,
    private readonly task: T,
    private readonly patience: number,
    private readonly deliver: (question: Question, outcome: Outcome<Replies[T]>, job: Job) => void,
  ) {}

  ask(question: Question, details?: Pick<Job, "picture" | "output">): void {
    this.waiting = { task: this.task, question, ...details };
    if (this.running) this.abandonSoon();
    else this.startNext();
  }

  /** Nothing asked so far is wanted any more. */
  cancel(): void {
    this.waiting = undefined;
    if (this.running) this.abandonSoon();
  }

  private abandonSoon(): void {
    this.deadline ??= window.setTimeout(() => {
      this.endWorker();
      this.startNext();
    }, this.patience);
  }

  private startNext(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    this.running = this.waiting;
    this.waiting = undefined;
    if (!this.running) return;
    this.worker ??= this.startWorker();
    this.worker.postMessage(this.running);
  }

  private finish(outcome: Outcome<Replies[T]>): void {
    const job = this.running;
    this.startNext();
    if (job) this.deliver(job.question, outcome, job);
  }

  private startWorker(): Worker {
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data }) => {
      if (worker !== this.worker) return;
      if (typeof data === "number") this.onProgress?.(data);
      else this.finish(data);
    };
    worker.onerror = () => {
      if (worker !== this.worker) return;
      this.endWorker();
      this.finish({ error: UNEXPECTED });
    };
    worker.postMessage(this.module);
    return worker;
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
