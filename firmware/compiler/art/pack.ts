// Writes the files that firmware/drivers/pixels.ts draws from.
import { Ink, type Display } from "../../../src/view/screen";
import {
  ArtFile,
  COLOUR_DEPTH,
  FIRST_GLYPH,
  GLYPH_HEIGHT,
  GLYPHS,
  MONO_DEPTH,
} from "../../drivers/art-files";
import { wordBytes } from "../../formats/bytes";
import { palettes } from "./inks";
import { packBits, readSheet, type Picture } from "./sheet";
import { drawTiles } from "./tiles";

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

/** A test of whether a character can be drawn. Lower case is drawn as upper. */
export function fontHas(): (character: string) => boolean {
  const widths = packFont().slice(0, GLYPHS);
  return (character) =>
    character < "\x80" && widths[character.toUpperCase().charCodeAt(0) - FIRST_GLYPH] > 0;
}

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
    [ArtFile.Inks]: palettes(display.colours).flat().flatMap(wordBytes),
    [ArtFile.Logo]: packPicture(readSheet("logo.txt").get("logo")!, mono),
  };
  for (const size of display.tiles)
    files[ArtFile.Tiles + size] = drawTiles(size, mono).flatMap((tile) => packPicture(tile, mono));
  return Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [name, Uint8Array.from(bytes)]),
  );
}
