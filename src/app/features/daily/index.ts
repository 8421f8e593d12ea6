// The daily game. Its seed can be learnt by heart, so it competes only with itself.
import { game, type Setup } from "../../../engine/game";
import { entryOf, setEntry } from "../../saves/entries";
import { chooseCells } from "../../settings/cells";
import { setupFor } from "../../setups";
import type { Feature } from "../feature";
import { DAILY, dailyOf } from "./calendar";
import { markPlayed, streakOn } from "./streaks";

/** The days whose best is kept: six weeks. */
export const MOST_DAYS = 42;

/** The day on which play began, until that is in the save. It need not be the game's own day. */
const play = { day: 0 };

/** A clock that was never set may be before the first day. */
export const today = (): number => Math.max(board.system.today(), 1);

export const bestOn = (day: number): number => entryOf("daily:bests", day) || 0;
export const modeOn = (day: number): number => carried.modes.indexOf(dailyOf(day).mode);

export function todaysSetup(): Setup {
  const day = today();
  const { seed, speed, level, big } = dailyOf(day);
  const setup = setupFor(modeOn(day), level);
  setup.seed = seed;
  setup.speed = speed;
  setup.length = 0;
  setup.grace = 1;
  setup.day = day;
  chooseCells(setup, big);
  return setup;
}

function notePlay(): void {
  if (game.setup.day) play.day ||= today();
}

/** A game may go on past midnight, and is then played on both days. */
function countPlay(): void {
  if (!play.day) return;
  markPlayed(play.day);
  markPlayed(today());
  play.day = 0;
}

export const daily: Feature = {
  started: notePlay,
  resumed: notePlay,
  roundOver: countPlay,
  saving: countPlay,
  scored() {
    const { day } = game.setup;
    if (day && game.score > bestOn(day)) setEntry("daily:bests", day, game.score, MOST_DAYS);
    return !!day;
  },
  record: () => (game.setup.day ? bestOn(game.setup.day) : undefined),
  ending: (verdict) => (game.setup.day ? ["Streak: " + streakOn(today()), verdict] : undefined),
  report(progress) {
    const day = today();
    progress.streak = streakOn(day, play.day === day);
  },
  game: { name: DAILY, label: "Daily", modeOn, setup: todaysSetup },
};
