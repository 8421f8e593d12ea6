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

export function start(name: ModeName, given?: StartOptions): void {
  const options = given || {};
  const index = findMode(name);
  const levels = MODES[index]().levels;
  const duel = +isDuel(levels);
  const setup = setupFor(index, options.level ?? 1 - duel);
  const most: Required<StartOptions> = {
    seed: 4294967295,
    speed: 9,
    length: longestStart(setup),
    level: levels === Levels.Stages ? MAX_ENEMIES : levelCount(),
    grace: 1,
    rival: Rival.Hard,
    side: duel,
  };
  for (const key of Object.keys(options) as (keyof StartOptions)[]) {
    indexIn(Object.keys(most), "option", key);
    const least = key === "length" ? 1 : key === "level" ? 1 - duel : 0;
    if (options[key] !== undefined) setup[key] = whole(key, options[key], least, most[key]);
  }
  if (duel && !fitsTwo(setup.level)) refuse("level", setup.level, "one with two starts");
  play(setup);
}

function findMode(name: string): number {
  const names: string[] = [];
  for (let nth = 0; nth < offeredCount(); nth++)
    if ((names[nth] = MODES[offered(nth)]().name.toLowerCase()) === name) return offered(nth);
  return refuse("mode", name, names.join(" "));
}
