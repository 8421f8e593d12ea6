import type { Target } from "../../firmware/targets/target";
import type { Clock } from "./clock";
import { Emitter } from "./emitter";
import { TouchScreen } from "./touch";

/** The firmware stops counting the time without input here, so a longer timeout never ends. */
const LONGEST_IDLE_MS = 60_000;

export interface Senses {
  beep?: (milliseconds: number, hertz: number) => void;
  buzz?: (milliseconds: number) => void;
  light?: (on: boolean) => void;
}

/** The device's `Bangle`: the lock, the touch screen, the speaker and the motor. */
export class Bangle extends Emitter {
  locked = false;
  readonly touch: TouchScreen;
  /** The screen's contents are the same under a notification, so these have nothing to do. An app may replace them. */
  setLCDOverlay?: () => void;
  setLCDOffset = (): void => {};
  private lockTimeout: number;
  private lockTimer = 0;
  /** The timeout counts from here. A new timeout does not move it. */
  private lastUse = 0;

  constructor(
    private clock: Clock,
    private senses: Senses,
    /** The owner's setting, in milliseconds. 0 never locks. */
    private ownTimeout: number,
    private later: (delay: number, action: () => void) => number,
    private target: Target,
  ) {
    super();
    this.touch = new TouchScreen((...event) => this.emit(...event), target.slowGestures);
    this.lockTimeout = ownTimeout;
  }

  /** As after `load()`. */
  restart(): void {
    this.removeAllListeners();
    this.setLCDOffset = () => {};
    this.setLCDOverlay = this.target.lacksOverlays ? undefined : () => {};
    this.lockTimeout = this.ownTimeout;
    this.noteUse();
  }

  /** Notes a press, and returns whether the app gets it. A button wakes a locked watch, and a touch does not. */
  admits(isButton: boolean): boolean {
    const admitted = !this.locked;
    if (admitted) this.noteUse();
    else if (isButton) this.setLocked(false);
    return admitted;
  }

  finger(x: number, y: number, down: boolean): void {
    this.touch.finger(x, y, down, this.admits(false));
  }

  private noteUse(): void {
    this.lastUse = this.clock.now;
    this.setOptions({ lockTimeout: this.lockTimeout });
  }

  setUI(): void {}
  drawWidgets(): void {}

  setLCDPower(on: boolean): void {
    if (on && this.lockTimeout) this.noteUse();
  }

  isLCDOn(): boolean {
    return true;
  }

  isLocked(): boolean {
    return this.locked;
  }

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
    const left = Math.max(this.lastUse + this.lockTimeout - this.clock.now, 0);
    if (this.lockTimeout && this.lockTimeout <= LONGEST_IDLE_MS && !this.locked)
      this.lockTimer = this.later(left, () => this.setLocked(true));
  }

  setLCDTimeout(seconds: number): void {
    this.setOptions({ lockTimeout: seconds * 1000 });
  }

  setLocked(locked: boolean): void {
    if (locked !== this.locked) this.later(0, () => this.emit("lock", locked));
    this.locked = locked;
    if (!locked) this.touch.reset();
    this.noteUse();
  }

  beep(milliseconds: number, hertz: number): void {
    this.senses.beep?.(milliseconds, hertz);
  }

  buzz(milliseconds: number): void {
    this.senses.buzz?.(milliseconds);
  }
}
