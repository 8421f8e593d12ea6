// The Surface of a colour screen that has no framebuffer. Each tile, and each strip of a line of text or
// of a picture, is drawn in one small buffer and sent to its place.
import { Tile } from "../../src/engine/tile";
import type { Ink, Surface } from "../../src/view/surface";
import {
  art,
  grid,
  indent,
  inks,
  lettered,
  loadInks,
  LOGO_TOP,
  logoImage,
  measure,
  openArt,
  scaleFor,
  SCENE,
  sceneImages,
  setFont,
  shortened,
  useFont,
  useTiles,
  xOf,
  yOf,
} from "./art";
import { LOGO_HEIGHT, LOGO_WIDTH } from "./art-files";
import { forEachPiece, hasWalls, Mark, sketch } from "./cell-rows";
import { sendPixels } from "./screens/colour";
import { STRIP_PIXELS } from "./wiring";

/** A fill repeats this many pixels. Some buses take as long to begin a send as to send them. */
const RUN_PIXELS = 96;

const buffer = new ArrayBuffer(2 * STRIP_PIXELS);
const run = new Uint16Array(buffer, 0, RUN_PIXELS);

/** The buffer, in the shape of a tile. */
const stamp = {
  canvas: undefined as unknown as Graphics,
  bytes: undefined as unknown as Uint8Array,
};

const bytesOf = (pixels: number, first = 0) => new Uint8Array(buffer, 2 * first, 2 * pixels);

export const canvasOf = (width: number, height: number): Graphics =>
  Graphics.createArrayBuffer(width, height, 16, { msb: true, buffer });

/** `draw` must cover the whole rectangle, starting at `left` on each canvas. */
function stream(
  x: number,
  y: number,
  width: number,
  height: number,
  draw: (canvas: Graphics, left: number) => void,
): void {
  const most = (STRIP_PIXELS / height) | 0;
  // Espruino leaves out a glyph that starts in a canvas's last column, so the next strip has that column again.
  for (let done = 0; done < width - 1; done += most - 1) {
    const across = Math.min(width - done, most);
    draw(canvasOf(across, height), -done);
    sendPixels(x + done, y, across, height, bytesOf(across * height));
  }
}

function fill(ink: Ink, x: number, y: number, width: number, height: number): void {
  const left = Math.max(x, 0);
  const top = Math.max(y, 0);
  const across = Math.min(x + width, display.width) - left;
  const down = Math.min(y + height, display.height) - top;
  if (across <= 0 || down <= 0) return;
  const count = ((across * down - 1) / RUN_PIXELS) | 0;
  const colour = inks[ink];
  // The screen takes the high byte first.
  run.fill((colour << 8) | (colour >> 8));
  sendPixels(left, top, across, down, [
    { data: bytesOf(RUN_PIXELS), count },
    bytesOf(across * down - count * RUN_PIXELS),
  ]);
}

function frame(ink: Ink, x: number, y: number, width: number, height: number): void {
  const { border } = display;
  fill(ink, x - border, y - border, width + 2 * border, border);
  fill(ink, x - border, y + height, width + 2 * border, border);
  fill(ink, x - border, y, border, height);
  fill(ink, x + width, y, border, height);
}

function drawTile(tile: number): void {
  art.options.frame = tile;
  stamp.canvas.drawImage(art.tiles!, 0, 0, art.options);
}

function paint(tile: number, cell: number): void {
  drawTile(tile);
  sendPixels(xOf(cell), yOf(cell), grid.across, grid.down, stamp.bytes);
}

/** Draws a tile, and gives its rows of pixels for the bus to repeat. */
function rowsOf(tile: Tile): Repeat[] {
  const rows: Repeat[] = [];
  drawTile(tile);
  for (let row = 0; row < grid.down; row++)
    rows[row] = { data: bytesOf(grid.across, row * grid.across), count: 1 };
  return rows;
}

/** Fills so many columns and lines of cells with that tile, in one send. */
function paintBlock(rows: Repeat[], cell: number, columns: number, lines: number): void {
  if (columns > 1 && rows[0].count !== columns) for (const row of rows) row.count = columns;
  sendPixels(xOf(cell), yOf(cell), columns * grid.across, lines * grid.down, [
    { data: columns > 1 ? rows : stamp.bytes, count: lines },
  ]);
}

/** Lines that are alike are painted together. */
function paintWalls(first: number, text: string): void {
  const { stride } = grid;
  const rows = rowsOf(Tile.Wall);
  const walls = /#+/g;
  for (let at = 0; at < text.length;) {
    const line = text.substr(at, stride);
    const cell = first + at;
    let lines = 1;
    while (text.substr((at += stride), stride) === line) lines++;
    for (let found; (found = walls.exec(line));)
      paintBlock(rows, cell + found.index, found[0].length, lines);
  }
}

const scenery: Surface["scenery"] = (first, rows, hasGrid, paintPiece) => {
  const text = sketch(rows, Mark.Floor);
  if (hasGrid) paintBlock(rowsOf(Tile.Grid), first, grid.stride - 1, rows.length / grid.stride);
  if (hasWalls(text)) paintWalls(first, text);
  forEachPiece(first, text, paintPiece);
};

/** Where the letters that were last drawn begin and end. */
const words = { left: 0, right: 0 };

const letter: Surface["write"] = (paper, x, y, width, text, align, font) => {
  let wide;
  if (font !== art.font) useFont(font);
  if ((wide = art.lcd.stringWidth((text = lettered(text)))) >= width - 1)
    wide = art.lcd.stringWidth((text = shortened(text, width)));
  words.left = x + indent(width - wide, align);
  words.right = words.left + wide;
  stream(words.left, y, wide, font ? display.largeLine : display.line, (canvas, left) => {
    setFont(canvas, font);
    canvas
      .setBgColor(inks[paper])
      .setColor(inks[paper + 1])
      .drawString(text, left, 0, true);
  });
};

export const streamed: Surface = {
  useLook(look, dark) {
    if (!art.file) openArt();
    loadInks(look, dark);
  },
  useTiles(tile, left, top, stride) {
    useTiles(tile, left, top, stride);
    stamp.canvas = canvasOf(grid.across, grid.down);
    stamp.bytes = bytesOf(grid.across * grid.down);
  },
  inks,
  paint,
  scenery,
  fill,
  frame,
  write(paper, x, y, width, text, align, font) {
    const height = font ? display.largeLine : display.line;
    letter(paper, x, y, width, text, align, font);
    fill(paper, x, y, words.left - x, height);
    fill(paper, words.right, y, x + width - words.right, height);
  },
  letter,
  measure,
  logo(width) {
    const scale = display.logoScale;
    const x = (width - LOGO_WIDTH * scale) >> 1;
    stream(x, LOGO_TOP, LOGO_WIDTH * scale, LOGO_HEIGHT * scale, (canvas, left) =>
      canvas.drawImage(logoImage(), left, 0, { scale: scaleFor(scale) }),
    );
  },
  scene(frame, x, y, side) {
    const scenes = sceneImages();
    const options = { frame, scale: scaleFor(side / SCENE) };
    stream(x, y, side, side, (canvas, left) => canvas.drawImage(scenes, left, 0, options));
  },
};
