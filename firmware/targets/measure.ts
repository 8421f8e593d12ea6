// Lays the game out for a screen of any size.
import { holds } from "../../src/view/fit";
import type { Display } from "../../src/view/surface";
import { LIMITS } from "../formats/level/format";
import { LOGO_WIDTH } from "../drivers/art-files";
import type { Wiring } from "../drivers/wiring";

type Frame = Omit<Display, "tiles" | "columns" | "rows" | "bigColumns" | "bigRows">;
type Size = [columns: number, rows: number];

/** Below this budget, colour art stays small. It takes four times the room. */
const AMPLE_BYTES = 40 * 1024;
/** Any narrower, and some words are cut short. */
const WORDS_WIDTH = 84;
const LARGEST_TILE = 20;
/** See `isBangle` in src/view/surface.ts. */
const SCALES = [1, 2, 4];
/** The arena of large cells is the smallest that has this much. */
const BIG = { columns: 10, rows: 7, cells: 160 };

/** The type and the panels, by the room that there is. */
function frameOf({ driver, width, height, bpp, palette }: Wiring, isAmple: boolean): Frame {
  const isMono = !palette && [1, 2, 4].includes(bpp);
  const screen = {
    width,
    height,
    colours: isMono ? "mono" : bpp === 3 && !palette ? "3-bit" : "16-bit",
    ...(bpp !== 1 && bpp !== 16 && { depth: bpp }),
    ...(palette && { palette }),
    ...((driver === "ssd1306" || driver === "sh1106") && { glows: true }),
    ...(width < WORDS_WIDTH && { isNarrow: true }),
    margin: 0,
  } as const;
  if (!isMono && width >= 200 && height >= 176) {
    const type = { line: 15, largeLine: isAmple ? 21 : 15, row: 26, title: 40, logoScale: 2 };
    return { ...screen, ...type, scene: isAmple ? 64 : 0, border: 2, panel: width };
  }
  const line = width >= 200 && height >= 128 ? 15 : width >= 128 && height >= 100 ? 11 : 7;
  const isSpacious = line === 7 && width >= 128 && height >= 64;
  const logoScale = height < 48 || width < LOGO_WIDTH ? 0 : line === 7 ? 1 : 2;
  return {
    ...screen,
    ...(!isMono && { plain: true }),
    line,
    largeLine: isSpacious ? 2 * line : line,
    row: line,
    title: logoScale ? 13 * logoScale + (height < 64 ? 0 : 2) : line + 1,
    logoScale,
    scene: isMono && (isSpacious || width >= 15 * line) && height >= 64 ? 40 : 0,
    border: 1,
    panel: Math.min({ 7: 74, 11: 112, 15: 164 }[line], width - 2),
    beside: isSpacious ? 48 : { 7: 38, 11: 56, 15: 84 }[line],
  };
}

/** The arena that fills the screen. The score goes beside it only where there is no height to spare. */
function fill({ width, height, line, border, beside }: Frame, tile: number): Size {
  const [across, down] =
    height < 48 ? [width - beside!, height] : [width - 2 * border, height - line];
  return [
    Math.min(Math.floor(across / tile), LIMITS.columns),
    Math.min(Math.floor((down - 2 * border) / tile), LIMITS.rows),
  ];
}

/** It carries the best tile for each of `arenas` that fits, and for its own two. */
export function measureDisplay(wiring: Wiring, budget: number, arenas: Size[]): Display {
  const isAmple = budget >= AMPLE_BYTES;
  const frame = frameOf(wiring, isAmple);
  const drawn =
    frame.colours === "mono" ? [11, 8, 7, 6, 5, 4] : isAmple ? [11, 10, 8, 6, 5, 4] : [5, 4];
  const storedFor = (size: number) =>
    size < 4 ? size : drawn.find((each) => SCALES.includes(size / each));
  const sizes = Array.from({ length: LARGEST_TILE }, (_, i) => LARGEST_TILE - i).filter(storedFor);

  const big = sizes.find((size) => {
    const [columns, rows] = fill(frame, size);
    return columns >= BIG.columns && rows >= BIG.rows && columns * rows >= BIG.cells;
  })!;
  const small = sizes.find((size) => size <= big * 0.75)!;
  const [[bigColumns, bigRows], [columns, rows]] = [big, small].map((size) => fill(frame, size));
  const display = { ...frame, tiles: [], columns, rows, bigColumns, bigRows };
  const best = arenas.map(([across, down]) =>
    sizes.find((size) => holds(display, across * size, down * size)),
  );
  const tiles = sizes.filter((size) => [big, small, ...best].includes(size));
  const stored = tiles.map((size) => storedFor(size)!);
  return { ...display, tiles, ...(String(stored) !== String(tiles) && { stored }) };
}
