// The boards, for what needs no build of them.
import type { Feature } from "../../firmware/formats/names";
import { featuresOf, modesOf, withChoice } from "../../firmware/targets/contents";
import { loadTargets } from "../../firmware/targets/load";
import type { Target } from "../../firmware/targets/target";

export const TARGETS = await loadTargets();
export const BOARDS = TARGETS.map((target) => target.id);
export const HANDHELDS = TARGETS.filter((target) => target.models.length).map(
  (target) => target.id,
);
export const having = (feature: Feature) =>
  TARGETS.filter((target) => featuresOf(target).includes(feature)).map(({ id }) => id);
/** Those whose games go on by themselves. */
export const clockedModes = (target: Target) => modesOf(target).filter((mode) => mode !== "puzzle");
export const WATCHES = TARGETS.filter((target) => target.start === "launcher").map(
  (target) => target.id,
);

const known = new Map(TARGETS.map((target) => [target.id, target]));

export const targetOf = (id: string) => known.get(id)!;
export const addTarget = (target: Target) => void known.set(target.id, target);

/** Pixl.js with duels over Bluetooth, by the line of config that the manual gives. */
export const LINKED_PIXL = "pixljs with link";
known.set(LINKED_PIXL, withChoice(targetOf("pixljs"), { features: ["link"] }));

export const USUAL_BUILDS = [...BOARDS, LINKED_PIXL];
