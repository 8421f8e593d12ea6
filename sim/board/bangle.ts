import type { Clock } from "./clock";
import { Emitter } from "./emitter";

const SWIPE_PIXELS = 40;

export interface Senses {
  beep?: (milliseconds: number, hertz: number) => void;
  buzz?: (milliseconds: number) => void;
  light?: (on: boolean) => void;
}

/** The device's `Bangle`: the lock, the touch screen, the speaker and the motor. */
export class Bangle extends Emitter {
  locked = false;
  private lockTimeout: number;
  private lockTimer = 0;
  private touchStart?: { x: number; y: number };

  constructor(
    private clock: Clock,
    private senses: Senses,
    /** The owner's setting, in milliseconds. 0 never locks. */
    private ownTimeout: number,
    private later: (delay: number, action: () => void) => number,
  ) {
    super();
    this.lockTimeout = ownTimeout;
  }

  /** As after `load()`. */
  restart(): void {
    this.removeAllListeners();
    this.setOptions({ lockTimeout: this.ownTimeout });
  }

  /** Notes an input, and returns whether the app gets it. A button wakes a locked watch. */
  admits(isButton: boolean): boolean {
    const admitted = !this.locked;
    if (admitted || isButton) this.setLocked(false);
    return admitted;
  }

  /** A finger at a place. On lifting, the chip reports the gesture that it saw. */
  finger(x: number, y: number, down: boolean): void {
    if (!this.admits(false)) return;
    const start = (this.touchStart ??= { x, y });
    this.emit("drag", { x, y, b: +down });
    if (down) return;
    this.touchStart = undefined;
    const [across, along] = [x - start.x, y - start.y];
    if (Math.max(Math.abs(across), Math.abs(along)) < SWIPE_PIXELS) this.emit("touch", 1, { x, y });
    else if (Math.abs(across) > Math.abs(along)) this.emit("swipe", Math.sign(across), 0);
    else this.emit("swipe", 0, Math.sign(along));
  }

  setUI(): void {}
  setLCDPower(): void {}
  drawWidgets(): void {}

  getOptions(): Record<string, number> {
    return {
      lockTimeout: this.lockTimeout,
      lcdPowerTimeout: this.lockTimeout,
      backlightTimeout: this.lockTimeout,
    };
  }

  setOptions(options: { lockTimeout: number }): void {
    this.lockTimeout = options.lockTimeout;
    this.clock.cancel(this.lockTimer);
    if (this.lockTimeout && !this.locked)
      this.lockTimer = this.later(this.lockTimeout, () => this.setLocked(true));
  }

  setLCDTimeout(seconds: number): void {
    this.setOptions({ lockTimeout: seconds * 1000 });
  }

  setLocked(locked: boolean): void {
    if (locked !== this.locked) this.later(0, () => this.emit("lock", locked));
    this.locked = locked;
    this.setOptions({ lockTimeout: this.lockTimeout });
  }

  beep(milliseconds: number, hertz: number): void {
    this.senses.beep?.(milliseconds, hertz);
  }

  buzz(milliseconds: number): void {
    this.senses.buzz?.(milliseconds);
  }
}
