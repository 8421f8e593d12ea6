// What the looks and the grid add to the painting of a tick.
import { atOnce } from "../engine/changes";
import { game } from "../engine/game";
import { Look } from "../engine/mode";
import { Tile } from "../engine/tile";
import { Ink } from "./screen";

const HUES = Ink.Count - Ink.Hue;

export const effects = {} as {
  look: Look;
  grid: boolean;
  /** The cell that the tail last left, under the neon look. */
  glow: number;
};

/** Connects the engine to the screen. The plain look pays nothing for the others. */
export function useEffects(look: Look, grid: boolean): void {
  effects.look = look;
  effects.grid = grid;
  if (game.waiting || look !== Look.Neon) effects.glow = 0;
  game.report =
    grid || look === Look.Neon || look === Look.Rainbow ? paintStyled : board.screen.paint;
  game.step = look === Look.Neon ? stepWithGlow : game.rule;
}

function paintStyled(tile: number, cell: number): void {
  // A hue belongs to a place, so that a segment keeps its colour and need not be drawn again.
  if (board.screen.inks && effects.look === Look.Rainbow)
    board.screen.inks[Ink.Body] =
      board.screen.inks[Ink.Hue + (((cell % game.stride) + ((cell / game.stride) | 0)) % HUES)];
  board.screen.paint(
    tile || (cell === effects.glow ? Tile.Glow : effects.grid ? Tile.Grid : tile),
    cell,
  );
}

function stepWithGlow(): void {
  atOnce(() => {
    const tail = game.player.tail;
    game.rule!();
    if (game.player.tail !== tail) {
      if (effects.glow && !game.cells[effects.glow]) game.report(Tile.Floor, effects.glow);
      effects.glow = tail;
    }
  });
}
