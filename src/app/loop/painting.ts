// What is on the glass, and what is in RAM for it.
import { dropRule, loadRule } from "../../engine/lifecycle";
import { dropEffects } from "../../view/effects";
import { later } from "../../view/later";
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
export function paintScreen(before: Phase): void {
  const { phase } = session;
  later.work = undefined;
  if (phase !== Phase.Playing || before < Phase.Ready) dropRule();
  current.screen.paint(before);
  if (phase === Phase.Playing) loadRule();
  else if (phase < Phase.Ready) dropEffects();
  else if (phase !== Phase.Between) later.work = loadRule;
}

/** After other code has drawn over it. */
export function repaintScreen(): void {
  paintScreen(Phase.None);
  catchUp();
}
