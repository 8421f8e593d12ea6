import { UserError } from "../../../firmware/formats/errors";
import { featuresOf } from "../../../firmware/targets/contents";
import type { Target } from "../../../firmware/targets/target";
import type { Workshop } from "../workshop";

/** The boards that can play a linked duel. */
export const radiosOf = (workshop: Workshop): Target[] =>
  workshop.builds.value
    .map(({ target }) => target)
    .filter((target) => target.models.length && featuresOf(target).includes("link"));

/** Keeps the chosen board if it has a radio, and otherwise chooses one that has. Returns what there is to say of that. */
export function chooseRadio(workshop: Workshop): string {
  const radios = radiosOf(workshop);
  if (!radios.length)
    throw new UserError('no board here is built with Duel and the feature "link"');
  const { target } = workshop.firmware(workshop.boardId.value, []);
  if (radios.includes(target)) return "";
  workshop.choose(radios[0].id);
  return `This build for ${target.name} has no link, so you play on ${radios[0].name}.`;
}
