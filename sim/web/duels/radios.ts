import { UserError } from "../../../firmware/formats/errors";
import { featuresOf } from "../../../firmware/targets/contents";
import type { Target } from "../../../firmware/targets/target";
import type { Workshop } from "../workshop";

/** The boards that can play a linked duel. */
export const radiosOf = (workshop: Workshop): Target[] =>
  workshop.builds.value
    .map(({ target }) => target)
    .filter((target) => target.models.length && featuresOf(target).includes("link"));

/** Keeps the chosen board if it has a radio, and otherwise chooses one that has. */
export function chooseRadio(workshop: Workshop): void {
  const radios = radiosOf(workshop);
  if (!radios.length)
    throw new UserError('no board here is built with Duel and the feature "link"');
  if (!radios.some(({ id }) => id === workshop.boardId.value)) workshop.choose(radios[0].id);
}
