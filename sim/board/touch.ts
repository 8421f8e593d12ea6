// Bangle.js 2's touch chip, and the firmware's record of it. That holds only the latest state, so
// whatever happens while JavaScript is busy arrives as one gesture and one drag.
const SWIPE_PIXELS = 40;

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

  constructor(private emit: Emit) {}

  /** `heard` is false while the watch is locked. */
  finger(x: number, y: number, down: boolean, heard: boolean): void {
    const start = (this.start ??= { x, y });
    const silent = this.blind || !heard;
    if (!down) [this.start, this.blind] = [undefined, false];
    if (silent) return;
    this.latest = { x, y, b: +down };
    this.pending.drag = true;
    if (down || !this.gestureWithLift) this.deliver();
    if (down) return;
    const [across, along] = [x - start.x, y - start.y];
    if (Math.max(Math.abs(across), Math.abs(along)) < SWIPE_PIXELS) this.pending.tap = true;
    else if (Math.abs(across) > Math.abs(along)) this.pending.swipe = [Math.sign(across), 0];
    else this.pending.swipe = [0, Math.sign(along)];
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
