import type { Handset } from "../board/handset";
import type { EmulatedBoard } from "../emulator/board";
import { advanceToTick, type Timeline } from "./timeline";

const STRIDE_MS = 10;

/** Live play on the real interpreter. It cannot be rewound. */
export class EmulatedTimeline implements Timeline {
  readonly unit = "ms";
  readonly boards: [EmulatedBoard];
  position = 0;
  /** Milliseconds that have passed here and not yet on the board. Below 0, the board is still at work. */
  private credit = 0;

  /** While `isPaced`, each frame takes as long as it would on the device, and is shown only then. */
  constructor(
    board: EmulatedBoard,
    private isPaced: () => boolean,
  ) {
    this.boards = [board];
  }

  get length(): number {
    return this.position;
  }

  advance(milliseconds: number): void {
    const [board] = this.boards;
    this.position += milliseconds;
    this.credit += milliseconds;
    while (this.credit > 0) {
      board.show();
      this.credit -= board.sleep(this.credit);
      this.charge();
    }
    if (!this.credit) board.show();
  }

  step(): void {
    advanceToTick(this, () => STRIDE_MS);
    this.boards[0].show();
  }

  act(input: (boards: Handset[]) => void): void {
    input(this.boards);
    this.charge();
    if (this.credit >= 0) this.boards[0].show();
  }

  private charge(): void {
    const [board] = this.boards;
    const spent = Math.round(board.takeTimeSpent());
    if (!this.isPaced()) return;
    board.stall(spent);
    this.credit -= spent;
  }
}
