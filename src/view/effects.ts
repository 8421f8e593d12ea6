// What the looks and the grid add to the painting of a tick.
import { atOnce } from "../engine/changes";
import { game } from "../engine/game";
import { Look } from "../engine/mode";
import { Tile } from "../engine/tile";
import { Ink } from "./screen";

const HUES = Ink.Count - Ink.Hue;

export const effects = {} as {
  /** What draws a cell that holds nothing. */
  floor: Tile.Floor | Tile.Grid;
  /** The cell that the tail last left, under the neon look. */
  glow: number;
};

/** Connects the engine to the screen. A look pays in time and RAM only for what it uses. */
export function useEffects(look: Look, grid: boolean): void {
  effects.floor = grid ? Tile.Grid : Tile.Floor;
  if (game.waiting || look !== Look.Neon) effects.glow = 0;
  game.report = board.screen.paint;
  game.step = game.rule;
  if (carried.looks && board.screen.inks && look === Look.Rainbow) useHues();
  else if (carried.grid && grid) useGrid();
  if (carried.looks && look === Look.Neon) useGlow();
}

function useGrid(): void {
  "cold";
  game.report = paintOnGrid;
}

function paintOnGrid(tile: number, cell: number): void {
  "ram";
  board.screen.paint(tile || Tile.Grid, cell);
}

function useHues(): void {
  "cold";
  game.report = paintHues;
}

/** A hue belongs to a place, so that a segment keeps its colour and need not be drawn again. */
function paintHues(tile: number, cell: number): void {
  "ram";
  if (tile > Tile.Rim) colourBody(cell);
  board.screen.paint(tile || effects.floor, cell);
}

function colourBody(cell: number): void {
  "ram";
  const diagonal = (cell % game.stride) + ((cell / game.stride) | 0);
  board.screen.inks![Ink.Body] = board.screen.inks![Ink.Hue + (diagonal % HUES)];
}

function useGlow(): void {
  "cold";
  game.step = () => atOnce(stepWithGlow);
}

function stepWithGlow(): void {
  "ram";
  const tail = game.player.tail;
  game.rule!();
  if (game.player.tail !== tail) {
    if (effects.glow && !game.cells[effects.glow]) game.report(Tile.Floor, effects.glow);
    effects.glow = tail;
  }
  // The tail has just left it, or an enemy has.
  if (game.changes![effects.glow] === Tile.Floor) game.report(Tile.Glow, effects.glow);
}
