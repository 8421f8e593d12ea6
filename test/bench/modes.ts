// Each mode at its most demanding, played by a bot.
import { DIRECTIONS, type Replay } from "../../firmware/tools/replay/format";
import { recordReplay } from "../../firmware/tools/replay/record";
import { positionOf } from "../../src/engine/arena";
import { begin, botGame, playOn, tour } from "../support/bots";
import type { Device } from "../support/device";
import type { EmulatedDevice } from "../support/emulator";
import { cue } from "../support/replays";
import { openVirtual } from "../support/virtual";
import { median } from "./timing";

const REPEATS = 4;

export function hardGames(board: string): Record<string, Replay> {
  begin("classic", { length: 340, seed: 2 });
  playOn(5000, (snake) => DIRECTIONS.indexOf(tour(positionOf(snake.head))));
  const full = recordReplay(board);
  return {
    classic: botGame(board, "classic", 250),
    "classic, filling": full,
    retro: botGame(board, "retro", 250, { seed: 5 }),
    wrap: botGame(board, "wrap", 250),
    maze: botGame(board, "maze", 200, { level: 12 }),
    timed: botGame(board, "timed", 250),
    "hunt, 8 enemies": botGame(board, "hunt", 250, { level: 8, seed: 4 }),
    "duel, hard": botGame(board, "duel", 400, { rival: 3, level: 4, length: 12 }),
  };
}

/** A figure for each tick, leaving out those that begin or end a round: they change the screen. */
function eachTick(device: Device, replay: Replay, measure: () => number): number[] {
  const figures: number[] = [];
  const round = () => JSON.stringify(device.progress());
  const player = cue(device, replay);
  for (let before = round(), fresh = true; player.step();) {
    const figure = measure();
    const { screen, snakes } = device.state();
    const after = round();
    const ends =
      screen !== "playing" ||
      after !== before ||
      snakes.some((snake) => !snake.alive) ||
      !device.timers();
    if (!fresh && !ends && !isCleared(device)) figures.push(figure);
    [before, fresh] = [after, ends];
  }
  return figures;
}

const isCleared = (device: Device) =>
  device.state().mode === "hunt" && !device.state().enemies.length;

/** The game is played several times, and each tick counts at its quickest, which takes out the noise. */
export function timeTicks(
  device: EmulatedDevice,
  replay: Replay,
): { median: number; worst: number } {
  const runs = Array.from({ length: REPEATS }, () =>
    eachTick(device, replay, () => device.lastWake),
  );
  const ticks = runs[0].map((_, tick) => Math.min(...runs.map((run) => run[tick])));
  return { median: median(ticks), worst: Math.max(...ticks) };
}

/** Counted on the virtual board, which the tests hold to the emulator's pixels. */
export function pixelsPerTick(board: string, replay: Replay): number {
  const device = openVirtual(board);
  const { activity } = device.board;
  return median(eachTick(device, replay, () => [activity.pixels, activity.clear()][0]!));
}
