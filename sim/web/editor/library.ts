// The levels in the editor, kept in the browser.
import { z } from "zod";
import { UserError } from "../../../firmware/formats/errors";
import { formatLevel, LIMITS, type Level } from "../../../firmware/formats/level/format";
import { LevelError, parseLevel } from "../../../firmware/formats/level/parse";
import { recall, remember } from "../store";
import { blankLevel, Draft } from "./draft";

const STORED = z.object({
  current: z.int().min(0),
  levels: z
    .array(
      z.object({
        name: z.string(),
        goal: z.number(),
        length: z.number(),
        wrap: z.boolean(),
        rows: z.array(z.string().min(1)).min(1),
      }),
    )
    .min(1),
});

/** The level as the one parser reads it, or why it refuses, in terms of the map and not of a file. */
export function check(level: Level): Level | string {
  const text = formatLevel(level);
  try {
    return parseLevel(text);
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    const row = error.line - (text.split("\n").length - 1 - level.rows.length);
    return row > 0 ? `Row ${row}, column ${error.column}: ${error.reason}.` : `${error.reason}.`;
  }
}

export class Library {
  drafts: Draft[];
  current: number;

  constructor() {
    const stored = recall("levels", (value) => STORED.parse(value)) ?? {
      current: 0,
      levels: [blankLevel()],
    };
    this.drafts = stored.levels.map((level) => new Draft(level));
    this.current = Math.min(stored.current, this.drafts.length - 1);
  }

  get draft(): Draft {
    return this.drafts[this.current];
  }

  /** The levels that can be played. One that was never touched is not the user's own. */
  get finished(): Level[] {
    const checked = this.drafts
      .map(({ level }) => check(level))
      .filter((level) => typeof level !== "string");
    return checked.filter((level) => formatLevel(level) !== formatLevel(blankLevel()));
  }

  /** Makes `level` the current one, beside the others and never over one. */
  add(level: Level): void {
    const same = this.drafts.findIndex((draft) => formatLevel(draft.level) === formatLevel(level));
    if (same < 0 && this.drafts.length >= LIMITS.own)
      throw new UserError(`the editor holds at most ${LIMITS.own} levels. Delete one first`);
    this.current = same < 0 ? this.drafts.push(new Draft(level)) - 1 : same;
  }

  remove(): void {
    this.drafts.splice(this.current, 1);
    if (!this.drafts.length) this.add(blankLevel());
    this.current = Math.min(this.current, this.drafts.length - 1);
  }

  store(): void {
    remember("levels", { current: this.current, levels: this.drafts.map(({ level }) => level) });
  }
}
