// The form beside the map: a level's name, size and rules.
import { LIMITS, type Level } from "../../../firmware/formats/level/format";
import { input } from "../dom";
import { resized } from "./draft";

const FEWEST_COLUMNS = 2;

function numberIn(id: string, least: number, most: number): number {
  return Math.max(least, Math.min(Math.round(input(id).valueAsNumber) || least, most));
}

/** The level as the form now describes it. */
export function readFields(level: Level): Level {
  const columns = numberIn("level-columns", FEWEST_COLUMNS, LIMITS.columns);
  return {
    ...resized(level, columns, numberIn("level-rows", 1, LIMITS.rows)),
    name: input("level-name").value,
    goal: numberIn("level-goal", 1, LIMITS.goal),
    length: numberIn("level-length", 1, LIMITS.length),
    wrap: input("level-wrap").checked,
  };
}

export function showFields({ name, goal, length, wrap, rows }: Level): void {
  const fields = { name, goal, length, columns: rows[0].length, rows: rows.length };
  for (const [field, value] of Object.entries(fields))
    input(`level-${field}`).value = String(value);
  input("level-wrap").checked = wrap;
}
