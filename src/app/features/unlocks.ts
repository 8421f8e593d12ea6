// How far each campaign has been reached.
import { game, Outcome } from "../../engine/game";
import { isCampaign } from "../../engine/mode";
import { campaignLength } from "../../engine/packed-levels";
import { modeName } from "../modes";
import { noteOf, raiseNote } from "../saves/store";
import type { Feature } from "./feature";

export const reachedIn = (name: string): number => noteOf(`reached:${name}`) || 1;

export const unlocks: Feature = {
  roundOver() {
    const level = game.stage + +(game.outcome === Outcome.Won);
    if (isCampaign(game.mode.levels) && level <= campaignLength(game.levels))
      raiseNote(`reached:${modeName()}`, level);
  },
};
