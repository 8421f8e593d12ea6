import gifenc from "gifenc/dist/gifenc.js";
import type { Picture } from "./picture";

/** Records a GIF. A screen never shows more colours than a frame can hold, so nothing is dithered. */
export class GifRecorder {
  frames = 0;
  private encoder = gifenc.GIFEncoder();
  /** A frame is written once it is known how long it stayed. */
  private last?: { picture: Picture; at: number };

  add(picture: Picture, at: number): void {
    this.writeLast(at);
    this.last = { picture, at };
    this.frames++;
  }

  finish(at: number): Uint8Array {
    this.writeLast(at);
    this.encoder.finish();
    return this.encoder.bytes();
  }

  private writeLast(now: number): void {
    if (!this.last) return;
    const { width, height, pixels } = this.last.picture;
    const indexes = new Map<number, number>();
    const frame = Uint8Array.from(pixels, (colour) => {
      if (!indexes.has(colour)) indexes.set(colour, indexes.size);
      return Math.min(indexes.get(colour)!, 255);
    });
    const palette = [...indexes.keys()]
      .slice(0, 256)
      .map((colour) => [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255]);
    this.encoder.writeFrame(frame, width, height, {
      palette,
      delay: Math.max(now - this.last.at, 20),
    });
  }
}
