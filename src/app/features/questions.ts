// Asks the features in turn, until one answers. feature.ts says what each question means.
import { FEATURES } from ".";
import type { Progress } from "../../adder";
import type { Setup } from "../../engine/game";
import { Look } from "../../engine/mode";
import type { Steer } from "../../engine/steering";
import type { Item } from "../../view/menus/list";
import type { Fanfare } from "./feature";

export function isTurnTaken(way: Steer): boolean {
  for (const feature of FEATURES) if (feature.steer) return feature.steer(way);
  return false;
}

export function recordToBeat(): number {
  for (const feature of FEATURES) {
    const record = feature.record?.();
    if (record !== undefined) return record;
  }
  return 0;
}

export function aimAt(record: number): string | undefined {
  let aim: string | undefined;
  for (const feature of FEATURES) if (feature.aim) aim ||= feature.aim(record);
  return aim;
}

export function ratingOfRound(): string | undefined {
  let rating: string | undefined;
  for (const feature of FEATURES) if (feature.rating) rating ||= feature.rating();
  return rating;
}

export function endingWith(score: string): string[] | undefined {
  let ending: string[] | undefined;
  for (const feature of FEATURES) if (feature.ending) ending ||= feature.ending(score);
  return ending;
}

export function fanfareOfGame(): Fanfare | undefined {
  let fanfare: Fanfare | undefined;
  for (const feature of FEATURES) if (feature.fanfare) fanfare ||= feature.fanfare();
  return fanfare;
}

export function chosenLook(): Look {
  for (const feature of FEATURES) if (feature.look) return feature.look();
  return Look.Plain;
}

export function hasGrid(): boolean {
  for (const feature of FEATURES) if (feature.hasGrid) return feature.hasGrid();
  return false;
}

export function describeLevel(row: Item, mode: number, levels: Uint8Array, level: number): void {
  for (const feature of FEATURES) feature.describeLevel?.(row, mode, levels, level);
}

export function withProgress(progress: Progress): Progress {
  for (const feature of FEATURES) feature.report?.(progress);
  return progress;
}

/** The index of the mode of the game that is kept under a name, or -1 if this build cannot play it. */
export function modeOfGame(name: string, day: number): number {
  for (const { game } of FEATURES) if (game && name === game.name) return game.modeOn(day);
  return carried.modes.indexOf(name);
}

/** For a game that is called something else than its mode. */
export function labelOfGame(name: string): string | undefined {
  for (const { game } of FEATURES) if (game?.label && name === game.name) return game.label;
  return undefined;
}

/** For a game that a feature sets up. */
export function setupOfGame(name: string): Setup | undefined {
  for (const { game } of FEATURES) if (game?.setup && name === game.name) return game.setup();
  return undefined;
}

/** Of all the games that a player may choose. */
export function gameNames(): string[] {
  let names = carried.modes;
  for (const { game } of FEATURES) if (game?.setup) names = names.concat(game.name);
  return names;
}
