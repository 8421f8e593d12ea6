// A board's hold on the saves that the page keeps, from when it is switched on. It may write them only while they
// are as it last knew them, so two boards never write over one another, and nothing has to be merged.
import { batch } from "@preact/signals";
import type { Files } from "../../firmware/formats/storage";
import type { Memory } from "./memory";

export class Tenure {
  /** What the board starts from. */
  readonly saves: Files;
  private known: string;
  /** A board that nobody has touched has nothing to save. */
  private isInUse = false;

  constructor(readonly memory: Memory) {
    this.saves = memory.saves;
    this.known = memory.stamp.peek();
  }

  get isStale(): boolean {
    return this.memory.freshStamp() !== this.known;
  }

  /** Whether the board must be started afresh. It follows the signals that it reads. */
  get isOver(): boolean {
    const [stamp, isOwner] = [this.memory.stamp.value, this.memory.isOwner.value];
    return stamp !== this.known || (this.isInUse && !isOwner);
  }

  use(): void {
    this.memory.claim();
    this.isInUse = true;
  }

  /** Returns whether they were taken. */
  write(saves: Files): boolean {
    if (!this.isInUse || this.isStale) return false;
    batch(() => {
      this.memory.replaceSaves(saves);
      this.known = this.memory.stamp.peek();
    });
    return true;
  }
}
