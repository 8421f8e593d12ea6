// Each mode's best score, at any speed. A mode has its note from its first turn on.
import { game } from "../../engine/game";
import { modeName } from "../modes";
import { noteOf, raiseNote, save } from "../saves/store";
import type { Feature } from "./feature";

export const bestOf = (name: string): number => noteOf(`best:${name}`);
export const hasPlayed = (name: string): boolean => save.notes[`best:${name}`] !== undefined;

function raiseBest(score: number): void {
  raiseNote(`best:${modeName()}`, score);
}

export const bests: Feature = {
  started: () => raiseBest(0),
  scored: () => raiseBest(game.score),
  record: () => bestOf(modeName()),
};
