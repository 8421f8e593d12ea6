// Paints a board's screen onto a canvas.
import type { Handset } from "../../board/handset";

/** The size of a character of the console board, in canvas pixels. */
const GLYPH = { width: 16, height: 26 };
const INKS: Record<string, string> = { o: "#6fdc6f", O: "#6fdc6f", F: "#ff7b72", "#": "#7d8f86" };

export function paintScreen(canvas: HTMLCanvasElement, board: Handset): void {
  const { width, height } = board.target.display;
  const scale = board.lcd ? { width: 1, height: 1 } : GLYPH;
  if (canvas.width !== width * scale.width || canvas.height !== height * scale.height)
    Object.assign(canvas, { width: width * scale.width, height: height * scale.height });
  const context = canvas.getContext("2d")!;
  if (board.lcd)
    return context.putImageData(
      new ImageData(new Uint8ClampedArray(board.lcd.shown.slice().buffer), width, height),
      0,
      0,
    );

  context.fillStyle = "#0a0f0d";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.font = `${GLYPH.height - 2}px ui-monospace, Menlo, Consolas, monospace`;
  context.textBaseline = "middle";
  board.characters!.lines().forEach((line, y) =>
    [...line].forEach((character, x) => {
      // A letter beside another kind of letter is part of a word, not of the game.
      const inWord = /[a-np-z]/.test(line.slice(Math.max(x - 2, 0), x + 3));
      context.fillStyle = (!inWord && INKS[character]) || "#dce8e0";
      context.fillText(character, x * GLYPH.width, (y + 0.5) * GLYPH.height);
    }),
  );
}

/** Lights the pixels that the last frame wrote: pink once, yellow more often. */
export function paintWrites(canvas: HTMLCanvasElement, board: Handset): void {
  const { width, height } = board.target.display;
  const colours = Uint32Array.from(
    board.activity?.writes ?? new Uint8Array(width * height),
    (count) => (count > 1 ? 0xc000e0ff : count && 0xa0b030ff),
  );
  Object.assign(canvas, { width, height });
  canvas
    .getContext("2d")!
    .putImageData(new ImageData(new Uint8ClampedArray(colours.buffer), width, height), 0, 0);
}
