import type { Display } from "../../../src/view/surface";
import { ALL_GLYPHS, CAPITAL_GLYPHS, FIRST_GLYPH, SMALL_FONT_LINE } from "../../drivers/art-files";
import { packBits, readSheet, type Picture } from "./sheet";
import { drawStrokeFont } from "./strokes";

const nameOf = (character: string) => (character === " " ? "space" : character);

/** Each glyph gets a blank row above and below it, and a blank column after it. */
function drawSmallFont(): Map<string, Picture> {
  const glyphs = [...readSheet("small-font.txt")].map(([name, rows]): [string, Picture] => {
    const blank = rows[0].map(() => 0);
    return [name, [blank, ...rows, blank].map((row) => [...row, 0])];
  });
  return new Map(glyphs);
}

function packFont(font: Map<string, Picture>, count: number): number[] {
  const glyphs = Array.from(
    { length: count },
    (_, index) => font.get(nameOf(String.fromCharCode(FIRST_GLYPH + index))) ?? [[]],
  );
  const bits = glyphs.flatMap((glyph) => glyph[0].flatMap((_, x) => glyph.map((row) => row[x])));
  return [...glyphs.map((glyph) => glyph[0].length), ...packBits(bits, 1)];
}

/** By Font. */
export function packFonts({ line, largeLine }: Display): number[][] {
  if (line === SMALL_FONT_LINE) return [packFont(drawSmallFont(), CAPITAL_GLYPHS)];
  const heights = largeLine % line ? [line, largeLine] : [line];
  return heights.map((height) => packFont(drawStrokeFont(height), ALL_GLYPHS));
}

/** A test of whether every font can draw a character. The small one draws lower case as upper. */
export function fontHas(): (character: string) => boolean {
  const font = drawSmallFont();
  return (character) => character < "\x80" && font.has(nameOf(character.toUpperCase()));
}
