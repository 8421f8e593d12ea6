import type { Display } from "../../../src/view/surface";
import { Lcd, type Corners } from "../lcd";
import { turnedBox, turnedSize } from "./turn";

/** A one-bit Graphics in RAM, a byte to eight rows. What is `shown` is only what reaches the screen's chip. */
export class Framebuffer extends Lcd {
  readonly buffer: ArrayBuffer;
  private bytes: Uint8Array;
  private quarters = 0;

  constructor(display: Display) {
    super(display);
    this.bytes = new Uint8Array((display.width * display.height) / 8);
    this.buffer = this.bytes.buffer as ArrayBuffer;
  }

  /** As a new one is. */
  renew(): this {
    this.bytes.fill(0);
    this.quarters = 0;
    this.getModified(true);
    return this.reset();
  }

  setRotation(quarters: number): this {
    this.quarters = quarters;
    return this;
  }

  override getModified(clears: boolean): Corners | undefined {
    const box = super.getModified(clears);
    return box && turnedBox(box, this.display, this.quarters);
  }

  override flip(): never {
    throw new Error('Function "flip" not found!');
  }

  protected override drew(drawn: Corners, colour: number): void {
    const box = this.quarters ? turnedBox(drawn, this.display, this.quarters) : drawn;
    const { width } = turnedSize(this.display, this.quarters);
    for (let y = box.y1; y <= box.y2; y++)
      for (let x = box.x1; x <= box.x2; x++) {
        const at = (y >> 3) * width + x;
        this.bytes[at] = (this.bytes[at] & ~(1 << (y & 7))) | ((colour & 1) << (y & 7));
      }
  }
}

/** A 16-bit Graphics in a buffer that it is given, with the high byte of each pixel first. */
export class Canvas extends Lcd {
  private bytes: Uint8Array;

  constructor(display: Display, buffer: ArrayBuffer) {
    super(display);
    this.bytes = new Uint8Array(buffer, 0, 2 * display.width * display.height);
    this.reset();
  }

  protected override drew(box: Corners, colour: number): void {
    for (let y = box.y1; y <= box.y2; y++)
      for (let x = box.x1; x <= box.x2; x++) {
        const at = 2 * (y * this.display.width + x);
        this.bytes[at] = colour >> 8;
        this.bytes[at + 1] = colour;
      }
  }
}
