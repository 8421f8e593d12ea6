// The few figures that `adder check` shows beside a device's own. They ship with Adder, and the rest do not.
import { TARGETS } from "../support/targets";
import type { Figures } from "./guard";

export const ESTIMATES_PATH = new URL(
  "../../firmware/flasher/check/estimates.json",
  import.meta.url,
);
export const USUAL_TICK = "Classic's usual tick";

export function estimatesIn(figures: Figures) {
  return Object.fromEntries(
    TARGETS.map(({ id, name }) => {
      const valueOf = (start: string) =>
        figures[name]?.find(({ what }) => what.startsWith(start))?.value;
      return [
        id,
        { launch: valueOf("launch"), menu: valueOf("a move in a menu"), tick: valueOf(USUAL_TICK) },
      ];
    }),
  );
}
