// The arena before its first turn, with how to steer.
import { game } from "../../engine/game";
import { levelName } from "../../engine/packed-levels";
import { paintPanel } from "../../view/panel";
import { isCampaign } from "../offered";
import { enterPhase, Phase, session, showGame } from "../session";

export function showReady(): void {
  enterPhase(Phase.Ready);
  showGame();
  const heading = isCampaign(game.mode.levels) ? levelName(game.stage) : game.mode.name;
  paintPanel([heading].concat(session.controls.hint));
}
