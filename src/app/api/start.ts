import type { ModeName, StartOptions } from "../../adder";
import { Rival } from "../../engine/game";
import { longestStart } from "../../engine/lifecycle";
import { Levels } from "../../engine/mode";
import { MODES } from "../../engine/modes";
import { MAX_ENEMIES } from "../../engine/modes/hunt";
import { fitsTwo, levelCount } from "../../engine/packed-levels";
import { play } from "../flow";
import { isDuel, offered, offeredCount } from "../offered";
import { setupFor } from "../setups";
import { indexIn, refuse, whole } from "./arguments";

const OPTIONS = ["seed", "speed", "length", "level", "grace", "rival", "side"];

export function start(name: ModeName, given?: StartOptions): void {
  const options = given || {};
  const index = findMode(name);
  const { levels } = MODES[index]();
  const duel = +isDuel(levels);
  const lastLevel = levels === Levels.Stages ? MAX_ENEMIES : levelCount();
  for (const key in options) indexIn(OPTIONS, "option", key);

  const setup = setupFor(index, option("level", options.level, 1 - duel, lastLevel) ?? 1 - duel);
  setup.seed = option("seed", options.seed, 0, 4294967295) ?? setup.seed;
  setup.speed = option("speed", options.speed, 0, 9) ?? setup.speed;
  setup.length = option("length", options.length, 1, longestStart(setup)) || 0;
  setup.grace = option("grace", options.grace, 0, 1) ?? setup.grace;
  setup.rival = option("rival", options.rival, Rival.Friend, Rival.Hard) ?? setup.rival;
  setup.side = option("side", options.side, 0, duel) || 0;
  if (duel && !fitsTwo(setup.level)) refuse("level", setup.level, "one with two starts");
  play(setup);
}

function option(what: string, value: unknown, least: number, most: number): number | undefined {
  "cold";
  return value === undefined ? value : whole(what, value, least, most);
}

function findMode(name: string): number {
  const names: string[] = [];
  for (let nth = 0; nth < offeredCount(); nth++)
    if ((names[nth] = MODES[offered(nth)]().name.toLowerCase()) === name) return offered(nth);
  return refuse("mode", name, names.join(" "));
}
