// Each mode at its most demanding, played by a bot.
import { DEFAULTS, LIMITS } from "../../firmware/tools/level/level";
import { packLevels } from "../../firmware/tools/level/pack";
import { fits } from "../../firmware/tools/level/warnings";
import { DIRECTIONS, type Replay } from "../../firmware/tools/replay/format";
import { recordReplay } from "../../firmware/tools/replay/record";
import { positionOf } from "../../src/engine/arena";
import { begin, botGame, playOn, tour } from "../support/bots";
import { targetOf } from "../support/built";
import type { EmulatedDevice } from "../support/emulator";
import { perform, prepare, rehearse, type Rehearsal } from "../support/rehearsal";
import { Setting } from "../support/rows";
import { median } from "./timing";

/** Choices in the Settings menu. Each is counted from the last. */
const [NEON, RAINBOW, GRID] = [[Setting.Look], [Setting.Look, 0], [Setting.Grid]];

/** The largest level that a board can show, with portals far apart, which are the slowest to cross. */
export function largestLevel(board: string): Uint8Array {
  const levelOf = (height: number) => ({
    ...DEFAULTS,
    goal: LIMITS.goal,
    rows: ["..v1...", "", "......v#", ...new Array<string>(height - 4).fill(""), "...1"].map(
      (row) => row.padEnd(LIMITS.columns, "."),
    ),
  });
  let height = LIMITS.rows;
  while (!fits(levelOf(height), targetOf(board))) height--;
  return packLevels([levelOf(height)]);
}

function onLargestLevel(board: string, mode: string): Replay {
  begin(mode, { level: 1, rival: 3 }, largestLevel(board));
  playOn(200);
  return recordReplay(board);
}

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
    "maze, largest": onLargestLevel(board, "maze"),
    "duel, largest": onLargestLevel(board, "duel"),
  };
}

export function hardGames(board: string): [name: string, Rehearsal][] {
  const replays = hardReplays(board);
  const hunt = replays["hunt, 8 enemies"];
  return [
    ...Object.entries(replays).map(([name, replay]): [string, Rehearsal] => [
      name,
      rehearse(board, replay),
    ]),
    // A look costs the most where the most cells change.
    ["classic, neon", rehearse(board, replays["classic, filling"], NEON)],
    ["hunt, neon", rehearse(board, hunt, NEON)],
    ["hunt, rainbow", rehearse(board, hunt, RAINBOW)],
    ["duel, grid", rehearse(board, replays["duel, hard"], GRID)],
  ];
}

/** The real microseconds of each tick of a game. */
export function timeTicks(device: EmulatedDevice, rehearsal: Rehearsal): number[] {
  prepare(device, rehearsal);
  device.launch();
  return perform(device, rehearsal);
}

/** Counted on the virtual board, which the tests hold to the emulator's pixels. */
export function pixelsPerTick({ steps }: Rehearsal): number {
  return median(steps.flatMap((step) => ("pixels" in step && step.pixels) || []));
}
