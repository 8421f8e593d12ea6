// What becomes of a snake in its `next` cell. The build writes each loop out, and keeps only the tiles that it concerns.
import { arena } from "./arena";
import { otherSnake } from "./body";
import { Outcome } from "./game";
import type { Snake } from "./snake";
import { isSegmentOf, isSnakeTile, Tile } from "./tile";
import { TILES } from "./tiles";

/** What would kill it there. */
export function hazard(snake: Snake, tile: Tile): Outcome {
  if (isSnakeTile(tile)) return bite(snake, tile);
  for (const kind of TILES) if (kind.kills && tile === kind.tile) return kind.kills;
  return tile === Tile.Rim ? Outcome.Wall : Outcome.None;
}

/** A tail is safe if it is about to leave. */
function bite(snake: Snake, tile: Tile): Outcome {
  const cell = snake.next;
  const owner = isSegmentOf(snake.skin, tile) ? snake : otherSnake(snake) || snake;
  const leaving = cell === owner.tail && cell !== owner.head && !owner.growth;
  if (leaving && !feeds(arena.cells[owner.next])) return Outcome.None;
  return owner === snake ? Outcome.Self : Outcome.Rival;
}

export function feeds(tile: Tile): boolean {
  for (const kind of TILES) if (kind.grows && tile === kind.tile) return true;
  return false;
}

/** Once the head has taken the tile's place. What a level had put there leaves room behind it. */
export function take(snake: Snake, tile: Tile): void {
  for (const kind of TILES) {
    if (kind.inLevels && kind.tile >= Tile.Added && tile === kind.tile) arena.room++;
    if (kind.taken && tile === kind.tile) kind.taken(snake);
  }
}
