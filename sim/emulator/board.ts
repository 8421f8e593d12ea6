// A board for the page whose program runs on the official firmware, with each of its frames metered.
import { only, SAVE_NAMES, type Files } from "../../firmware/formats/storage";
import { frameBudget } from "../../firmware/targets/budgets";
import type { Target } from "../../firmware/targets/target";
import type { Adder, Progress, State } from "../../src/adder";
import type { Characters } from "../board/characters";
import type { Handset, SaveListener } from "../board/handset";
import type { EmulatorSource } from "./core";
import { msPerWork, stackDuring } from "./gauges";
import { Session } from "./session";

const KEPT_FRAMES = 120;
/** Less work than this is the firmware's own, on waking to find nothing to do. */
const IDLE_MS = 2;
/** The firmware takes a quicker change of a button for a bounce, and a key gives both changes at once. */
const BOUNCE_MS = 30;
/** A joystick is read at least once in this time. */
const PUSH_MS = 60;

/** One piece of work: a tick, or the answer to an input. */
export interface Frame {
  ms: number;
  budget?: number;
  /** Over an idle device, once the work is done. */
  blocks: number;
  stack: number;
}

interface Status {
  game: [State, Progress] | null;
  blocks: number;
  locked: boolean;
  tilt: boolean;
}

const STATUS = `{game:global.adder?[adder.state(),adder.progress()]:null,blocks:process.memory().usage,locked:Bangle.isLocked(),tilt:!!Bangle["#onaccel"]}`;

export class EmulatedBoard implements Handset {
  readonly target: Target;
  readonly lcd?: { shown: Uint32Array };
  readonly characters?: Characters;
  readonly errors: Error[] = [];
  readonly lit = false;
  pictures = 0;
  frames: Frame[] = [];
  onSave?: SaveListener;
  /** The slots as they were last seen. */
  private saves: Files = {};
  private status: Status = { game: null, blocks: 0, locked: false, tilt: false };
  private scale: number;
  private idleBlocks: number;
  /** What it costs to ask the console anything at all, which is no work of the game's. */
  private askWork: number;
  private spent = 0;
  private steadyAt = 0;
  private isTouched = false;
  private isShown = false;
  private watcher?: () => void;

  private constructor(private session: Session) {
    this.target = session.target;
    this.characters = session.characters;
    if (!this.characters) this.lcd = { shown: new Uint32Array() };
    this.scale = msPerWork(session);
    this.idleBlocks = session.idle();
    this.askWork = session.core.meter.workOf(() => session.ask("0"));
  }

  /** `seconds` is the time of day and the date, as `getTime()` is to give them. */
  static async start(
    source: EmulatorSource,
    target: Target,
    files: Files,
    seconds: number,
  ): Promise<EmulatedBoard> {
    const session = await Session.boot(source, target);
    session.makeNew();
    session.setTime(seconds);
    const board = new EmulatedBoard(session);
    board.store(files);
    return board;
  }

  store(files: Files): void {
    for (const [name, bytes] of Object.entries(files)) this.session.write(name, bytes);
    Object.assign(this.saves, only(SAVE_NAMES, files));
  }

  get adder(): Adder | undefined {
    if (!this.status.game) return undefined;
    const call = (method: string, ...args: unknown[]) => {
      const list = args.map((arg) => JSON.stringify(arg) ?? "undefined");
      this.frame(() => this.session.ask(`adder.${method}(${list.join()})`), this.askWork);
    };
    return {
      start: (mode, options) => call("start", mode, options),
      resume: (mode) => call("resume", mode),
      turn: (direction, player) => call("turn", direction, player),
      pause: () => call("pause"),
      undo: () => call("undo"),
      state: () => structuredClone(this.status.game![0]),
      progress: () => structuredClone(this.status.game![1]),
      menu: () => this.session.ask("adder.menu()"),
      map: () => this.session.ask("adder.map()"),
      onTick: (listener) => (this.watcher = listener),
    };
  }

  get locked(): boolean {
    return this.target.start === "launcher" && this.status.locked;
  }

  get sensesTilt(): boolean {
    return this.status.tilt;
  }

  guard(action: () => unknown): void {
    try {
      action();
    } catch (error) {
      this.errors.push(error as Error);
    }
  }

  open(): void {
    this.reset();
    this.session.command("Bangle.setLocked(false)");
    this.frame(() => this.session.launch());
  }

  /** No clock is shown in the game's place, so this only leaves it. */
  launch(): void {
    if (this.target.start === "boot") this.open();
    else this.reset();
  }

  reset(): void {
    this.watcher = undefined;
    this.frame(() => this.session.leave());
  }

  button(index: number, down: boolean): void {
    this.changePin(() => this.session.button(index, down));
  }

  finger(x: number, y: number, down: boolean): void {
    const touch = () => this.session.finger(x, y, down);
    // Each half of such a screen is a button. A finger that only moves has no bounce to wait for.
    if (this.target.touch === "halves" && down !== this.isTouched) this.changePin(touch);
    else this.frame(touch);
    this.isTouched = down;
  }

  steady(): void {
    const { core } = this.session;
    while (core.now < this.steadyAt) this.sleep(this.steadyAt - core.now);
  }

  tilt(x: number, y: number): void {
    this.frame(() => this.session.ask(`Bangle.emit("accel",{x:${x},y:${y},z:-1})`), this.askWork);
  }

  type(text: string): void {
    this.frame(() => this.session.core.send(text));
  }

  get time(): number {
    return this.session.core.now / 1000;
  }

  sleepUntil(seconds: number): void {
    this.frame(() => this.session.setTime(seconds));
  }

  setLocked(locked: boolean): void {
    this.frame(() => this.session.command(`Bangle.setLocked(${locked})`));
    this.refresh();
  }

  /** Sleeps until the next timer, or for `limit`. Returns the milliseconds that passed. */
  sleep(limit: number): number {
    const { core } = this.session;
    const from = core.now;
    this.frame(() => core.wake(limit));
    return core.now - from;
  }

  /** Moves the board's clock on, as it would have while it worked. */
  stall(milliseconds: number): void {
    this.session.core.now += milliseconds;
  }

  /** The estimated milliseconds of work since this was last called. */
  takeTimeSpent(): number {
    const { spent } = this;
    this.spent = 0;
    return spent;
  }

  /** Takes a picture of the screen, if it may have changed. */
  show(): void {
    if (this.isShown) return;
    this.isShown = true;
    if (this.lcd) this.lcd.shown = this.session.pixels();
    this.pictures++;
  }

  private changePin(change: () => void): void {
    this.steady();
    this.frame(change);
    this.steadyAt = this.session.core.now + (this.target.wiring?.joystick ? PUSH_MS : BOUNCE_MS);
  }

  private frame(action: () => unknown, overhead = 0): void {
    const { core } = this.session;
    const { flashWrites } = core;
    let work = 0;
    const stack = stackDuring(core)(() => (work = core.meter.workOf(action) - overhead));
    const ms = work * this.scale;
    if (ms < IDLE_MS) return;
    const before = this.status.game?.[0];
    this.refresh();
    const after = this.status.game?.[0];
    const frame = {
      ms,
      budget: frameBudget(this.target.id, before, after),
      blocks: this.status.blocks - this.idleBlocks,
      stack,
    };
    if (after) this.frames = [...this.frames.slice(1 - KEPT_FRAMES), frame];
    this.spent += ms;
    this.isShown = false;
    if (core.flashWrites !== flashWrites) this.handOverSaves();
    // Not from inside the call that played the tick, as on a device.
    if (before && after && after.tick > before.tick) setTimeout(() => this.watcher?.());
  }

  private refresh(): void {
    const { session } = this;
    this.status = session.ask(STATUS);
    session.collect();
    const at = session.printed.indexOf("Uncaught ");
    if (at >= 0) {
      const [, name, message] = /Uncaught (?:(\w+): )?(.*)/.exec(session.printed.slice(at))!;
      this.errors.push(
        Object.assign(new Error(message), {
          name: name ?? "Error",
          stack: session.printed.slice(at),
        }),
      );
    }
    session.printed = "";
  }

  private handOverSaves(): void {
    const slots = SAVE_NAMES.map((name) => [name, this.session.read(name)] as const);
    this.saves = Object.fromEntries(slots.filter(([, bytes]) => bytes)) as Files;
    this.onSave?.(this.saves);
  }
}
