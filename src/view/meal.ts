// Eating, as the ticks show it: the head gulps, and then the food bulges in the neck.
import { arena } from "../engine/arena";
import { game, News } from "../engine/game";
import { isSegmentOf, Tile } from "../engine/tile";

export const meal = {
  /** Where the latest food was eaten, while that still shows. */
  cell: 0,
  tick: 0,
  /** For how many ticks it shows. */
  ticks: 0,
};

export function mealTile(): Tile {
  const tile = arena.cells[meal.cell];
  const age = game.tick - meal.tick;
  if (!age && tile >= Tile.Head) return tile + (Tile.Gulp - Tile.Head);
  return age < meal.ticks && isSegmentOf(Tile.Body, tile) ? tile + (Tile.Bulge - Tile.Body) : tile;
}

/** Adds the next frame to a tick's changes, before they are painted. */
export function addMeal(): void {
  if (meal.cell) arena.changes[meal.cell] = mealTile();
  if (game.news & (News.Ate | News.Bonus)) {
    if (meal.cell) arena.changes[meal.cell] = arena.cells[meal.cell];
    meal.cell = game.player.head;
    meal.tick = game.tick;
    arena.changes[meal.cell] = mealTile();
  } else if (game.tick - meal.tick >= meal.ticks) meal.cell = 0;
}
