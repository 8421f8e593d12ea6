import { Look } from "../../../src/engine/mode";
import { Ink, type Display } from "../../../src/view/screen";
import { readBlocks } from "./sheet";

/** A colour for each Ink, in 16 bits, for each Look: light, then dark. */
export function palettes(colours: Display["colours"]): number[][] {
  const count = 2 * (Look.Lcd + 1);
  if (colours === "mono") {
    const blank = (ink: Ink) =>
      [Ink.Floor, Ink.BarText, Ink.AccentText].includes(ink) || (ink >= Ink.Hue && ink % 2 === 1);
    return Array.from({ length: count }, (_, column) =>
      Array.from({ length: Ink.Count }, (_, ink) => +blank(ink) ^ (column & 1) ^ 1),
    );
  }
  const [[, ...rows]] = readBlocks(`inks-${colours}.txt`);
  return Array.from({ length: count }, (_, column) =>
    rows.map((row) => {
      const [red, green, blue] = [...row[column + 1]].map((digit) => parseInt(digit, 16) * 17);
      return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
    }),
  );
}
