import type { Handset } from "../board/handset";

/** Boards whose time the page controls. */
export interface Timeline {
  readonly boards: Handset[];
  /** Where it stands, and the furthest that `seek` can go, in `unit`s. */
  readonly position: number;
  readonly length: number;
  readonly unit: "ms" | "tick";
  /** True while time is being run again, when nothing should be heard or stored. */
  readonly seeking?: boolean;
  advance(milliseconds: number): void;
  /** To just after the next tick. */
  step(): void;
  /** Absent where time cannot be turned back. */
  seek?(position: number): void;
  /** Gives the boards an input. */
  act(input: (boards: Handset[]) => void): void;
}

const LONGEST_TICK_MS = 1000;

/** Moves live play on to its next tick, by strides of at most `stride()` milliseconds. */
export function advanceToTick(timeline: Timeline, stride: () => number): void {
  const tick = () => timeline.boards[0].adder?.state().tick;
  const [start, end] = [tick(), timeline.position + LONGEST_TICK_MS];
  while (tick() === start && timeline.position < end)
    timeline.advance(Math.min(stride(), end - timeline.position));
}
