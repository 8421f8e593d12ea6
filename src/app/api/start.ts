import type { ModeName, StartOptions } from "../../adder";
import { Rival, type Setup } from "../../engine/game";
import { longestStart } from "../../engine/lifecycle";
import { Levels, playsLevels } from "../../engine/mode";
import { MAX_ENEMIES } from "../../engine/modes/hunt";
import { fitsTwo, levelCount, LEVELS_NAME } from "../../engine/packed-levels";
import { gameNames, setupOfGame } from "../features/questions";
import { act } from "../loop";
import { noteInput } from "../loop/idle";
import { hasPuzzles, isDuel, levelsOf, readLevels } from "../modes";
import { glimpse, shelve, unfinished } from "../saves/games";
import { Exit, leaveFor } from "../screen";
import { chooseCells } from "../settings/cells";
import { setupFor } from "../setups";
import { indexIn, refuse, whole } from "./arguments";

const OPTIONS = ["seed", "speed", "length", "level", "grace", "rival", "side", "big"];

export function start(name: ModeName, options?: StartOptions): void {
  const setup = checkedSetup(name, options || {});
  act(() => leaveFor(Exit.Start, name, setup));
}

/** It is long, and is out of RAM again before the game is made and painted. */
function checkedSetup(name: ModeName, options: StartOptions): Setup {
  "cold";
  const mode = indexIn(gameNames(), "mode", name);
  const own = setupOfGame(name);
  for (const key in options) {
    if (own) refuse("option", key, "none, as the date decides");
    indexIn(OPTIONS, "option", key);
  }
  return own || setupWith(mode, options);
}

export function resume(name: ModeName): void {
  "cold";
  indexIn(gameNames(), "mode", name);
  shelve();
  if (!glimpse(unfinished(name))) refuse("mode", name, "one with an unfinished game");
  noteInput();
  act(() => leaveFor(Exit.Continue, name));
}

function setupWith(mode: number, options: StartOptions): Setup {
  const kind = catalogue[mode].levels;
  const levels = playsLevels(kind) ? levelsOf(mode) : readLevels(LEVELS_NAME);
  const duel = +isDuel(kind);
  const lastLevel = kind === Levels.Stages ? MAX_ENEMIES : levelCount(levels);
  const setup = setupFor(mode, option(options, "level", 1 - duel, lastLevel, 1 - duel));
  chooseCells(setup, option(options, "big", 0, 1, 0));
  setup.seed = option(options, "seed", 0, 4294967295, setup.seed);
  setup.speed = option(options, "speed", 0, 9, setup.speed);
  if (options.length !== undefined)
    setup.length = whole(
      "length",
      options.length,
      1 + +hasPuzzles(kind),
      longestStart(setup, levels),
    );
  setup.grace = option(options, "grace", 0, 1, setup.grace);
  setup.rival = option(options, "rival", Rival.Friend, Rival.Hard, setup.rival);
  setup.side = option(options, "side", 0, duel, 0);
  if (duel && !fitsTwo(levels, setup.level)) refuse("level", setup.level, "one with two starts");
  return setup;
}

function option(
  options: StartOptions,
  name: keyof StartOptions,
  least: number,
  most: number,
  usual: number,
): number {
  const value = options[name];
  return value === undefined ? usual : whole(name, value, least, most);
}
