import type { Display } from "../../../src/view/surface";
import { Lcd, type Corners } from "../lcd";

/** A one-bit Graphics in RAM, a byte to eight rows. What is `shown` is only what reaches the screen's chip. */
export class Framebuffer extends Lcd {
  readonly buffer: ArrayBuffer;
  private bytes: Uint8Array;

  constructor(display: Display) {
    super(display);
    this.bytes = new Uint8Array((display.width * display.height) / 8);
    this.buffer = this.bytes.buffer as ArrayBuffer;
  }

  /** As a new one is. */
  renew(): this {
    this.bytes.fill(0);
    this.getModified(true);
    return this.reset();
  }

  override flip(): never {
    throw new Error('Function "flip" not found!');
  }

  protected override drew(box: Corners, colour: number): void {
    for (let y = box.y1; y <= box.y2; y++)
      for (let x = box.x1; x <= box.x2; x++) {
        const at = (y >> 3) * this.display.width + x;
        this.bytes[at] = (this.bytes[at] & ~(1 << (y & 7))) | ((colour & 1) << (y & 7));
      }
  }
}
