// What can be undone and redone.

const MOST_STEPS = 100;

export class History<T> {
  private readonly past: T[] = [];
  private future: T[] = [];
  private gesture?: unknown;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row with the same `gesture` (a drag, a run of typing) make one step. */
  record(before: T, gesture: unknown): void {
    if (gesture !== this.gesture) this.past.push(before);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.future = [];
    this.gesture = gesture;
  }

  undo = (now: T) => this.step(now, this.past, this.future);
  redo = (now: T) => this.step(now, this.future, this.past);

  private step(now: T, from: T[], to: T[]): T | undefined {
    this.gesture = undefined;
    if (from.length) to.push(now);
    return from.pop();
  }
}
