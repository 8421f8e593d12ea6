import type { Clock } from "./clock";

/** What passes between two virtual radios. It is plain JSON, so that a relay can carry it too. */
export type Frame =
  | { kind: "scan" | "connect" | "bye" }
  | { kind: "advert"; services: string[] }
  | { kind: "accept"; characteristics: string[] }
  | { kind: "write" | "notify"; data: number[] };

/** One end of whatever joins two radios. */
export interface Antenna {
  /** So that a snapshot of a board holds what is between the boards too. */
  air?: Air;
  transmit: (frame: Frame) => void;
  hear?: (frame: Frame) => void;
}

/** Joins two radios on one clock, as badly as asked. */
export class Air {
  /** Each frame takes from half of this to all of it, in milliseconds. */
  delay = 20;
  /** The share of packets that are lost. */
  loss = 0;
  /** Sees each packet of the game, and may change it. */
  tamper?: (data: number[], from: number) => number[];
  readonly ends: Antenna[];
  /** Set it by `setInRange`. */
  inRange = true;
  /** A link delivers in order, so each end's frames queue behind one another. */
  private busyUntil = [0, 0];

  constructor(
    private clock: Clock,
    private random: () => number,
  ) {
    this.ends = [0, 1].map((from) => ({ air: this, transmit: (frame) => this.carry(frame, from) }));
  }

  /** Going out of range ends the link at both ends. */
  setInRange(inRange: boolean): void {
    this.inRange = inRange;
    if (!inRange) for (const end of this.ends) end.hear?.({ kind: "bye" });
  }

  private carry(frame: Frame, from: number): void {
    if (!this.inRange || ("data" in frame && this.random() < this.loss)) return;
    const sent =
      "data" in frame && this.tamper ? { ...frame, data: this.tamper(frame.data, from) } : frame;
    const due = Math.max(
      this.clock.now + Math.round((this.delay * (1 + this.random())) / 2),
      this.busyUntil[from],
    );
    this.busyUntil[from] = due;
    this.clock.after(due - this.clock.now, () => this.inRange && this.ends[1 - from].hear?.(sent));
  }
}
