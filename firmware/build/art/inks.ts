import { Look } from "../../../src/engine/mode";
import { Ink, type Display } from "../../../src/view/surface";
import { nearestIn } from "./nearest";
import { readBlocks } from "./sheet";

const BLANK_ON_MONO = [Ink.Floor, Ink.BarText, Ink.AccentText];

/** A colour for each Ink, in 16 bits, for each Look: light, then dark. On one bit, all looks share a pair. */
export function palettes({
  colours,
  depth = 1,
  glows,
  palette,
}: Pick<Display, "colours" | "depth" | "glows" | "palette">): number[][] {
  if (palette) return palettes({ colours }).map((inks) => nearestIn(palette, inks));
  if (colours === "mono")
    return [!!glows, !glows].map((isFloorSet) =>
      Array.from({ length: Ink.Hue }, (_, ink) =>
        BLANK_ON_MONO.includes(ink) === isFloorSet ? 2 ** depth - 1 : 0,
      ),
    );
  const [[, ...lines]] = readBlocks(`inks-${colours}.txt`);
  const rows = lines.map((line) => line.split(/ +/));
  return Array.from({ length: 2 * (Look.Lcd + 1) }, (_, column) =>
    rows.map((row) => {
      const [red, green, blue] = [...row[column + 1]].map((digit) => parseInt(digit, 16) * 17);
      // Bangle.js 3 fills whole lines of exactly black without its dither, which would not match the tiles.
      return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3) || +(colours === "6-bit");
    }),
  );
}
