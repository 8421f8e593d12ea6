import type { VirtualBoard } from "../board/board";

/** Boards whose time the page controls. */
export interface Timeline {
  readonly boards: VirtualBoard[];
  /** Where it stands, and the furthest that `seek` can go, in `unit`s. */
  readonly position: number;
  readonly length: number;
  readonly unit: "ms" | "tick";
  advance(milliseconds: number): void;
  /** To just after the next tick. */
  step(): void;
  seek(position: number): void;
  /** Gives the boards an input. */
  act(input: (boards: VirtualBoard[]) => void): void;
}
