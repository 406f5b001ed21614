/// <reference lib="esnext.disposable" preserve="true" />
import { InputError } from "./errors.js";
import type { Pointer } from "./native.js";

/**
 * A C object. It is freed once nothing holds it: no handle, no call, and no object that borrows it.
 * @internal
 */
export class Owned {
  private holders = 0;

  constructor(
    readonly pointer: Pointer,
    private readonly free: (pointer: Pointer) => void,
    private readonly borrowed: readonly Owned[] = [],
  ) {
    for (const lender of borrowed) lender.hold();
  }

  hold(): this {
    this.holders++;
    return this;
  }

  release(): void {
    if (--this.holders > 0) return;
    this.free(this.pointer);
    for (const lender of this.borrowed) lender.release();
  }
}

const forgotten = new FinalizationRegistry<Owned>((owned) => owned.release());

/** An object that holds memory in WebAssembly until it is disposed of, or else collected. */
export abstract class Handle {
  #owned: Owned | undefined;

  /** @internal */
  protected own(owned: Owned): void {
    this.#owned = owned.hold();
    forgotten.register(this, owned, this);
  }

  /** @internal */
  get owned(): Owned {
    if (!this.#owned) throw new InputError(`this ${this.constructor.name} has been disposed of`);
    return this.#owned;
  }

  /**
   * For the rest of a constructor, whose caller gets nothing to dispose of if it throws.
   * @internal
   */
  protected disposingIfThrown(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** Gives the memory back, as soon as no search uses it. Doing so again does nothing. */
  dispose(): void {
    forgotten.unregister(this);
    this.#owned?.release();
    this.#owned = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
