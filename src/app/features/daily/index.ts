// The daily game. Its seed can be learnt by heart, so it competes only with itself.
import { game, type Setup } from "../../../engine/game";
import { entryOf, setEntry } from "../../saves/entries";
import { store } from "../../saves/store";
import { Exit, leave, leaveFor, Phase } from "../../screen";
import { session } from "../../session";
import { chooseCells } from "../../settings/cells";
import { setupFor } from "../../setups";
import type { Feature } from "../feature";
import { plainFanfare, RECORD } from "../tunes";
import { DAILY, dailyOf } from "./calendar";
import { MEDALS, medalsFor, nextMedal } from "./medals";
import { markPlayed, streakOn } from "./streaks";

/** The days whose best is kept: six weeks. */
export const MOST_DAYS = 42;

/** The day on which play began, until that is in the save. It need not be the game's own day. */
const play = { day: 0 };
/** The day that the screen is of; and the medal that the last game won, if that was a better one. */
const shown = { day: 0, medal: 0 };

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

function ending(day: number): string[] {
  const heading = shown.medal && !store.fault ? MEDALS[shown.medal] + "!" : "Game over";
  const score = "Got " + game.score + ", streak " + streakOn(today());
  return [heading, score, nextMedal(day, bestOn(day))];
}

/** A menu is painted again, and a daily game that has had no move gives way to today's. */
function followClock(): void {
  if (shown.day === today()) return;
  shown.day = today();
  if (session.phase === Phase.Menu) leave(Exit.Screen);
  else if (session.phase === Phase.Ready && game.setup.day && !game.tick)
    leaveFor(Exit.Begin, DAILY, todaysSetup());
}

export const daily: Feature = {
  started: notePlay,
  resumed: notePlay,
  roundOver: countPlay,
  saving: countPlay,
  scored() {
    const { day } = game.setup;
    if (!day) return false;
    const medals = medalsFor(day, game.score);
    shown.medal = medals > medalsFor(day, bestOn(day)) ? medals : 0;
    if (game.score > bestOn(day)) setEntry("daily:bests", day, game.score, MOST_DAYS);
    return true;
  },
  launched() {
    shown.day = today();
  },
  woke: followClock,
  aim: (best) => (game.setup.day ? nextMedal(game.setup.day, best) : undefined),
  fanfare: () => (game.setup.day ? (shown.medal ? RECORD : plainFanfare()) : undefined),
  record: () => (game.setup.day ? bestOn(game.setup.day) : undefined),
  ending: () => (game.setup.day ? ending(game.setup.day) : undefined),
  report(progress) {
    const day = today();
    progress.streak = streakOn(day, play.day === day);
  },
  game: { name: DAILY, label: "Daily", modeOn, setup: todaysSetup },
};
