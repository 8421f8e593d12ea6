import { fromBinary } from "../../firmware/formats/bytes";
import type { Display } from "../../src/view/surface";
import { sourcePixels } from "./scaling";
import { shade } from "./shades";

interface Image {
  width: number;
  height: number;
  bpp: number;
  buffer: string;
  palette: Uint16Array;
}

/** As on the firmware, they may come in either order. So a rectangle of no width is two pixels wide. */
function corners(xa: number, ya: number, xb: number, yb: number) {
  const [x1, x2] = [xa | 0, xb | 0].sort((a, b) => a - b);
  const [y1, y2] = [ya | 0, yb | 0].sort((a, b) => a - b);
  return { x1, y1, x2, y2 };
}
export type Corners = ReturnType<typeof corners>;

/** What a screen has been made to do since the counts were last cleared. */
export class Activity {
  calls = 0;
  pixels = 0;
  /** How often each pixel was written. */
  readonly writes: Uint8Array;
  /** Goes up with every call, and is never cleared. */
  changes = 0;
  byFrame = false;
  private now = 0;
  private drawnAt = 0;

  constructor(size: number) {
    this.writes = new Uint8Array(size);
  }

  noteTime(now: number): void {
    this.now = now;
  }

  /** Call before each drawing. */
  noteCall(): void {
    if (this.byFrame && this.drawnAt !== this.now) this.clear();
    this.drawnAt = this.now;
    this.calls++;
    this.changes++;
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
  /** In quarters. The picture is kept as its owner sees it. */
  rotation = 0;
  private modified?: Corners;
  protected drawn: Uint32Array;
  /** The span of pixels that has been drawn in since the last flip. */
  private unflipped = { from: Infinity, to: 0 };
  private shades = new Map<number, Uint32Array>();
  private colour = 0;
  private background = 0;
  private clip = { x1: 0, y1: 0, x2: Infinity, y2: Infinity };
  private font = { bitmap: "", first: 0, widths: "", starts: [0], advance: 0, height: 0, scale: 1 };

  constructor(protected display: Display) {
    this.shown = new Uint32Array(display.width * display.height).fill(shade(display, 0));
    this.drawn = display.colours === "mono" ? this.shown.slice() : this.shown;
    this.activity = new Activity(this.shown.length);
  }

  reset(): this {
    this.setFont();
    this.colour = 0xffff;
    this.background = 0;
    return this.setClipRect(0, 0, this.display.width - 1, this.display.height - 1);
  }

  getWidth(): number {
    return this.display.width;
  }

  getHeight(): number {
    return this.display.height;
  }

  /** As the glass sees it. */
  getModified(clears: boolean): Corners | undefined {
    const box = this.modified;
    if (clears) this.modified = undefined;
    if (!box) return undefined;
    return this.rotation & 1 ? corners(box.y1, box.x1, box.y2, box.x2) : { ...box };
  }

  getBPP(): number {
    return this.display.depth ?? (this.display.colours === "mono" ? 1 : 16);
  }

  /** For a palette of eight colours, or of six levels of each. Here a colour stays in 16 bits. */
  toColor(...channels: number[]): number {
    const steps = this.getBPP() === 3 ? 1 : 5;
    const [red, green, blue] = channels.map((value) => Math.round(value * steps) / steps);
    return ((red * 31) << 11) | ((green * 63) << 5) | (blue * 31);
  }

  clear(): void {
    this.activity.noteCall();
    this.block(0, 0, this.display.width, this.display.height, this.background);
  }

  /** The firmware's own fonts are not simulated: each of their letters is a block. */
  setFont(_name?: string, scale = 1): void {
    this.setFontCustom("\xff".repeat(300), 32, "\x04".repeat(96), 6 + (scale << 8));
  }

  flip(): void {
    const { from, to } = this.unflipped;
    if (this.drawn !== this.shown && from < to) this.shown.set(this.drawn.subarray(from, to), from);
    this.unflipped = { from: Infinity, to: 0 };
  }

  setColor(colour: number): this {
    this.colour = colour;
    return this;
  }

  setBgColor(colour: number): this {
    this.background = colour;
    return this;
  }

  setClipRect(x1: number, y1: number, x2: number, y2: number): this {
    const { width, height } = this.display;
    const within = (value: number, size: number) => Math.max(Math.min(value, size - 1), 0);
    this.clip = corners(
      within(x1, width),
      within(y1, height),
      within(x2, width),
      within(y2, height),
    );
    return this;
  }

  fillRect(x1: number, y1: number, x2: number, y2: number): this {
    return this.rectangles(this.colour, corners(x1, y1, x2, y2));
  }

  clearRect(x1: number, y1: number, x2: number, y2: number): this {
    return this.rectangles(this.background, corners(x1, y1, x2, y2));
  }

  drawRect(x1: number, y1: number, x2: number, y2: number): this {
    const sides = [x1, x2].map((x) => corners(x, y1 + 1, x, y2 - 1));
    return this.rectangles(this.colour, ...[y1, y2].map((y) => corners(x1, y, x2, y)), ...sides);
  }

  /** Only up and down, and only where the screen's driver has a scroll of its own. The firmware's stand-in for one garbles. */
  scroll(across: number, down: number): this {
    if (across || !this.display.cards || this.rotation & 1)
      throw new Error("This screen cannot be scrolled so");
    const { x1, y1, x2, y2 } = this.clip;
    const { width } = this.display;
    const before = this.drawn.slice();
    this.rectangles(this.background, this.clip);
    for (let y = Math.max(y1, y1 + down); y <= Math.min(y2, y2 + down); y++) {
      const from = (y - down) * width;
      this.drawn.set(before.subarray(from + x1, from + x2 + 1), y * width + x1);
    }
    return this;
  }

  private rectangles(colour: number, ...all: Corners[]): this {
    this.activity.noteCall();
    for (const { x1, y1, x2, y2 } of all) this.block(x1, y1, x2 - x1 + 1, y2 - y1 + 1, colour);
    return this;
  }

  drawImage(image: Image, left: number, top: number, { frame = 0, scale = 1 }): void {
    this.activity.noteCall();
    const { width, height, bpp } = image;
    const size = Math.ceil((width * height * bpp) / 8);
    const bytes = fromBinary(image.buffer.substr(frame * size, size));
    if (bytes.length < size) throw new RangeError(`The image has no frame ${frame}`);
    const sidesOf = (length: number) => sourcePixels(length, scale, !!this.display.isBangle);
    const columns = sidesOf(width);
    sidesOf(height).forEach((row, y) =>
      columns.forEach((column, x) => {
        const at = (row * width + column) * bpp;
        const ink = (bytes[at >> 3] >> (8 - bpp - (at & 7))) & ((1 << bpp) - 1);
        this.block(left + x, top + y, 1, 1, image.palette[ink]);
      }),
    );
  }

  /** `width` is that of every glyph, or a character for each. */
  setFontCustom(bitmap: string, first: number, width: string | number, height: number): void {
    const widths =
      typeof width === "string" ? width : String.fromCharCode(width).repeat(256 - first);
    const starts = [0];
    for (const width of widths) starts.push(starts.at(-1)! + width.charCodeAt(0));
    const advance = typeof width === "string" ? 0 : width;
    const scale = height >> 8 || 1;
    this.font = { bitmap, first, widths, starts, advance, height: height & 255, scale };
  }

  stringWidth(text: string): number {
    return (
      [...text].reduce((sum, character) => sum + this.glyphWidth(character.charCodeAt(0)), 0) *
      this.font.scale
    );
  }

  drawString(text: string, left: number, top: number, solid: boolean): void {
    this.activity.noteCall();
    for (const [index, line] of text.split("\n").entries())
      this.drawLine(line, left, top + index * this.font.height * this.font.scale, solid);
  }

  private drawLine(text: string, left: number, top: number, solid: boolean): void {
    const { bitmap, first, starts, height, scale } = this.font;
    for (const character of text) {
      const code = character.charCodeAt(0);
      // Espruino passes over a character that comes before the first glyph.
      if (code < first) left += this.font.advance * scale;
      let bit = starts[code - first] * height;
      // It also leaves out a glyph that starts in the last column.
      const columns =
        left < Math.min(this.clip.x2, this.display.width - 1) ? this.glyphWidth(code) : 0;
      for (let column = 0; column < columns; column++, left += scale) {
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

  /** The dither repeats every second row and column. */
  private shadesOf(colour: number): Uint32Array {
    let shades = this.shades.get(colour);
    if (!shades) {
      shades = Uint32Array.from([0, 1, 2, 3], (at) => shade(this.display, colour, at & 1, at >> 1));
      this.shades.set(colour, shades);
    }
    return shades;
  }

  private block(left: number, top: number, width: number, height: number, colour: number): void {
    const { width: stride, height: rows } = this.display;
    const { drawn, activity, unflipped, clip } = this;
    const x1 = Math.max(left, clip.x1);
    const x2 = Math.min(left + width, stride, clip.x2 + 1);
    const y1 = Math.max(top, clip.y1);
    const y2 = Math.min(top + height, rows, clip.y2 + 1);
    if (x1 >= x2 || y1 >= y2) return;
    const shades = this.shadesOf(colour);
    const { writes } = activity;
    for (let y = y1; y < y2; y++) {
      const row = y * stride;
      const dithered = (y & 1) * 2;
      for (let x = x1; x < x2; x++) {
        drawn[row + x] = shades[dithered + (x & 1)];
        writes[row + x]++;
      }
    }
    activity.pixels += (x2 - x1) * (y2 - y1);
    unflipped.from = Math.min(unflipped.from, y1 * stride);
    unflipped.to = Math.max(unflipped.to, y2 * stride);
    const box = (this.modified ??= corners(x1, y1, x1, y1));
    box.x1 = Math.min(box.x1, x1);
    box.y1 = Math.min(box.y1, y1);
    box.x2 = Math.max(box.x2, x2 - 1);
    box.y2 = Math.max(box.y2, y2 - 1);
    this.drew?.({ x1, y1, x2: x2 - 1, y2: y2 - 1 }, colour);
  }

  /** For a screen that keeps more than its picture. */
  protected drew?(box: Corners, colour: number): void;
}
