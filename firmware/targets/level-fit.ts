import { tileSize } from "../../src/view/fit";
import type { Level } from "../formats/level/format";
import { playableRows, unreachable } from "../formats/level/reach";
import type { Target } from "./target";

/** In smaller tiles, portals and food look alike. */
export const LEAST_LEVEL_TILE = 3;

export function fits(level: Level, target: Target): boolean {
  const rows = playableRows(level);
  const { display } = target;
  const least = display.colours === "text" ? 1 : LEAST_LEVEL_TILE;
  return tileSize(display, rows[0].length, rows.length)! >= least;
}

/** What is allowed, but is probably not what the author meant. */
export function warningsFor(level: Level, targets: Target[]): string[] {
  const warnings = targets
    .filter((target) => !fits(level, target))
    .map((target) => `It is too large for ${target.name}.`);
  const lost = unreachable(level);
  if (lost.length)
    warnings.unshift(
      `${lost.length} floor ${lost.length > 1 ? "cells" : "cell"} cannot be reached and will be wall, ` +
        `from row ${lost[0].y + 1}, column ${lost[0].x + 1} of the map.`,
    );
  return warnings;
}
