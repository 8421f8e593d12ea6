// Reads the text files in src/view/art, whose README gives their format.
import { readFileSync } from "node:fs";
import { ownPath } from "../../disk/paths";
import { UserError } from "../../formats/errors";

/** Rows of Inks. */
export type Picture = number[][];

/** By Ink. */
const LETTERS = ".tboheflwmrxpgay";

/** A file's blocks, each a list of lines. */
export function readBlocks(file: string): string[][] {
  return readFileSync(ownPath("src/view/art", file), "utf8")
    .replace(/^;.*$/gm, "")
    .trim()
    .split(/\r?\n\s*\n/)
    .map((block) => block.split(/\r?\n/));
}

/** The rows of letters under each name. */
function readLetters(file: string): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const [names, ...rows] of readBlocks(file))
    for (const { 0: name, index } of names.matchAll(/\S+/g))
      found.set(
        name,
        rows.flatMap((row) => /^\S+/.exec(row.slice(index)) ?? []),
      );
  return found;
}

function pictureOf(rows: string[], what: string): Picture {
  const picture = rows.map((row) => [...row].map((letter) => LETTERS.indexOf(letter)));
  if (picture.some((row) => row.length !== picture[0].length || row.includes(-1)))
    throw new UserError(`${what} has a ragged row or an unknown ink`);
  return picture;
}

export function readSheet(file: string): Map<string, Picture> {
  return new Map(
    [...readLetters(file)].map(([name, rows]) => [name, pictureOf(rows, `${file}: ${name}`)]),
  );
}

/** Square drawings that stand side by side, largest first. */
export function readDrawings(art: string, what: string): Picture[] {
  const lines = art
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  return lines[0].map((_, nth) => {
    const rows = lines.flatMap((line) => line[nth] ?? []);
    const picture = pictureOf(rows, what);
    if (picture.length !== picture[0].length) throw new UserError(`${what} is not square`);
    return picture;
  });
}

/** Packs numbers of `bits` bits each, first in the high bits, as Espruino's images and fonts are. */
export function packBits(values: number[], bits: number): number[] {
  const bytes = new Array<number>(Math.ceil((values.length * bits) / 8)).fill(0);
  values.forEach((value, i) => (bytes[(i * bits) >> 3] |= value << (8 - bits - ((i * bits) & 7))));
  return bytes;
}
