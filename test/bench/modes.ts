// Each mode at its most demanding, played by a bot.
import { DEFAULTS, LIMITS } from "../../firmware/formats/level/format";
import { packLevels } from "../../firmware/formats/level/pack";
import { type Replay } from "../../firmware/formats/replay/format";
import { recordReplay } from "../../firmware/formats/replay/record";
import { modesOf } from "../../firmware/targets/contents";
import { fits } from "../../firmware/targets/level-fit";
import { tileIndex } from "../../src/view/fit";
import { tileHeight } from "../../src/view/surface";
import { begin, botGame, fillingGame, playOn } from "../support/bots";
import { targetOf } from "../support/built";
import { rehearse, type Rehearsal } from "../support/rehearsal";
import { adjust, LOOKS } from "../support/rows";
import { openVirtual } from "../support/virtual";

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
  // The bot is no hunter, so it gets many tries.
  const hunts = Array.from({ length: 40 }, (_, seed) =>
    botGame(board, "hunt", 250, { level: 8, seed }),
  );
  return {
    classic: botGame(board, "classic", 250),
    "classic, large cells": botGame(board, "classic", 250, { big: true }),
    "classic, filling": fillingGame(board),
    retro: botGame(board, "retro", 250, { seed: 5 }),
    wrap: botGame(board, "wrap", 250),
    maze: botGame(board, "maze", 200, { level: 12 }),
    timed: botGame(board, "timed", 250),
    "hunt, 8 enemies": hunts.reduce((best, hunt) =>
      hunt.result!.score > best.result!.score ? hunt : best,
    ),
    "duel, hard": botGame(board, "duel", 400, { rival: 3, level: 4, length: 12 }),
    ...(modesOf(targetOf(board)).includes("quest") && {
      quest: botGame(board, "quest", 200, { level: 12 }),
    }),
    "maze, largest": onLargestLevel(board, "maze"),
    "duel, largest": onLargestLevel(board, "duel"),
  };
}

/** These are also played at top speed, and at the highest at which a tick that eats paints the score too. */
const BUSIEST_GAMES = [
  ["classic, large cells", "neon"],
  ["classic, filling", "neon"],
  ["hunt, 8 enemies", "rainbow"],
  ["duel, hard", "grid"],
] as const;
const HIGH_SPEEDS = [7, 9];

export function hardGames(board: string): [name: string, Rehearsal][] {
  const replays = hardReplays(board);
  const hunt = replays["hunt, 8 enemies"];
  return [
    ...Object.entries(replays).map(([name, replay]): [string, Rehearsal] => [
      name,
      rehearse(board, replay),
    ]),
    // A look costs the most where the most cells change.
    ["classic, neon", rehearse(board, replays["classic, filling"], LOOKS.neon)],
    ["hunt, neon", rehearse(board, hunt, LOOKS.neon)],
    ["hunt, rainbow", rehearse(board, hunt, LOOKS.rainbow)],
    ["duel, grid", rehearse(board, replays["duel, hard"], LOOKS.grid)],
    ...HIGH_SPEEDS.flatMap((speed) =>
      BUSIEST_GAMES.map(([name, look]): [string, Rehearsal] => {
        const replay = { ...replays[name], settings: { ...replays[name].settings, speed } };
        return [`${name}, ${look}, at speed ${speed}`, rehearse(board, replay, LOOKS[look])];
      }),
    ),
  ];
}

/**
 * The most cells' worth of pixels that a plain move of Classic writes, in any look. It is counted on
 * the virtual board, which the tests hold to the emulator's pixels.
 */
export function cellsPerMove(board: string): number {
  const moves = Object.values(LOOKS).flatMap((settings) => {
    const device = openVirtual(board);
    const { activity } = device.board;
    adjust(device, settings);
    device.start("classic");
    device.turn("right");
    const { width, height } = device.ticks(4);
    const { display } = device.target;
    const tile = tileIndex(display, width, height);
    return Array.from({ length: 4 }, () => {
      activity.clear();
      return device.ticks().score
        ? 0
        : activity.pixels / (display.tiles[tile] * tileHeight(display, tile));
    });
  });
  return Math.max(...moves);
}
