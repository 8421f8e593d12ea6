import type { VirtualBoard } from "../board/board";
import { Clock } from "../board/clock";
import type { Timeline } from "./timeline";

const LONGEST_TICK_MS = 1000;

/**
 * Live play. The boards are deterministic, so rewinding needs no snapshot of a running program:
 * they are made again, and given the same inputs at the same times.
 */
export class LiveTimeline implements Timeline {
  readonly unit = "ms";
  boards: VirtualBoard[] = [];
  length = 0;
  /** True while time is being run again, when nothing should be heard or stored. */
  seeking = false;
  private clock = new Clock();
  private journal: { at: number; input: (boards: VirtualBoard[]) => void }[] = [];
  private done = 0;

  /** `create` must give the same boards each time. */
  constructor(private create: (clock: Clock) => VirtualBoard[]) {
    this.boards = create(this.clock);
  }

  get position(): number {
    return this.clock.now;
  }

  /** Playing on from an earlier moment drops what came after it. */
  advance(milliseconds: number): void {
    this.journal.length = this.done;
    this.clock.run(milliseconds);
    this.length = this.position;
  }

  step(): void {
    const tick = () => this.boards[0].adder?.state().tick;
    for (
      const start = tick(), end = this.position + LONGEST_TICK_MS;
      tick() === start && this.position < end;
    )
      this.advance(Math.min(this.clock.untilNext(), end - this.position));
  }

  act(input: (boards: VirtualBoard[]) => void): void {
    this.advance(0);
    this.done = this.journal.push({ at: this.position, input });
    input(this.boards);
    // A device does at once what an input leaves for its next idle moment, such as saving.
    this.advance(0);
  }

  seek(position: number): void {
    const goal = Math.max(0, Math.min(position, this.length));
    this.seeking = true;
    if (goal < this.position) {
      this.boards = this.create((this.clock = new Clock()));
      this.done = 0;
    }
    for (let entry; (entry = this.journal[this.done]) && entry.at <= goal; this.done++) {
      this.clock.run(entry.at - this.position);
      entry.input(this.boards);
    }
    this.clock.run(goal - this.position);
    this.seeking = false;
  }
}
