// A handheld that runs the built program. It has no DOM, so tests use it as the page does.
import {
  APP_NAME,
  BOOT_NAME,
  BOOT_PROGRAM,
  SAVE_NAMES,
  type Files,
} from "../../firmware/formats/storage";
import { savesOf } from "../../firmware/targets/firmware";
import type { Target } from "../../firmware/targets/target";
import type { Adder } from "../../src/adder";
import { Breadboard } from "./wired/breadboard";
import type { Antenna } from "./air";
import { Bangle, type Senses } from "./bangle";
import { Characters } from "./characters";
import { Clock } from "./clock";
import { Emitter } from "./emitter";
import { createGlobals } from "./globals";
import type { Handset, SaveListener } from "./handset";
import { Lcd, type Activity } from "./lcd";
import { PacketReader } from "./packets";
import { promiseClass, type PendingClass } from "./promise";
import { Radio } from "./radio";
import { seededRandom } from "./random";
import { withScope, type Scope } from "./scope";
import { SerialPort } from "./serial";
import { Storage } from "./storage";

export interface BoardOptions {
  files?: Files;
  clock?: Clock;
  /** Its `process.env.BOARD`, where the game could be on any. */
  model?: string;
  seed?: number;
  /** What `getTime()` gives as the clock starts. */
  epoch?: number;
  antenna?: Antenna;
  senses?: Senses;
  dark?: boolean;
  /** Whether `activity` starts afresh at each moment that draws. */
  byFrame?: boolean;
  /** How long a watch waits before it locks, in milliseconds. 0 never does. */
  lockTimeout?: number;
}

type Program = (globals: object) => unknown;

/** 2026-01-01, in seconds. */
const USUAL_EPOCH = 1767225600;
const QUIT_HOLD_MS = 1500;
/** A Pixl.js's Storage. A board that could be any has this much beyond its budget and its saves. */
const PIXL_STORAGE = 36 * 1024;
const SPARE_STORAGE = 2 * 1024;
const WATCH_STORAGE = 4096 * 1024;
/** The last program compiled: every relaunch and every rewind runs the same text again. */
let compiled = { code: "", program: (() => {}) as Program };

function capacityOf(target: Target): number {
  const { id, start, budget } = target;
  if (start === "launcher") return WATCH_STORAGE;
  const saves = Object.values(savesOf(target)).reduce((sum, bytes) => sum + bytes);
  return id === "pixljs" ? PIXL_STORAGE : budget + saves + SPARE_STORAGE;
}

export class VirtualBoard implements Handset {
  readonly clock: Clock;
  readonly storage: Storage;
  readonly port: SerialPort;
  readonly radio: Radio;
  readonly characters?: Characters;
  readonly bangle?: Bangle;
  readonly breadboard?: Breadboard;
  readonly senses: Senses;
  readonly random: () => number;
  readonly Promise: PendingClass;
  /** The device's `E`, and its button watches. */
  readonly system = new Emitter();
  readonly pins = new Emitter();
  readonly buttonsDown = new Set<number>();
  readonly errors: Error[] = [];
  epoch: number;
  /** In hours east of Greenwich. */
  timeZone = 0;
  readonly model: string;
  firmwareVersion = "2v29";
  /** The RAM that it claims. What a program uses is not counted here. */
  blocks = 2950;
  consolePinned = false;
  lit = false;
  onOutput?: (text: string) => void;
  onSave?: SaveListener;
  /** The variables of the program that is running. */
  scope?: Scope;
  private globals: Record<string, unknown>;
  private ownLcd?: Lcd;
  private holdTimer = 0;

  constructor(
    readonly target: Target,
    options: BoardOptions = {},
  ) {
    const later = this.later.bind(this);
    const antenna = options.antenna ?? { transmit() {} };
    this.clock = options.clock ?? new Clock();
    this.epoch = options.epoch ?? USUAL_EPOCH;
    this.senses = options.senses ?? {};
    this.random = seededRandom(options.seed ?? 1);
    this.Promise = promiseClass((action) => later(0, action));
    this.radio = new Radio(antenna, this.Promise, later);
    antenna.hear = (frame) => this.guard(() => this.radio.hear(frame));
    this.storage = new Storage(capacityOf(target));
    for (const [name, bytes] of Object.entries(options.files ?? {}))
      this.storage.files.set(name, bytes);
    this.model = options.model ?? target.models[0] ?? "PUCKJS";
    this.storage.onCompacted = (moved) => this.compacted(moved);
    this.storage.onWritten = (name) => SAVE_NAMES.includes(name) && this.onSave?.(this.saves);
    const packets = new PacketReader(this.storage, (text) => this.port.print(text), this.clock);
    this.port = new SerialPort((line) => this.guard(() => this.execute(line)), packets);
    this.port.onOutput = (text) => {
      if (!this.port.hasConsole) this.characters?.write(text);
      this.onOutput?.(text);
    };
    if (target.display.colours === "text") this.characters = new Characters(target.display);
    else if (target.wiring) this.breadboard = new Breadboard(target, this.senses.beep);
    else {
      this.ownLcd = new Lcd(target.display);
      this.ownLcd.theme.dark = options.dark ?? !!target.darkTheme;
    }
    if (target.start === "launcher")
      this.bangle = new Bangle(this.clock, this.senses, options.lockTimeout ?? 0, later, target);
    this.activity.byFrame = !!options.byFrame;
    this.globals = createGlobals(this);
  }

  get adder(): Adder | undefined {
    return this.globals.adder as Adder | undefined;
  }

  get lcd(): Lcd | undefined {
    return this.breadboard?.look() ?? this.ownLcd;
  }

  get saves(): Files {
    return Object.fromEntries(
      [...this.storage.files].filter(([name]) => SAVE_NAMES.includes(name)),
    );
  }

  get activity(): Activity {
    return (this.ownLcd ?? this.breadboard?.lcd ?? this.characters!).activity;
  }

  get pictures(): number {
    return this.activity.changes + (this.breadboard?.screen?.chip.bytesTaken ?? 0);
  }

  get locked(): boolean {
    return !!this.bangle?.locked;
  }

  get sensesTilt(): boolean {
    return !!this.bangle?.hasListeners("accel");
  }

  /** Whether all of its state can be reached from it just now, with none hidden in a closure. */
  get isSettled(): boolean {
    return (!this.adder || !!this.scope) && !this.radio.isBusy && this.clock.untilNext() > 0;
  }

  private compacted(moved: string[]): void {
    // Such a watch takes its notice of a compaction away, even if its firmware has no overlays.
    if (this.target.touch === "full") this.bangle!.setLCDOverlay!();
    if (this.model.startsWith("ESP32") && this.adder && moved.length)
      this.errors.push(new Error(`A compaction has moved ${moved.join()} from under the game`));
  }

  get time(): number {
    return this.epoch + this.clock.now / 1000;
  }

  sleepUntil(seconds: number): void {
    this.epoch += seconds - this.time;
    // On a device, a timer would have kept the main menu's clock right.
    if (this.bangle && this.adder?.menu()?.title === "") this.open();
    else this.guard(() => this.bangle?.emit("lcdPower", true));
  }

  setLocked(locked: boolean): void {
    this.bangle?.setLocked(locked);
  }

  /** Lifts every finger, from the buttons and the screen. */
  letGo(): void {
    for (const index of this.buttonsDown) this.button(index, false);
    this.guard(() => this.bangle?.touch.lift());
  }

  guard(action: () => unknown): void {
    this.activity.noteTime(this.clock.now);
    try {
      action();
    } catch (error) {
      this.errors.push(error instanceof Error ? error : new Error(String(error)));
      this.port.print(`Uncaught ${String(error)}\r\n`);
    }
  }

  later(delay: number, action: () => void): number {
    return this.clock.after(delay, () => this.guard(action), this);
  }

  /** The code has a line to itself, so that a column in a stack trace is a column of the program. */
  execute(code: string): unknown {
    if (compiled.code === code) return compiled.program(this.globals);
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running the program is the job
    const program = new Function(
      "globals",
      `with (globals) {\n${withScope(code)}\n}\n//# sourceURL=${APP_NAME}`,
    ) as Program;
    if (code.length > 4096) compiled = { code, program };
    return program(this.globals);
  }

  reset(): void {
    this.guard(() => this.system.emit("kill"));
    this.clock.cancelAll(this);
    for (const emitter of [this.system, this.pins, this.port]) emitter.removeAllListeners();
    this.radio.restart();
    this.bangle?.restart();
    this.scope = undefined;
    this.globals = createGlobals(this);
  }

  /** As `load(name)`. Without a name, a watch goes to its clock, which is not simulated. */
  launch(name?: string): void {
    this.reset();
    // Run directly, the program gets its name in stack traces, which the boot program would not give it.
    const booted = this.storage.read(BOOT_NAME) === BOOT_PROGRAM ? APP_NAME : BOOT_NAME;
    const code = this.storage.read(name ?? booted);
    if (name) this.globals.__FILE__ = name;
    if (code) this.guard(() => this.execute(code));
  }

  open(): void {
    this.launch(this.target.start === "boot" ? undefined : APP_NAME);
  }

  button(index: number, down: boolean): void {
    if (down === this.buttonsDown.has(index)) return;
    if (index === this.target.quitButton) {
      this.clock.cancel(this.holdTimer);
      if (down) this.holdTimer = this.later(QUIT_HOLD_MS, () => this.launch());
    }
    if (down) this.buttonsDown.add(index);
    else this.buttonsDown.delete(index);
    let level: boolean | undefined = down;
    if (this.breadboard) this.guard(() => (level = this.breadboard!.work(index, down)));
    const isAdmitted = this.bangle?.admits(down && index <= this.target.buttons.length) ?? true;
    if (isAdmitted && level !== undefined) this.guard(() => this.pins.emit(String(index), level));
  }

  finger(x: number, y: number, down: boolean): void {
    if (this.target.touch === "full") this.guard(() => this.bangle!.finger(x, y, down));
    else if (this.target.touch === "halves") {
      const left = this.target.buttons.length + 1;
      if (!down) for (const half of [left, left + 1]) this.button(half, false);
      else this.button(left + +(x >= this.target.display.width / 2), true);
    }
  }

  tilt(x: number, y: number): void {
    this.guard(() => this.bangle?.emit("accel", { x, y, z: -1 }));
  }

  type(text: string): void {
    this.guard(() => this.port.receive(text));
  }
}
