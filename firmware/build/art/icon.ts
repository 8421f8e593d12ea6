import { Look } from "../../../src/engine/mode";
import type { Display } from "../../../src/view/surface";
import { COLOUR_DEPTH } from "../../drivers/art-files";
import { wordBytes } from "../../formats/bytes";
import { palettes } from "./inks";
import { packBits, readSheet, type Picture } from "./sheet";

export const ICON_SIZE = 48;

/** The launcher's icon, as 16-bit colours by Ink and a picture. */
export function drawIcon(colours: Display["colours"]): { palette: number[]; picture: Picture } {
  const small = readSheet("icon.txt").get("icon")!;
  const scale = ICON_SIZE / small.length;
  const enlarge = <T>(items: T[]) => items.flatMap((item) => new Array<T>(scale).fill(item));
  return {
    palette: palettes({ colours })[Look.Plain * 2 + 1].slice(0, 16),
    picture: enlarge(small.map(enlarge)),
  };
}

/** The icon as an Espruino image string, with its palette inside. */
export function packIcon(colours: Display["colours"]): Uint8Array {
  const { palette, picture } = drawIcon(colours);
  const WITH_PALETTE = 64;
  return Uint8Array.from([
    ICON_SIZE,
    ICON_SIZE,
    COLOUR_DEPTH | WITH_PALETTE,
    ...palette.flatMap(wordBytes),
    ...packBits(picture.flat(), COLOUR_DEPTH),
  ]);
}
