import type { Display } from "../../../src/view/surface";
import { shade } from "../shades";

/** A model of a screen's controller. Like a real one, it powers on with noise in its memory. */
export abstract class Chip {
  /** Commands and data alike. */
  bytesTaken = 0;
  protected memory: Uint8Array;

  constructor(bytes: number) {
    this.memory = Uint8Array.from({ length: bytes }, (_, at) => at * 157);
  }

  /** As its reset pin does. Its memory stays. */
  abstract reset(): void;
  protected abstract command(byte: number): void;
  protected abstract data(byte: number): void;
  /** A pixel of the glass, as the player sees it. */
  protected abstract isSet(x: number, y: number): boolean;

  take(byte: number, isData: boolean): void {
    this.bytesTaken++;
    if (isData) this.data(byte);
    else this.command(byte);
  }

  picture(display: Display): Uint32Array {
    const { width, height } = display;
    const shades = [0, 1].map((bit) => shade(display, bit));
    const pixels = new Uint32Array(width * height);
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) pixels[y * width + x] = shades[+this.isSet(x, y)];
    return pixels;
  }
}
