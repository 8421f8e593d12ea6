import type { VirtualBoard } from "../board/board";
import { Clock } from "../board/clock";
import { Snapshot } from "./snapshot";
import { advanceToTick, type Timeline } from "./timeline";

const CHECKPOINT_MS = 20_000;
/** Past this many, the older half are thinned out. One holds up to a screen's worth of bytes. */
const MOST_CHECKPOINTS = 200;

type Input = (boards: VirtualBoard[]) => void;

interface Checkpoint {
  at: number;
  /** How many of the journal's inputs had been given. */
  done: number;
  snapshot: Snapshot;
}

/**
 * Live play. The boards are deterministic, so to rewind they are put back to the last checkpoint
 * before that moment, and given the same inputs at the same times.
 */
export class LiveTimeline implements Timeline {
  readonly unit = "ms";
  boards: VirtualBoard[];
  length = 0;
  seeking = false;
  private clock = new Clock();
  private journal: { at: number; input: Input }[] = [];
  private done = 0;
  private checkpoints: Checkpoint[] = [];
  /** True inside a board's own timer, from which a bot may act. */
  private running = false;

  /** `create` must give the same boards each time. Boards that are joined to another page are never rewound. */
  constructor(
    private create: (clock: Clock) => VirtualBoard[],
    private rewinds = true,
    /** Is called as play goes on from an earlier moment. */
    private onBranch?: (timeline: LiveTimeline) => void,
  ) {
    this.boards = create(this.clock);
    this.keepCheckpoint();
  }

  get position(): number {
    return this.clock.now;
  }

  /** Playing on from an earlier moment drops what came after it. */
  advance(milliseconds: number): void {
    if (this.running) return;
    this.branch();
    const end = this.position + milliseconds;
    do {
      this.run(Math.min(end - this.position, CHECKPOINT_MS));
      this.length = this.position;
      this.keepCheckpoint();
    } while (this.position < end);
  }

  step(): void {
    advanceToTick(this, () => this.clock.untilNext());
  }

  /** An input that throws is forgotten. */
  act(input: Input): void {
    this.advance(0);
    input(this.boards);
    if (this.rewinds) this.done = this.journal.push({ at: this.position, input });
    // A device does at once what an input leaves for its next idle moment, such as saving.
    this.advance(0);
  }

  seek(position: number): void {
    const goal = Math.max(0, Math.min(position, this.length));
    const checkpoint = this.checkpoints.findLast(({ at }) => at <= goal);
    this.seeking = true;
    if (checkpoint && (goal < this.position || checkpoint.at > this.position)) {
      checkpoint.snapshot.restore();
      this.done = checkpoint.done;
    } else if (goal < this.position) {
      this.boards = this.create((this.clock = new Clock()));
      this.checkpoints = [];
      this.done = 0;
    }
    for (let entry; (entry = this.journal[this.done]) && entry.at <= goal; this.done++) {
      this.run(entry.at - this.position);
      entry.input(this.boards);
    }
    this.run(goal - this.position);
    this.seeking = false;
  }

  private run(milliseconds: number): void {
    this.running = true;
    this.clock.run(milliseconds);
    this.running = false;
  }

  /** Drops the future, and with it the release of any button that is down. */
  private branch(): void {
    if (this.position >= this.length && this.done === this.journal.length) return;
    this.journal.length = this.done;
    this.checkpoints = this.checkpoints.filter(({ at }) => at <= this.position);
    this.length = this.position;
    this.act((boards) => boards.forEach((board) => board.letGo()));
    this.onBranch?.(this);
  }

  private keepCheckpoint(): void {
    const last = this.checkpoints.at(-1);
    const isDue = this.rewinds && (!last || this.position - last.at >= CHECKPOINT_MS);
    if (!isDue || !this.boards.every((board) => board.isSettled)) return;
    const snapshot = new Snapshot(this.boards, last?.snapshot);
    this.checkpoints.push({ at: this.position, done: this.done, snapshot });
    if (this.checkpoints.length > MOST_CHECKPOINTS)
      this.checkpoints = this.checkpoints.filter(
        (_, index) => index % 2 === 0 || index > MOST_CHECKPOINTS / 2,
      );
  }
}
