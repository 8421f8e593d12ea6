// How each kind of screen shows a colour.
import type { Display } from "../../src/view/screen";

/** What a watch adds to each channel before it drops the low bits, by row and column. */
const DITHER = { "3-bit": [1, 5, 7, 3], "6-bit": [0, 2, 3, 1] };
/** A clear pixel and then a set one: on a reflective screen, and on one that glows. */
const REFLECTIVE = [rgba(196, 208, 190), rgba(30, 38, 36)];
const GLOWING = [rgba(4, 8, 14), rgba(190, 232, 255)];

/** A pixel as ImageData holds it on a little-endian machine. */
function rgba(red: number, green: number, blue: number): number {
  return (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
}

/** How a display shows a 16-bit colour at a place. */
export function shade(
  { colours, glows }: Pick<Display, "colours" | "glows">,
  colour: number,
  x = 0,
  y = 0,
): number {
  if (colours === "mono") return (glows ? GLOWING : REFLECTIVE)[colour & 1];
  if (colours !== "3-bit" && colours !== "6-bit")
    return rgba((colour >> 8) & 0xf8, (colour >> 3) & 0xfc, (colour << 3) & 0xf8);
  const dither = DITHER[colours][(y & 1) * 2 + (x & 1)];
  const level = (top: number) =>
    colours === "3-bit"
      ? 255 * ((((top >> 1) & 7) + dither) >> 3)
      : 85 * Math.min(((top & 15) + dither) >> 2, 3);
  return rgba(level(colour >> 12), level(colour >> 7), level(colour >> 1));
}
