// The end of a round, as a burst and a tune. It plays beside the panel, so that it delays nothing.
import { Tile } from "../engine/tile";
import { clearBurst, paintBurst, paintShower } from "../view/burst";
import { startClock, stopClock } from "./clock";
import { cue } from "./cues";

export const enum Moment {
  None,
  Crash,
  Clear,
  Record,
  /** The end of a campaign: stars fall over the whole arena, and stay. */
  Finale,
}

const FRAME_MS = 150;
/** The burst grows for this many frames, and is gone with the next. */
const RINGS = 3;
export const MOMENT_MS = (RINGS + 1) * FRAME_MS;
/** A frame for each row of a level. */
const FINALE_FRAMES = 14;
export const FINALE_MS = (FINALE_FRAMES + 1) * FRAME_MS;

/** By Moment: the length of each note, the pitch of the first, and what each next one adds. */
const TUNES = [
  { milliseconds: 0, hertz: 0, rise: 0 },
  { milliseconds: 120, hertz: 500, rise: -100 },
  { milliseconds: 50, hertz: 2000, rise: 500 },
  { milliseconds: 80, hertz: 2500, rise: 500 },
  { milliseconds: 60, hertz: 1500, rise: 150 },
];

export const moment = { kind: Moment.None, frame: 0 };

export function beginMoment(kind: Moment): void {
  moment.kind = kind;
  moment.frame = 0;
  playNote();
}

function playNote(): void {
  if (!board.beep && !board.buzz) return;
  const { milliseconds, hertz, rise } = TUNES[moment.kind];
  cue(milliseconds, hertz + rise * moment.frame);
}

export function stepMoment(): void {
  if (carried.stars && moment.kind === Moment.Finale) return stepFinale();
  clearBurst();
  if (++moment.frame > RINGS) moment.kind = Moment.None;
  if (!moment.kind) return;
  paintBurst(moment.kind === Moment.Crash ? Tile.Shard : Tile.Star, moment.frame);
  if (moment.frame < RINGS) playNote();
}

function stepFinale(): void {
  paintShower(moment.frame++);
  if (moment.frame < FINALE_FRAMES) playNote();
}

export function endMoment(): void {
  moment.kind = Moment.None;
  clearBurst();
}

/** Gives the moment the timer for so long. A press ends the moment, but does not shorten that. */
export function runMoment(milliseconds: number, done?: () => void): void {
  startClock(() => {
    stepMoment();
    if (moment.frame * FRAME_MS >= milliseconds) {
      stopClock();
      done?.();
    }
    board.flush?.();
  }, FRAME_MS);
}
