import { fromBinary } from "../../firmware/formats/bytes";
import type { Target } from "../../firmware/targets/target";
import { VirtualBoard, type BoardOptions } from "../../sim/board/board";
import type { State } from "../../src/adder";
import { Device } from "./device";

export class VirtualDevice extends Device {
  readonly board: VirtualBoard;

  constructor(target: Target, options: BoardOptions) {
    super(target);
    this.board = new VirtualBoard(target, options);
  }

  /** Painting takes most of a virtual board's time, and a long run may have no use for the picture. */
  stopPainting(): void {
    const { lcd } = this.board;
    const methods = ["drawImage", "drawString", "drawRect", "fillRect", "clearRect", "scroll"];
    if (lcd) Object.assign(lcd, Object.fromEntries(methods.map((name) => [name, () => lcd])));
    if (lcd && this.target.display.cards) lcd.getModified = () => ({ x1: 0, y1: 0, x2: 1, y2: 0 });
  }

  launch(): void {
    this.board.open();
  }

  leave(): void {
    this.board.reset();
  }

  run(milliseconds: number): void {
    this.board.clock.run(milliseconds);
  }

  wake(): void {
    this.run(Math.min(this.board.clock.untilNext(), 1000));
  }

  setTime(seconds: number): void {
    this.ask(`setTime(${seconds})`);
  }

  stall(milliseconds: number): void {
    this.board.clock.now += milliseconds;
  }

  button(index: number, down: boolean): void {
    this.board.button(index, down);
    this.run(0);
  }

  finger(x: number, y: number, down: boolean): void {
    this.board.finger(x, y, down);
  }

  whileBusy(action: () => void): void {
    this.board.bangle!.touch.whileBusy(action);
  }

  set gestureWithLift(together: boolean) {
    this.board.bangle!.touch.gestureWithLift = together;
  }

  type(text: string): void {
    this.board.type(text);
    this.run(0);
  }

  ask<T>(expression: string): T {
    const answer = JSON.stringify([this.board.execute(`return (${expression})`)]);
    this.run(0);
    return (JSON.parse(answer) as T[])[0];
  }

  override state(): State {
    return this.board.adder!.state();
  }

  pixels(): Uint32Array {
    return (
      this.board.lcd?.shown.slice() ??
      Uint32Array.from(fromBinary(this.board.characters!.lines().join("")))
    );
  }

  timers(): number {
    return this.board.clock.intervalsOf(this.board);
  }

  errors(): string[] {
    return this.board.errors.map((error) => error.stack ?? error.message);
  }

  read(name: string): Uint8Array | undefined {
    return this.board.storage.files.get(name);
  }

  write(name: string, bytes: Uint8Array): void {
    this.board.storage.write(name, bytes);
  }
}
