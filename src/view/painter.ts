// Paints a game in full, and connects the engine to the screen for the ticks that follow.
import { ahead, atOnce, findTile } from "../engine/arena";
import { game, Look } from "../engine/game";
import { Tile } from "../engine/tile";
import { arrange, layout } from "./layout";
import { Ink } from "./screen";

const HUES = Ink.Count - Ink.Hue;

const style = {} as {
  look: Look;
  grid: boolean;
  /** The cell that the tail last left, under the neon look. */
  glow: number;
};

export function paintGame(look: Look, grid: boolean): void {
  style.look = look;
  style.grid = grid;
  if (game.waiting || look !== Look.Neon) style.glow = 0;
  // The plain look pays nothing for the others.
  game.report =
    grid || look === Look.Neon || look === Look.Rainbow ? paintStyled : board.screen.paint;
  game.step = look === Look.Neon ? stepWithGlow : game.rule;
  arrange();
  board.screen.useTiles();
  paintGround();
  paintCells();
}

export function clearScreen(): void {
  board.screen.fill(Ink.Floor, 0, 0, board.display.width, board.display.height);
}

/** Draws a frame around a rectangle. */
export function paintFrame(ink: Ink, x: number, y: number, width: number, height: number): void {
  const border = board.display.border;
  board.screen.fill(ink, x - border, y - border, width + 2 * border, border);
  board.screen.fill(ink, x - border, y + height, width + 2 * border, border);
  board.screen.fill(ink, x - border, y, border, height);
  board.screen.fill(ink, x + width, y, border, height);
}

function paintGround(): void {
  const size = layout.size;
  const top = layout.top + size;
  const width = game.width * size;
  const height = game.height * size;
  clearScreen();
  // An edge that wraps is faint. With one bit there is no faint, so it is left out.
  const open = board.display.colours === "mono" ? Ink.Floor : Ink.Grid;
  paintFrame(game.wraps ? open : Ink.Bar, layout.left, top, width, height);
  if (style.grid) {
    for (let y = 0; y < height; y += size)
      board.screen.fill(Ink.Grid, layout.left, top + y, width, 1);
    // With one bit, lines would look like snake: all but their crossings is rubbed out.
    for (let x = layout.left; x < layout.left + width; x += size) {
      if (board.display.colours === "mono")
        board.screen.fill(Ink.Floor, x + 1, top, size - 1, height);
      else board.screen.fill(Ink.Grid, x, top, 1, height);
    }
  }
}

/** Visits only the cells that hold something: a loop over all of them takes a visible time. */
function paintCells(): void {
  for (let tile = Tile.Food; tile < Tile.Rim; tile++)
    for (let cell = 0; (cell = findTile(tile, cell));) game.report(tile, cell);
  for (const snake of game.snakes) {
    for (let cell = snake.tail; cell !== snake.head; cell = ahead(cell, game.cells[cell] & 3))
      game.report(game.cells[cell], cell);
    game.report(game.cells[snake.head], snake.head);
  }
  if (style.glow) game.report(game.cells[style.glow], style.glow);
}

function paintStyled(tile: number, cell: number): void {
  // A hue belongs to a place, so that a segment keeps its colour and need not be drawn again.
  if (board.screen.inks && style.look === Look.Rainbow)
    board.screen.inks[Ink.Body] =
      board.screen.inks[Ink.Hue + (((cell % game.stride) + ((cell / game.stride) | 0)) % HUES)];
  board.screen.paint(
    tile || (cell === style.glow ? Tile.Glow : style.grid ? Tile.Grid : tile),
    cell,
  );
}

function stepWithGlow(): void {
  atOnce(() => {
    const tail = game.player.tail;
    game.rule();
    if (game.player.tail !== tail) {
      if (style.glow && !game.cells[style.glow]) game.report(Tile.Floor, style.glow);
      style.glow = tail;
    }
  });
}
