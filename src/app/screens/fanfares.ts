// Plays a Fanfare, a frame at a time.
import { clearBurst, forgetBurst } from "../../view/burst";
import { tellSounded } from "../features/events";
import type { Fanfare } from "../features/feature";

export const FRAME_MS = 150;
/** Its pictures come with the looks, and its notes with the sound. */
export const HAS_FANFARES = carried.looks || !!(board.beep || board.buzz);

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
