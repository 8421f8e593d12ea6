import type { Display } from "../../src/view/screen";

interface Image {
  width: number;
  height: number;
  bpp: number;
  buffer: ArrayBuffer;
  palette: Uint16Array;
}

/** What Bangle.js 2 adds to each channel before it keeps the carry, by row and column. */
const DITHER = [1, 5, 7, 3];
/** Pixl.js's reflective screen: a clear pixel, then a set one. */
export const MONO = [rgba(196, 208, 190), rgba(30, 38, 36)];

/** A pixel as ImageData holds it on a little-endian machine. */
function rgba(red: number, green: number, blue: number): number {
  return (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
}

/** How a display shows a 16-bit colour at a place. */
export function shade(colours: Display["colours"], colour: number, x: number, y: number): number {
  if (colours === "mono") return MONO[colour & 1];
  if (colours === "16-bit")
    return rgba((colour >> 8) & 0xf8, (colour >> 3) & 0xfc, (colour << 3) & 0xf8);
  const lit = (top: number) => ((top & 7) + DITHER[(y & 1) * 2 + (x & 1)] > 7 ? 255 : 0);
  return rgba(lit(colour >> 13), lit(colour >> 8), lit(colour >> 2));
}

/** What a screen has been made to do since the counts were last cleared. */
export class Activity {
  calls = 0;
  pixels = 0;
  /** How often each pixel was written. */
  readonly writes: Uint8Array;

  constructor(size: number) {
    this.writes = new Uint8Array(size);
  }

  clear(): void {
    if (this.pixels) this.writes.fill(0);
    this.calls = this.pixels = 0;
  }
}

/** The part of Espruino's Graphics that Adder uses, pixel for pixel. It is the device's `g`. */
export class Lcd {
  readonly activity: Activity;
  /** What the player sees. On Pixl.js that is only what has been flipped. */
  readonly shown: Uint32Array;
  theme = { dark: false };
  private drawn: Uint32Array;
  private colour = 0;
  private background = 0;
  private font = { bitmap: "", first: 0, widths: "", height: 0, scale: 1 };

  constructor(private display: Display) {
    this.shown = new Uint32Array(display.width * display.height).fill(
      shade(display.colours, 0, 0, 0),
    );
    this.drawn = display.colours === "mono" ? this.shown.slice() : this.shown;
    this.activity = new Activity(this.shown.length);
  }

  reset(): this {
    return this;
  }

  flip(): void {
    if (this.drawn !== this.shown) this.shown.set(this.drawn);
  }

  setColor(colour: number): void {
    this.colour = colour;
  }

  setBgColor(colour: number): void {
    this.background = colour;
  }

  fillRect(x1: number, y1: number, x2: number, y2: number): void {
    this.activity.calls++;
    this.block(x1, y1, x2 - x1 + 1, y2 - y1 + 1, this.colour);
  }

  drawImage(image: Image, left: number, top: number, { frame = 0, scale = 1 }): void {
    this.activity.calls++;
    const { width, height, bpp } = image;
    const size = Math.ceil((width * height * bpp) / 8);
    const bytes = new Uint8Array(image.buffer, frame * size, size);
    for (let i = 0; i < width * height; i++) {
      const ink = (bytes[(i * bpp) >> 3] >> (8 - bpp - ((i * bpp) & 7))) & ((1 << bpp) - 1);
      this.block(
        left + (i % width) * scale,
        top + Math.floor(i / width) * scale,
        scale,
        scale,
        image.palette[ink],
      );
    }
  }

  setFontCustom(bitmap: string, first: number, widths: string, height: number): void {
    this.font = { bitmap, first, widths, height: height & 255, scale: height >> 8 || 1 };
  }

  stringWidth(text: string): number {
    return (
      [...text].reduce((sum, character) => sum + this.glyphWidth(character.charCodeAt(0)), 0) *
      this.font.scale
    );
  }

  drawString(text: string, left: number, top: number, solid: boolean): void {
    this.activity.calls++;
    const { bitmap, first, height, scale } = this.font;
    for (const character of text) {
      const code = character.charCodeAt(0);
      let bit = 0;
      for (let before = first; before < code; before++) bit += this.glyphWidth(before) * height;
      for (let column = 0; column < this.glyphWidth(code); column++, left += scale) {
        for (let row = 0; row < height; row++, bit++) {
          const set = (bitmap.charCodeAt(bit >> 3) << (bit & 7)) & 128;
          if (set || solid)
            this.block(left, top + row * scale, scale, scale, set ? this.colour : this.background);
        }
      }
    }
  }

  private glyphWidth(code: number): number {
    return this.font.widths.charCodeAt(code - this.font.first) || 0;
  }

  private block(left: number, top: number, width: number, height: number, colour: number): void {
    const { colours, width: stride, height: rows } = this.display;
    for (let y = Math.max(top, 0); y < Math.min(top + height, rows); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + width, stride); x++) {
        this.drawn[y * stride + x] = shade(colours, colour, x, y);
        this.activity.writes[y * stride + x]++;
        this.activity.pixels++;
      }
    }
  }
}
