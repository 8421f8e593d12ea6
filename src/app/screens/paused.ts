import { game } from "../../engine/game";
import type { Choices } from "../../view/choices";
import { enterPhase, Phase } from "../session";
import { showChoices } from "./panel";

export function showPause(ways: Choices): void {
  enterPhase(Phase.Paused);
  showChoices(["Paused", game.mode.name + ": " + game.score], ways);
}
