// What is on the glass, and what is in RAM for it.
import { dropRule, loadRule } from "../../engine/lifecycle";
import { dropEffects } from "../../view/effects";
import { later } from "../../view/later";
import { glass } from "../../view/layout";
import { Phase, type Screen } from "../screen";
import { session } from "../session";

export const current = { screen: undefined as unknown as Screen };

/** Does what was put off. */
export function catchUp(): void {
  const { work } = later;
  later.work = undefined;
  work?.();
}

/**
 * Painting a whole screen takes RAM, and so does a mode's rule, so they take turns. Until play goes on,
 * the rule and the look's painter would only take RAM.
 */
export function paintScreen(): void {
  const { phase } = session;
  later.work = undefined;
  glass.isCovered ||= phase === Phase.Menu;
  if (phase !== Phase.Playing || glass.isCovered) dropRule();
  current.screen.paint();
  if (phase === Phase.Playing) loadRule();
  else if (phase < Phase.Paused) dropEffects();
  else if (phase === Phase.Ready || phase === Phase.CountDown) later.work = loadRule;
}

/** After other code has drawn over it. */
export function repaintScreen(): void {
  glass.isCovered = true;
  paintScreen();
  catchUp();
}
