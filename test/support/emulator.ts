import { fromBase64, fromBinary, toBase64 } from "../../firmware/formats/bytes";
import { APP_NAME, SAVE_NAMES, type Files } from "../../firmware/formats/storage";
import { Characters } from "../../sim/board/characters";
import { MONO } from "../../sim/board/lcd";
import { builtFiles, targetOf } from "./built";
import { Device } from "./device";
import { FirmwareCore } from "./firmware-core";

/**
 * Pixl.js has no emulator. Its bundle runs on Bangle.js 1's, which has the same interpreter and less
 * RAM, with a one-bit buffer as `g`. Like the real one, a flip clears the modified area.
 */
const PIXL_BOOT = `Bangle.setLCDTimeout(0);Bangle.setOptions({btnLoadTimeout:0});
g=Graphics.createArrayBuffer(128,64,1,{msb:true});g.flip=function(){g.getModified(true)};`;

const CHUNK = 768;
const SWIPES = { down: 1, up: 2, left: 3, right: 4 };
const TAP = 5;
const images = new Map<string, Uint8Array>();

export class EmulatedDevice extends Device {
  /** Everything that the device has printed, apart from its answers to `ask`. */
  printed = "";
  /** The work that the last `wake` took. */
  lastWake = 0;
  gestureWithLift = false;
  private characters?: Characters;
  private touchStart?: [number, number];
  private consoleMoved = false;

  private constructor(
    id: string,
    readonly core: FirmwareCore,
  ) {
    super(targetOf(id));
    if (this.target.display.colours === "text")
      this.characters = new Characters(this.target.display);
  }

  /** Powers on from a flash image, and stops whatever starts by itself. */
  static async boot(id: string, image?: Uint8Array): Promise<EmulatedDevice> {
    const device = new EmulatedDevice(
      id,
      await FirmwareCore.boot(id === "banglejs2" ? id : "banglejs1", image),
    );
    device.run(500);
    device.leave();
    return device;
  }

  /** A device as it comes from the factory. */
  static async fresh(id: string): Promise<EmulatedDevice> {
    if (!images.has(id)) {
      const device = await EmulatedDevice.boot(id);
      if (device.target.start === "launcher") {
        device.command("Bangle.factoryReset()");
        device.run(2000);
        device.leave();
        device.write("welcome.json", fromBinary('{"welcomed":true}'));
      } else {
        device.command('require("Storage").eraseAll()');
        if (device.target.start === "boot") device.write(".boot0", fromBinary(PIXL_BOOT));
      }
      images.set(id, device.core.flash);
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

  /** Runs a line. The console board moves the console off USB while it plays. */
  command(code: string): void {
    this.collect();
    this.core.send(`\x10${code}\n`, this.consoleMoved ? this.core.loopback : undefined);
  }

  /** Moves what the firmware has sent into `printed`. */
  collect(): void {
    const text = this.core.output;
    this.core.output = "";
    this.printed += text;
    const [hidden, shown] = ["\x1b[?25l", "\x1b[?25h"].map((cursor) => text.lastIndexOf(cursor));
    if (hidden !== shown) this.consoleMoved = hidden > shown;
    this.characters?.write(text);
  }

  launch(): void {
    this.command(this.target.start === "boot" ? "load()" : `load("${APP_NAME}")`);
    this.run(300);
  }

  leave(): void {
    this.command("reset()");
    this.run(100);
  }

  run(milliseconds: number): void {
    this.core.run(milliseconds);
  }

  wake(): void {
    this.lastWake = this.core.wake(1000);
  }

  stall(milliseconds: number): void {
    this.core.now += milliseconds;
  }

  button(index: number, down: boolean): void {
    this.core.button(index, down);
  }

  finger(x: number, y: number, down: boolean): void {
    if (this.target.touch === "halves") return this.button(x < 120 ? 4 : 5, down);
    const [startX, startY] = (this.touchStart ??= [x, y]);
    if (down || !this.gestureWithLift) this.core.touch(x, y, +down, 0);
    if (down) return;
    this.touchStart = undefined;
    const [dx, dy] = [x - startX, y - startY];
    const swipe =
      Math.abs(dx) > Math.abs(dy)
        ? dx > 0
          ? SWIPES.right
          : SWIPES.left
        : dy > 0
          ? SWIPES.down
          : SWIPES.up;
    this.core.touch(x, y, 0, Math.max(Math.abs(dx), Math.abs(dy)) < 40 ? TAP : swipe);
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

  ask<T>(expression: string): T {
    const answer = `(function(){try{return[${expression}]}catch(e){return{thrown:e.message}}})()`;
    this.command(`USB.print("<"+"<"+JSON.stringify(${answer})+">"+">")`);
    const found = /<<(.*?[\]}])>>/s.exec(this.core.output);
    if (!found) throw new Error(`No answer to ${expression}: ${this.core.output}`);
    this.core.output = this.core.output.replace(found[0], "");
    const result = JSON.parse(found[1]) as T[] | { thrown: string };
    if ("thrown" in result) throw new Error(result.thrown);
    return result[0];
  }

  /** Loads an app that does nothing, and returns the blocks then in use. */
  idle(): number {
    this.write("idle.js", fromBinary(";"));
    this.command('load("idle.js")');
    this.run(300);
    return this.ram();
  }

  eraseSaves(): void {
    for (const name of SAVE_NAMES) this.command(`require("Storage").erase("${name}")`);
  }

  /** Starts the game without a reset, so that what a test has set up is still there. */
  launchInPlace(): void {
    this.command(`eval(require("Storage").read("${APP_NAME}"))`);
  }

  /** Blocks in use, after a collection. */
  ram(): number {
    return this.ask("process.memory().usage");
  }

  pixels(): Uint32Array {
    this.collect();
    if (this.characters) return Uint32Array.from(fromBinary(this.characters.lines().join("")));
    if (this.target.start !== "boot") return this.core.pixels();
    if (this.ask("g.getModified()")) throw new Error("Something was drawn and not flipped");
    const bits = fromBase64(this.ask("btoa(g.buffer)"));
    return Uint32Array.from(
      { length: bits.length * 8 },
      (_, i) => MONO[(bits[i >> 3] >> (7 - (i & 7))) & 1],
    );
  }

  timers(): number {
    return this.ask('global["\\xff"].timers.filter(function(t){return t&&t.intr}).length');
  }

  errors(): string[] {
    this.collect();
    const at = this.printed.search(/Uncaught|ERROR|MEMORY|Interrupted|Unhandled/);
    return at < 0 ? [] : [this.printed.slice(at, at + 500)];
  }

  read(name: string): Uint8Array | undefined {
    const size = this.ask<number>(`(require("Storage").read("${name}")||"").length`);
    const bytes = new Uint8Array(size);
    for (let at = 0; at < size; at += CHUNK)
      bytes.set(
        fromBase64(this.ask(`btoa(require("Storage").read("${name}",${at},${CHUNK}))`)),
        at,
      );
    return size ? bytes : undefined;
  }

  write(name: string, bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; at += CHUNK)
      this.command(
        `require("Storage").write("${name}",atob("${toBase64(bytes.subarray(at, at + CHUNK))}"),${at},${bytes.length})`,
      );
  }
}
