// A watch's touch chip, and the firmware's record of it. That holds only the latest state, so
// whatever happens while JavaScript is busy arrives as one gesture and one drag.

/** A swipe's direction, across and down. A tap has none. */
export type Gesture = [across: number, down: number];

/** What a contact that ended this far from its start counts as, if anything. See Target's `slowGestures`. */
export function gestureOf(across: number, down: number, isSlow?: boolean): Gesture | undefined {
  const [aside, along] = [across, down].map(Math.abs).sort((a, b) => a - b);
  if (along < (isSlow ? 20 : 40)) return [0, 0];
  if (isSlow && (along <= 80 || aside >= 40)) return undefined;
  return Math.abs(across) > Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)];
}

type Emit = (event: string, ...args: unknown[]) => void;

export class TouchScreen {
  /** The chip may report a gesture as the finger lifts, or a moment later. */
  gestureWithLift = false;
  private start?: { x: number; y: number };
  /** After a reset, the chip knows nothing of the finger that is on it. */
  private blind = false;
  private busy = false;
  private latest = { x: 0, y: 0, b: 0 };
  private pending: { swipe?: number[]; tap?: boolean; drag?: boolean } = {};

  constructor(
    private emit: Emit,
    private isSlow?: boolean,
  ) {}

  /** `heard` is false while the watch is locked. */
  finger(x: number, y: number, down: boolean, heard: boolean): void {
    const start = (this.start ??= { x, y });
    const silent = this.blind || !heard;
    if (!down) [this.start, this.blind] = [undefined, false];
    if (silent) return;
    this.latest = { x, y, b: +down };
    this.pending.drag = true;
    if (down || !(this.gestureWithLift || this.isSlow)) this.deliver();
    if (down) return;
    const gesture = gestureOf(x - start.x, y - start.y, this.isSlow);
    if (gesture?.some(Boolean)) this.pending.swipe = gesture;
    else if (gesture) this.pending.tap = true;
    this.deliver();
  }

  /** Lifts the finger where it is, if one is down. */
  lift(): void {
    if (this.start) this.finger(this.latest.x, this.latest.y, false, true);
  }

  reset(): void {
    this.blind = !!this.start;
  }

  /** What the finger does in `action` falls inside a tick. */
  whileBusy(action: () => void): void {
    this.busy = true;
    action();
    this.busy = false;
    this.deliver();
  }

  private deliver(): void {
    if (this.busy) return;
    const { swipe, tap, drag } = this.pending;
    const { x, y, b } = this.latest;
    this.pending = {};
    if (swipe) this.emit("swipe", ...swipe);
    if (tap) this.emit("touch", 1, { x, y, type: 0 });
    if (drag) this.emit("drag", { x, y, b });
  }
}
