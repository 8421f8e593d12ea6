// Each mode's best score, at any speed. A mode has its note from its lesson or its first turn on.
import { game } from "../../engine/game";
import { modeName } from "../modes";
import { noteOf, raiseNote, save, setNote } from "../saves/store";
import type { Feature } from "./feature";

export const bestOf = (name: string): number => noteOf(`best:${name}`);

/** Returns whether the mode was new to the player. */
export function meet(name: string): boolean {
  const isNew = save.notes[`best:${name}`] === undefined;
  raiseBest(0);
  return isNew;
}

function raiseBest(score: number): void {
  raiseNote(`best:${modeName()}`, score);
}

export const bests: Feature = {
  started: () => raiseBest(0),
  scored: () => raiseBest(game.score),
  cleared() {
    for (const name of carried.modes) if (bestOf(name)) setNote(`best:${name}`, 0);
  },
  record: () => bestOf(modeName()),
};
