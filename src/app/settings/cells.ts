import type { Setup } from "../../engine/game";
import { isOpen } from "../../engine/mode";
import type { Setting } from "./setting";

/** Only an open arena can have large cells. */
export function chooseCells(setup: Setup, big: number | boolean): void {
  big &&= isOpen(catalogue[setup.mode].levels, setup.level);
  setup.bigColumns = big ? display.bigColumns : 0;
  setup.bigRows = big ? display.bigRows : 0;
}

export const cells: Setting = {
  tag: "set:cells",
  label: "Cells",
  abouts: ["More room to move", "Easier to see"],
  values: ["Small", "Large"],
  usual: 1,
  shape: chooseCells,
};
