// How each kind of screen shows a colour.
import type { Display } from "../../src/view/surface";

/**
 * What a watch adds to each channel before it drops the low bits, by row and column. On Bangle.js 3 that is too
 * much, and speckles even black. Its emulator does so, though the firmware's source has since been mended.
 */
const DITHER = [1, 5, 7, 3];
/** A clear pixel and then a set one: on a reflective screen, and on one that glows. */
const REFLECTIVE = [rgba(196, 208, 190), rgba(30, 38, 36)];
const GLOWING = [rgba(4, 8, 14), rgba(190, 232, 255)];

/** A pixel as ImageData holds it on a little-endian machine. */
function rgba(red: number, green: number, blue: number): number {
  return (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
}

/** How a display shows a 16-bit colour at a place. */
export function shade(
  { colours, glows, palette }: Pick<Display, "colours" | "glows" | "palette">,
  colour: number,
  x = 0,
  y = 0,
): number {
  if (palette) colour = palette[colour] ?? 0;
  if (colours === "mono") return (glows ? GLOWING : REFLECTIVE)[colour & 1];
  if (colours !== "3-bit" && colours !== "6-bit")
    return rgba((colour >> 8) & 0xf8, (colour >> 3) & 0xfc, (colour << 3) & 0xf8);
  const dither = DITHER[(y & 1) * 2 + (x & 1)];
  const level = (top: number) =>
    colours === "3-bit"
      ? 255 * (((top & 7) + dither) >> 3)
      : 85 * Math.min((2 * (top & 7) + dither) >> 2, 3);
  return rgba(level(colour >> 13), level(colour >> 8), level(colour >> 2));
}
