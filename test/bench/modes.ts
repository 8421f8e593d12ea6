// Each mode at its most demanding, played by a bot.
import { DIRECTIONS, type Replay } from "../../firmware/tools/replay/format";
import { recordReplay } from "../../firmware/tools/replay/record";
import { positionOf } from "../../src/engine/arena";
import { LEVELS_NAME } from "../../src/engine/level";
import { begin, botGame, playOn, tour } from "../support/bots";
import type { EmulatedDevice } from "../support/emulator";
import { perform, rehearse, type Rehearsal } from "../support/rehearsal";
import { median } from "./timing";

const REPEATS = 6;

function hardReplays(board: string): Record<string, Replay> {
  begin("classic", { length: 340, seed: 2 });
  playOn(5000, (snake) => DIRECTIONS.indexOf(tour(positionOf(snake.head))));
  const full = recordReplay(board);
  // The bot is no hunter, so it gets many tries.
  const hunts = Array.from({ length: 40 }, (_, seed) =>
    botGame(board, "hunt", 250, { level: 8, seed }),
  );
  return {
    classic: botGame(board, "classic", 250),
    "classic, filling": full,
    retro: botGame(board, "retro", 250, { seed: 5 }),
    wrap: botGame(board, "wrap", 250),
    maze: botGame(board, "maze", 200, { level: 12 }),
    timed: botGame(board, "timed", 250),
    "hunt, 8 enemies": hunts.reduce((best, hunt) =>
      hunt.result!.score > best.result!.score ? hunt : best,
    ),
    "duel, hard": botGame(board, "duel", 400, { rival: 3, level: 4, length: 12 }),
  };
}

export function hardGames(board: string): [name: string, Rehearsal][] {
  return Object.entries(hardReplays(board)).map(([name, replay]) => [
    name,
    rehearse(board, replay),
  ]);
}

/** The game is played several times, and each tick counts at its quickest, which takes out the noise. */
export function timeTicks(
  device: EmulatedDevice,
  rehearsal: Rehearsal,
): { median: number; worst: number } {
  device.leave();
  device.write(LEVELS_NAME, rehearsal.levels);
  device.launch();
  const runs = Array.from({ length: REPEATS }, () => perform(device, rehearsal));
  const ticks = runs[0].map((_, tick) => Math.min(...runs.map((run) => run[tick])));
  return { median: median(ticks), worst: Math.max(...ticks) };
}

/** Counted on the virtual board, which the tests hold to the emulator's pixels. */
export function pixelsPerTick({ steps }: Rehearsal): number {
  return median(steps.flatMap((step) => ("pixels" in step && step.pixels) || []));
}
