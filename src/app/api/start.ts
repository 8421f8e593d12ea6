import type { ModeName, StartOptions } from "../../adder";
import { Rival } from "../../engine/game";
import { longestStart } from "../../engine/lifecycle";
import { Levels } from "../../engine/mode";
import { MAX_ENEMIES } from "../../engine/modes/hunt";
import { campaignLength, fitsTwo, levelCount } from "../../engine/packed-levels";
import { play, playDaily } from "../flow";
import { fileOf, isDuel, isQuest, offered } from "../offered";
import { finishLoading } from "../saves";
import { chooseCells, setupFor } from "../setups";
import { indexIn, refuse, whole } from "./arguments";

const OPTIONS = ["seed", "speed", "length", "level", "grace", "rival", "side", "big"];

export function start(name: ModeName, given?: StartOptions): void {
  const options = given || {};
  finishLoading();
  if (carried.daily && name === "daily") return startDaily(options);
  const index = findMode(name);
  const { levels } = catalogue[index];
  const duel = +isDuel(levels);
  const levelsThere = isQuest(levels) ? campaignLength(fileOf(levels)) : levelCount();
  const lastLevel = levels === Levels.Stages ? MAX_ENEMIES : levelsThere;
  for (const key in options) indexIn(OPTIONS, "option", key);

  const setup = setupFor(index, option(options, "level", 1 - duel, lastLevel, 1 - duel));
  chooseCells(setup, !!option(options, "big", 0, 1, 0));
  setup.seed = option(options, "seed", 0, 4294967295, setup.seed);
  setup.speed = option(options, "speed", 0, 9, setup.speed);
  setup.length = option(options, "length", 1, longestStart(setup), 0);
  setup.grace = option(options, "grace", 0, 1, setup.grace);
  setup.rival = option(options, "rival", Rival.Friend, Rival.Hard, setup.rival);
  setup.side = option(options, "side", 0, duel, 0);
  if (duel && !fitsTwo(setup.level)) refuse("level", setup.level, "one with two starts");
  play(setup);
}

function startDaily(options: StartOptions): void {
  for (const key in options) refuse("option", key, "none, as the date decides");
  playDaily();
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

function findMode(name: string): number {
  const names: string[] = [];
  for (let nth = 0; nth < carried.modeCount; nth++)
    if ((names[nth] = catalogue[offered(nth)].label.toLowerCase()) === name) return offered(nth);
  return refuse("mode", name, names.join(" ") + (carried.daily ? " daily" : ""));
}
