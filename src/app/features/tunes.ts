// The usual fanfares.
import { game } from "../../engine/game";
import { Tile } from "../../engine/tile";
import { clearBurst, paintBurst } from "../../view/burst";
import type { Fanfare } from "./feature";

/** A burst grows for this many frames, and is gone with the next. */
const RINGS = 3;

function paintRing(tile: Tile, frame: number): void {
  clearBurst();
  if (frame <= RINGS) paintBurst(tile, frame);
}

const paintShards = (frame: number) => paintRing(Tile.Shard, frame);
const paintStars = (frame: number) => paintRing(Tile.Star, frame);

const CRASH: Fanfare = {
  milliseconds: 120,
  hertz: 500,
  rise: -100,
  frames: RINGS,
  paint: paintShards,
};
const CLEAR: Fanfare = {
  milliseconds: 50,
  hertz: 2000,
  rise: 500,
  frames: RINGS,
  paint: paintStars,
};
export const RECORD: Fanfare = {
  milliseconds: 80,
  hertz: 2500,
  rise: 500,
  frames: RINGS,
  paint: paintStars,
};

export const plainFanfare = (): Fanfare => (game.player.alive ? CLEAR : CRASH);
