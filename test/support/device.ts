// What a scenario may do to a handheld, whether it is a virtual one or the official emulator.
import type { Target } from "../../firmware/targets/target";
import { ARROWS } from "../../sim/board/intents";
import type {
  Direction,
  MenuState,
  ModeName,
  Progress,
  StartOptions,
  State,
} from "../../src/adder";

export const STEPS: Record<Direction, [number, number]> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

/** The button that pauses under the default controls, or the two that do so together. */
export function pauseButtons({ buttons, wiring }: Target): number[] {
  if (wiring) return buttons.length % 2 ? [buttons.length] : [1, 2];
  return [buttons.findIndex(({ menu }) => menu === "back") + 1 || Math.min(buttons.length, 2)];
}

export abstract class Device {
  constructor(readonly target: Target) {}

  /** Starts the game, leaving it first if it is running. */
  abstract launch(): void;
  /** Leaves the game, as `reset()` does. */
  abstract leave(): void;
  abstract run(milliseconds: number): void;
  /** Runs up to and including the next timer. */
  abstract wake(): void;
  /** Moves the clock on while nothing runs, as a slow tick does. */
  abstract stall(milliseconds: number): void;
  /** Sets the date and the time, in seconds. */
  abstract setTime(seconds: number): void;
  abstract button(index: number, down: boolean): void;
  abstract finger(x: number, y: number, down: boolean): void;
  /** What the finger does in `action` falls inside a tick, so the program sees only how it ended. */
  abstract whileBusy(action: () => void): void;
  /** Whether the touch chip reports a gesture as the finger lifts, and not a moment later. */
  abstract set gestureWithLift(together: boolean);
  abstract type(text: string): void;
  /** The value of an expression on the device, by way of JSON. It throws what the expression throws. */
  abstract ask<T>(expression: string): T;
  /** The screen: colours, or the codes of the console's characters. */
  abstract pixels(): Uint32Array;
  abstract timers(): number;
  abstract errors(): string[];
  abstract read(name: string): Uint8Array | undefined;
  abstract write(name: string, bytes: Uint8Array): void;

  start(mode: ModeName, options: StartOptions = {}): void {
    this.ask(`adder.start("${mode}",${JSON.stringify({ seed: 1, ...options })})`);
  }

  turn(direction: Direction, player = 0): void {
    this.ask(`adder.turn("${direction}",${player})`);
  }

  state(): State {
    return this.ask("adder.state()");
  }

  progress(): Progress {
    return this.ask("adder.progress()");
  }

  /** Runs until `count` more ticks have passed, or play has stopped. */
  ticks(count = 1): State {
    let state = this.state();
    for (
      const goal = state.tick + count;
      state.tick < goal && state.screen === "playing";
      state = this.state()
    ) {
      if (!this.timers()) throw new Error("The game is playing, but no timer runs");
      this.wake();
    }
    return state;
  }

  /** A hand is slower with a joystick. */
  private get pressMs(): number {
    return this.target.wiring?.joystick ? 60 : 30;
  }

  press(index: number, milliseconds = this.pressMs): void {
    this.button(index, true);
    this.run(milliseconds);
    this.button(index, false);
    this.run(this.pressMs);
  }

  /** Types a key, and leaves time for all that follows from it. */
  key(text: string): void {
    this.type(text);
    this.run(1);
  }

  tap(x: number, y: number): void {
    this.finger(x, y, true);
    this.run(30);
    this.finger(x, y, false);
    this.run(30);
  }

  swipe(direction: Direction): void {
    const [dx, dy] = STEPS[direction];
    for (let step = -3; step <= 4; step++) {
      const distance = Math.min(step, 3) * 15;
      this.finger(88 + dx * distance, 88 + dy * distance, step < 4);
      this.run(5);
    }
  }

  /** Moves a finger down the screen, or up it, a few pixels at a time. */
  drag(distance: number, from = 100): void {
    for (let step = 0; step <= 4; step++) {
      this.finger(88, from + Math.round((distance * Math.min(step, 3)) / 3), step < 4);
      this.run(5);
    }
  }

  /** Works a menu with the board's own controls. */
  menu(...actions: ("up" | "down" | "select" | "back")[]): void {
    const { buttons, touch, display } = this.target;
    for (const action of actions) {
      const index = buttons.findIndex((button) => button.menu === action) + 1;
      if (index) this.press(index);
      else if (action === "select") this.key(" ");
      else if (!touch) this.key(ARROWS[action === "back" ? "left" : action]!);
      else if (action !== "back") this.drag(action === "up" ? display.row : -display.row);
      else if (touch === "full") this.swipe("right");
      else this.tap(0, 0);
    }
  }

  page(): MenuState {
    return this.ask("adder.menu()");
  }

  /** How far below the selected row the one with that label is, in any case of letters. */
  rowsTo(label: string): number {
    const { rows, selected } = this.page();
    const row = rows.findIndex((each) => each.toLowerCase() === label.toLowerCase());
    if (row < 0) throw new Error(`There is no row "${label}" among ${rows.join(", ")}`);
    return row - selected;
  }

  /** Moves to the row with a label; or down by a number of rows, or up by a negative one. */
  moveTo(row: number | string): void {
    const distance = typeof row === "string" ? this.rowsTo(row) : row;
    this.menu(...new Array(Math.abs(distance)).fill(distance < 0 ? "up" : "down"));
  }

  isUnderMore(label: string): boolean {
    const { title, rows } = this.page();
    return !title && !rows.some((each) => each.toLowerCase() === label.toLowerCase());
  }

  /** Goes on from a lesson, if one is showing. */
  skipLesson(): void {
    if (this.state().screen === "menu" && !this.page()) this.menu("select");
  }

  /** Moves to each row in turn, and selects it. A mode is looked for under More games too. */
  choose(...rows: (number | string)[]): void {
    for (const row of rows) {
      if (typeof row === "string" && this.isUnderMore(row)) this.choose("more games");
      this.moveTo(row);
      this.menu("select");
    }
  }

  /** Chooses a game, and goes on from its lesson. */
  begin(...rows: (number | string)[]): void {
    this.choose(...rows);
    this.skipLesson();
  }

  /** Presses the default controls' pause button. */
  pauseButton(): void {
    if (this.target.buttons.length) this.pressTogether(pauseButtons(this.target));
    else this.key(" ");
  }

  pressTogether(buttons: number[], milliseconds = 30): void {
    for (const down of [true, false]) {
      for (const index of buttons) this.button(index, down);
      this.run(down ? milliseconds : 30);
    }
  }

  /** Turns with the default controls. Pixl.js's are relative to `heading`. */
  steer(direction: Direction, heading: Direction = this.state().snakes[0].direction): void {
    const ways = Object.keys(STEPS);
    const quarters = (ways.indexOf(direction) - ways.indexOf(heading)) & 3;
    if (this.target.touch === "full") this.swipe(direction);
    else if (this.target.touch) this.press({ up: 1, down: 3, left: 4, right: 5 }[direction]);
    else if (!this.target.buttons.length) this.key(ARROWS[direction]!);
    else if (this.target.wiring) this.steerWired(direction, quarters);
    else this.press([1, 3, 1, 4][quarters]);
  }

  private steerWired(direction: Direction, quarters: number): void {
    const { roles } = this.target.wiring!;
    const role = roles.includes("up") ? direction : quarters === 1 ? "right" : "left";
    this.press(roles.indexOf(role) + 1);
  }
}
