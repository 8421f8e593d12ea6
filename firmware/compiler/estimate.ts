// What other bindings would save of a compiled program, told without compiling it again.
import { followValues } from "./analysis/flow";
import { placesReached } from "./analysis/reach";
import { Survey } from "./analysis/survey";
import type { Writer } from "./output/writer";
import { describePlace } from "./refusal";
import type { Bindings, Linked } from "./source/link";
import type { Place } from "./tree";

/** `linked` is a fresh link of the program whose `code` that is. Gives bytes, for bindings that leave more out. */
export function estimator(linked: Linked, code: Writer[]): (other: Bindings) => number {
  const { program, marks } = linked;
  new Survey(program);
  const { fixedNames } = followValues(program, marks);
  const needed = placesReached(program, fixedNames, new Map());

  return (other) => {
    const left = placesReached(program, fixedNames, linked.rebind(other));
    const isGone = (place?: Place): boolean =>
      !!place &&
      ((needed.has(describePlace(place)) && !left.has(describePlace(place))) || isGone(place.via));
    let bytes = 0;
    for (const { pieces, text, stored } of code)
      pieces.forEach(({ at, place }, index) => {
        if (isGone(place)) bytes += stored * ((pieces[index + 1]?.at ?? text.length) - at);
      });
    return Math.round(bytes);
  };
}
