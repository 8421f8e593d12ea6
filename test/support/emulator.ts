import { RUN_APP, SAVE_NAMES, type Files } from "../../firmware/formats/storage";
import type { FirmwareCore } from "../../sim/emulator/core";
import { stackDuring } from "../../sim/emulator/gauges";
import { Session } from "../../sim/emulator/session";
import { builtFiles, targetOf } from "./built";
import { Device } from "./device";
import { SOURCE } from "./emulator-folder";

const images = new Map<string, Uint8Array>();

export class EmulatedDevice extends Device {
  readonly core: FirmwareCore;
  /** The work that the last `wake` took. */
  lastWake = 0;

  private constructor(readonly session: Session) {
    super(session.target);
    this.core = session.core;
  }

  static async boot(id: string, image?: Uint8Array): Promise<EmulatedDevice> {
    return new EmulatedDevice(await Session.boot(SOURCE, targetOf(id), image));
  }

  /** A device as it comes from the factory. */
  static async fresh(id: string): Promise<EmulatedDevice> {
    if (!images.has(id)) {
      const { session } = await EmulatedDevice.boot(id);
      session.makeNew();
      images.set(id, session.core.flash);
    }
    return EmulatedDevice.boot(id, images.get(id));
  }

  /** A device that is running the built game, with `files` added. */
  static async open(id: string, files: Files = {}): Promise<EmulatedDevice> {
    const device = await EmulatedDevice.fresh(id);
    for (const [name, bytes] of Object.entries({ ...builtFiles(id), ...files }))
      device.write(name, bytes);
    device.launch();
    return device;
  }

  get printed(): string {
    return this.session.printed;
  }

  set printed(text: string) {
    this.session.printed = text;
  }

  set gestureWithLift(together: boolean) {
    this.session.gestureWithLift = together;
  }

  command = (code: string) => this.session.command(code);
  collect = () => this.session.collect();
  launch = () => this.session.launch();
  leave = () => this.session.leave();
  finger = (x: number, y: number, down: boolean) => this.session.finger(x, y, down);
  ask = <T>(expression: string) => this.session.ask<T>(expression);
  idle = () => this.session.idle();
  ram = () => this.session.ram();
  errors = () => this.session.errors();
  read = (name: string) => this.session.read(name);
  write = (name: string, bytes: Uint8Array) => this.session.write(name, bytes);

  run(milliseconds: number): void {
    this.core.run(milliseconds);
  }

  wake(): void {
    this.lastWake = this.core.wake(1000);
  }

  setTime(seconds: number): void {
    this.session.setTime(seconds);
  }

  stall(milliseconds: number): void {
    this.core.now += milliseconds;
  }

  button(index: number, down: boolean): void {
    this.session.button(index, down);
  }

  whileBusy(action: () => void): void {
    this.core.busy = true;
    action();
    this.core.busy = false;
    this.core.settle();
  }

  type(text: string): void {
    this.core.send(text);
  }

  eraseSaves(): void {
    for (const name of SAVE_NAMES) this.command(`require("Storage").erase("${name}")`);
  }

  /** Starts the game without a reset, so that what a test has set up is still there. */
  launchInPlace(): void {
    this.command(RUN_APP);
  }

  pixels(): Uint32Array {
    if (this.target.id === "pixljs" && this.ask("g.getModified()"))
      throw new Error("Something was drawn and not flipped");
    return this.session.pixels();
  }

  timers(): number {
    return this.ask('global["\\xff"].timers.filter(function(t){return t&&t.intr}).length');
  }
}

/** Gives the deepest native stack of any press, wait or launch from now on. What a test asks of the console is not the game's doing. */
export function watchStack(device: EmulatedDevice): () => number {
  const stackOf = stackDuring(device.core);
  let deepest = 0;
  const watched =
    <T extends unknown[]>(plain: (...args: T) => void) =>
    (...args: T) =>
      void (deepest = Math.max(
        deepest,
        stackOf(() => plain(...args)),
      ));
  device.button = watched(device.button.bind(device));
  device.run = watched(device.run.bind(device));
  device.launch = watched(device.launch);
  return () => deepest;
}
