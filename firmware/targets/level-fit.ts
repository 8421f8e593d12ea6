import { tileSize } from "../../src/view/fit";
import { blindSpots } from "../formats/level/blind";
import { GROUND, isPuzzle, spotsOf, STARTS, type Level, type Spot } from "../formats/level/format";
import { isFacingWall, playableRows, unreachable } from "../formats/level/reach";
import type { Target } from "./target";

/** In smaller tiles, portals and food look alike. */
const LEAST_LEVEL_TILE = 3;

export function fits(level: Level, target: Target): boolean {
  const rows = playableRows(level);
  return fitsSize(rows[0].length, rows.length, target);
}

export function fitsSize(columns: number, rows: number, { display }: Target): boolean {
  const least = display.colours === "text" ? 1 : LEAST_LEVEL_TILE;
  return tileSize(display, columns, rows)! >= least;
}

/** What is allowed, but is probably not what the author meant. */
export function warningsFor(level: Level, targets: Target[]): string[] {
  return [
    ...faultsAtStart(level),
    ...pointAt(unreachable(level), "cannot be reached and will be wall"),
    ...pointAt(blindSpots(level), "will get no food, as the snake could not get out again"),
    ...targets
      .filter((target) => !fits(level, target))
      .map((target) => `It is too large for ${target.name}.`),
  ];
}

function faultsAtStart(level: Level): string[] {
  const rows = playableRows(level);
  const room = spotsOf(rows, GROUND).length;
  const faults = spotsOf(level.rows, STARTS)
    .filter((start) => isFacingWall(level, start))
    .map(({ x, y }) => `The start in row ${y + 1}, column ${x + 1} faces a wall.`);
  if (!isPuzzle(level) && level.length + level.goal > room)
    faults.push(
      `A snake of ${level.length} that eats ${level.goal} will not fit in ${room} cells.`,
    );
  return faults;
}

function pointAt(spots: Spot[], fault: string): string[] {
  if (!spots.length) return [];
  const cells = `${spots.length} floor ${spots.length > 1 ? "cells" : "cell"}`;
  return [`${cells} ${fault}, from row ${spots[0].y + 1}, column ${spots[0].x + 1} of the map.`];
}
