// A board on the emulator, worked through its console and its inputs.
import { fromBase64, fromBinary, toBase64 } from "../../firmware/formats/bytes";
import { APP_NAME } from "../../firmware/formats/storage";
import type { Target } from "../../firmware/targets/target";
import { Characters } from "../board/characters";
import { shade } from "../board/shades";
import { gestureOf } from "../board/touch";
import { FirmwareCore, modelFor, type EmulatorSource } from "./core";
import { Rig } from "./rig";

/** For a board that is no watch: it neither sleeps nor quits. */
const WAKEFUL = "Bangle.setLCDTimeout(0);Bangle.setOptions({btnLoadTimeout:0});";
/** Pixl.js's build gets a one-bit buffer as `g`. Like the real one, a flip clears the modified area. */
const PIXL_BOOT =
  "g=Graphics.createArrayBuffer(128,64,1,{msb:true});g.flip=function(){g.getModified(true)};";

const CHUNK = 768;
/** The touch chip's numbers for a Gesture, from 1 on: down, up, left, right and a tap. */
const GESTURES = ["0,1", "0,-1", "-1,0", "1,0", "0,0"];

export class Session {
  /** Everything that the device has printed, apart from its answers to `ask`. */
  printed = "";
  /** The chip may report a gesture as the finger lifts, or a moment later. */
  gestureWithLift = false;
  readonly characters?: Characters;
  readonly rig?: Rig;
  private touchStart?: [number, number];
  private consoleMoved = false;

  private constructor(
    readonly target: Target,
    readonly core: FirmwareCore,
  ) {
    if (target.wiring) this.rig = new Rig(core, target);
    if (target.display.colours === "text") this.characters = new Characters(target.display);
  }

  /** Powers on from a flash image, and stops whatever starts by itself. */
  static async boot(source: EmulatorSource, target: Target, image?: Uint8Array): Promise<Session> {
    const session = new Session(
      target,
      await FirmwareCore.boot(source, modelFor(target.id), image),
    );
    session.core.run(500);
    session.leave();
    return session;
  }

  /** Leaves Storage as it comes from the factory. */
  makeNew(): void {
    if (this.target.start === "launcher") {
      this.command("Bangle.factoryReset()");
      this.core.run(2000);
      this.leave();
      this.write("welcome.json", fromBinary('{"welcomed":true}'));
    } else {
      this.command('require("Storage").eraseAll()');
      if (this.target.start === "boot")
        this.write(".boot0", fromBinary(WAKEFUL + (this.rig?.bootCode ?? PIXL_BOOT)));
    }
  }

  /** In seconds. The emulator takes its time from the host, and ignores the firmware's `setTime`. */
  setTime(seconds: number): void {
    this.core.now = seconds * 1000;
    this.core.settle();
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
    this.core.run(300);
  }

  leave(): void {
    this.command("reset()");
    this.core.run(100);
  }

  button(index: number, down: boolean): void {
    (this.rig ?? this.core).button(index, down);
  }

  finger(x: number, y: number, down: boolean): void {
    if (this.target.touch === "halves") return this.core.button(x < 120 ? 4 : 5, down);
    const [startX, startY] = (this.touchStart ??= [x, y]);
    const { slowGestures } = this.target;
    if (down || !(this.gestureWithLift || slowGestures)) this.core.touch(x, y, +down, 0);
    if (down) return;
    this.touchStart = undefined;
    const gesture = gestureOf(x - startX, y - startY, slowGestures);
    this.core.touch(x, y, 0, GESTURES.indexOf(String(gesture)) + 1);
  }

  /** The value of an expression, by way of JSON. It throws what the expression throws. */
  ask<T>(expression: string): T {
    const answer = `(function(){try{return[${expression}]}catch(e){return{thrown:e.message}}})()`;
    this.command(`USB.print("<"+"<"+JSON.stringify(${answer})+">"+">")`);
    const found = /<<([[{].*?[\]}])>>/s.exec(this.core.output);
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
    this.core.run(300);
    return this.ram();
  }

  /** Blocks in use, after a collection. */
  ram(): number {
    return this.ask("process.memory().usage");
  }

  pixels(): Uint32Array {
    this.collect();
    if (this.characters) return Uint32Array.from(fromBinary(this.characters.lines().join("")));
    if (this.rig) return this.rig.screen.picture();
    if (this.target.start !== "boot") return this.core.pixels();
    const bits = fromBase64(this.ask("btoa(g.buffer)"));
    return Uint32Array.from({ length: bits.length * 8 }, (_, i) =>
      shade(this.target.display, bits[i >> 3] >> (7 - (i & 7))),
    );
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
