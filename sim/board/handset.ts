import type { Files } from "../../firmware/formats/storage";
import type { Target } from "../../firmware/targets/target";
import type { Adder } from "../../src/adder";
import type { Characters } from "./characters";
import type { Activity } from "./lcd";

/** Is given every slot after the game has saved. */
export type SaveListener = (saves: Files) => void;

/** A board as the page sees it, whichever interpreter runs its program. */
export interface Handset {
  readonly target: Target;
  /** The game's global, while it is running. */
  readonly adder: Adder | undefined;
  readonly lcd?: { shown: Uint32Array };
  readonly characters?: Characters;
  /** Changes whenever the screen may have. */
  readonly pictures: number;
  /** Each write to a pixel, where those can be seen. */
  readonly activity?: Activity;
  /** Everything that the program threw and did not catch. */
  readonly errors: Error[];
  readonly locked: boolean;
  /** Pixl.js's backlight. */
  readonly lit: boolean;
  readonly sensesTilt: boolean;
  onSave?: SaveListener;
  /** Runs device code, and keeps what it throws. */
  guard(action: () => unknown): void;
  /** Starts the game as this board's owner would. */
  open(): void;
  /** As `load()`. */
  launch(): void;
  /** Leaves whatever is running, as `reset()` does. */
  reset(): void;
  /** Buttons count from 1. */
  button(index: number, down: boolean): void;
  finger(x: number, y: number, down: boolean): void;
  /** Where buttons bounce: lets time pass until their last change has been taken. */
  steady?(): void;
  /** One reading of the accelerometer, in g. */
  tilt(x: number, y: number): void;
  /** Characters from the other end of the serial port. */
  type(text: string): void;
  /** Its calendar, in seconds. */
  readonly time: number;
  /** As if it had slept until then. */
  sleepUntil(seconds: number): void;
  setLocked(locked: boolean): void;
}
