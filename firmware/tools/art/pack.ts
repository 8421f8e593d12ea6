// Writes the files that firmware/drivers/pixels.ts draws from.
import { Look } from "../../../src/engine/mode";
import { Ink, type Display } from "../../../src/view/screen";
import {
  ArtFile,
  COLOUR_DEPTH,
  FIRST_GLYPH,
  GLYPH_HEIGHT,
  GLYPHS,
  MONO_DEPTH,
} from "../../drivers/art-files";
import { wordBytes } from "../text";
import { packBits, readBlocks, readSheet, type Picture } from "./sheet";
import { drawTiles } from "./tiles";

export const ICON_SIZE = 48;

function packFont(): number[] {
  const sheet = readSheet("font.txt");
  const widths: number[] = [];
  const bits: number[] = [];
  for (let code = FIRST_GLYPH; code < FIRST_GLYPH + GLYPHS; code++) {
    const glyph = sheet.get(code === 32 ? "space" : String.fromCharCode(code));
    const width = glyph ? glyph[0].length + 1 : 0;
    widths.push(width);
    for (let x = 0; x < width; x++)
      for (let y = 0; y < GLYPH_HEIGHT; y++) bits.push(glyph![y][x] ?? 0);
  }
  return [...widths, ...packBits(bits, 1)];
}

/** A colour for each Ink, in 16 bits, for each Look: light, then dark. */
function palettes(colours: Display["colours"]): number[][] {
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

const packPalette = (palette: number[]) => palette.flatMap(wordBytes);

function packPicture(picture: Picture, mono: boolean): number[] {
  if (!mono) return packBits(picture.flat(), COLOUR_DEPTH);
  const reduce = (ink: Ink) =>
    ink === Ink.Body ? ink : [Ink.Floor, Ink.Eye, Ink.Mortar].includes(ink) ? Ink.Floor : Ink.Text;
  return packBits(picture.flat().map(reduce), MONO_DEPTH);
}

export function packArt(display: Display): Record<string, Uint8Array> {
  if (display.colours === "text") return {};
  const mono = display.colours === "mono";
  const files: Record<string, number[]> = {
    [ArtFile.Font]: packFont(),
    [ArtFile.Inks]: palettes(display.colours).flatMap(packPalette),
    [ArtFile.Logo]: packPicture(readSheet("logo.txt").get("logo")!, mono),
  };
  for (const size of display.tiles)
    files[ArtFile.Tiles + size] = drawTiles(size, mono).flatMap((tile) => packPicture(tile, mono));
  return Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [name, Uint8Array.from(bytes)]),
  );
}

/** The launcher's icon, as 16-bit colours by Ink and a picture. */
export function drawIcon(colours: Display["colours"]): { palette: number[]; picture: Picture } {
  const small = readSheet("icon.txt").get("icon")!;
  const scale = ICON_SIZE / small.length;
  const enlarge = <T>(items: T[]) => items.flatMap((item) => new Array<T>(scale).fill(item));
  return {
    palette: palettes(colours)[Look.Plain * 2 + 1].slice(0, 16),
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
    ...packPalette(palette),
    ...packPicture(picture, false),
  ]);
}
