// Plays a Fanfare, a frame at a time.
import { game } from "../../engine/game";
import { Tile } from "../../engine/tile";
import { clearBurst, forgetBurst, paintBurst } from "../../view/burst";
import { tellSounded } from "../features/events";
import type { Fanfare } from "../features/feature";

export const FRAME_MS = 150;
/** Its pictures come with the looks, and its notes with the sound. */
export const HAS_FANFARES = carried.looks || !!(board.beep || board.buzz);
/** A burst grows for this many frames, and is gone with the next. */
const RINGS = 3;

function paintRing(frame: number): void {
  clearBurst();
  if (frame <= RINGS) paintBurst(game.player.alive ? Tile.Star : Tile.Shard, frame);
}

function paintStars(frame: number): void {
  clearBurst();
  if (frame <= RINGS) paintBurst(Tile.Star, frame);
}

const CRASH: Fanfare = {
  milliseconds: 120,
  hertz: 500,
  rise: -100,
  frames: RINGS,
  paint: paintRing,
};
const CLEAR: Fanfare = {
  milliseconds: 50,
  hertz: 2000,
  rise: 500,
  frames: RINGS,
  paint: paintRing,
};
export const RECORD: Fanfare = {
  milliseconds: 80,
  hertz: 2500,
  rise: 500,
  frames: RINGS,
  paint: paintStars,
};

export const plainFanfare = (): Fanfare => (game.player.alive ? CLEAR : CRASH);

const band = { fanfare: undefined as Fanfare | undefined, frame: 0 };

function playNote({ milliseconds, hertz, rise, frames }: Fanfare): void {
  if (band.frame < frames) tellSounded(milliseconds, hertz + rise * band.frame);
}

export function beginFanfare(fanfare: Fanfare): void {
  if (carried.looks) forgetBurst();
  band.fanfare = fanfare;
  band.frame = 0;
  playNote(fanfare);
}

/** Returns true once it has ended. */
export function stepFanfare(): boolean {
  const { fanfare } = band;
  if (fanfare) {
    band.frame++;
    if (carried.looks) fanfare.paint(band.frame);
    playNote(fanfare);
    if (band.frame > fanfare.frames) band.fanfare = undefined;
  }
  return !band.fanfare;
}

export function endFanfare(): void {
  band.fanfare = undefined;
  if (carried.looks) clearBurst();
}
