// The Duel panel, for the boards that have a radio.
import { UserError } from "../../../firmware/formats/errors";
import { featuresOf } from "../../../firmware/targets/contents";
import { byId, input, make } from "../dom";
import type { Workshop } from "../workshop";
import { setUpPair } from "./pair";
import { setUpRooms } from "./rooms";

export function setUpDuels(workshop: Workshop): void {
  const radios = workshop.builds
    .map(({ target }) => target)
    .filter((target) => target.models.length && featuresOf(target).includes("link"));
  function ownBoard(): string {
    if (!radios.length)
      throw new UserError('no board here is built with Duel and the feature "link"');
    return (radios.find(({ id }) => id === workshop.boardId) ?? radios[0]).id;
  }
  byId("second-board").append(...radios.map(({ id, name }) => make("option", { value: id }, name)));
  input("second-board").value = radios.at(-1)?.id ?? "";
  setUpPair(workshop, ownBoard);
  setUpRooms(workshop, ownBoard);
}
