// The levels in the editor, kept in the browser.
import { computed, effect, signal } from "@preact/signals";
import { z } from "zod";
import { UserError } from "../../../firmware/formats/errors";
import { DEFAULTS, formatLevel, LIMITS, type Level } from "../../../firmware/formats/level/format";
import { LevelError, parseLevel } from "../../../firmware/formats/level/parse";
import { say } from "../notice";
import { newId, Stored } from "../store";
import { blankLevel, Draft, type Sketch } from "./draft";

const ROWS = z.array(z.string().min(1)).min(1);
const ENTRY = z.object({
  /** A level that has none is known by its place, until the list is next stored. */
  id: z.string().optional(),
  name: z.string(),
  goal: z.number(),
  length: z.number(),
  wrap: z.boolean(),
  solution: z.string().optional(),
  rows: ROWS,
  whole: ROWS.optional(),
});
const SHELF = z.object({
  /** The place of the level that was chosen last, in any tab. */
  current: z.int().min(0),
  levels: z
    .array(ENTRY)
    .min(1)
    .transform((all) =>
      all.map((entry, place) => ({ ...entry, id: entry.id ?? `place-${place}` })),
    ),
});

type Entry = Sketch & { id: string };

const isBlank = (level: Level) => formatLevel(level) === formatLevel(blankLevel());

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
  /** Each tab's first level has an id of its own, so two that start from nothing do not draw over one another. */
  private first: Entry = { ...blankLevel(), id: newId() };
  private shelf = new Stored("levels", SHELF, { current: 0, levels: [this.first] });
  private chosen = signal(this.shelf.value.levels[this.shelf.value.current]?.id);
  /** What can be undone, by level. */
  private drafts = new Map<string, Draft>();

  readonly entries = computed((): Entry[] => this.shelf.value.levels);
  readonly current = computed(
    () => this.entries.value.find(({ id }) => id === this.chosen.value) ?? this.entries.value[0],
  );
  /** Each that is the user's own, as `check` finds it. One that was never touched is not. */
  readonly checked = computed(() =>
    this.entries.value
      .filter((entry) => !isBlank(entry))
      .map((entry) => ({ name: entry.name, found: check(entry) })),
  );
  readonly finished = computed(() =>
    this.checked.value.flatMap(({ found }) => (typeof found === "string" ? [] : found)),
  );

  /** The level that has just been deleted, here or in another tab. Undo brings it back. */
  readonly deleted = signal<{ entry: Entry; place: number } | undefined>(undefined);

  /** In the order of `entries`. No two are alike. */
  readonly labels = computed(() => {
    const names = this.entries.value.map(
      ({ name }) => name.trim().replace(/\s+/g, " ") || DEFAULTS.name,
    );
    const labels: string[] = [];
    for (const name of names) {
      let label = name;
      for (let nth = 2; labels.includes(label); nth++) label = `${name} (${nth})`;
      labels.push(label);
    }
    return labels;
  });

  constructor() {
    let shown = this.current.peek();
    effect(() => {
      const [entries, was] = [this.entries.value, shown];
      shown = this.current.value;
      if (
        entries.some(({ id }) => id === was.id) ||
        isBlank(was) ||
        this.deleted.peek()?.entry.id === was.id
      )
        return;
      this.deleted.value = { entry: was, place: entries.length };
      say(`"${was.name}" was deleted in another tab. Undo brings it back.`);
    });
  }

  get canUndo(): boolean {
    return !!this.deleted.value || this.draft.canUndo;
  }

  undo(): void {
    const { entry, place } = this.deleted.value ?? {};
    if (!entry) return this.edit((draft) => draft.undo());
    this.shelf.update(({ levels }) => ({
      levels: levels.toSpliced(place!, 0, entry),
      current: place!,
    }));
    this.choose(entry.id);
  }

  /** Once another tab has changed a level, nothing before that can be undone here. */
  get draft(): Draft {
    const { id, ...sketch } = this.current.value;
    const known = this.drafts.get(id);
    if (!known || formatLevel(known.level) !== formatLevel(sketch))
      this.drafts.set(id, new Draft(sketch));
    return this.drafts.get(id)!;
  }

  choose(id: string): void {
    this.deleted.value = undefined;
    this.chosen.value = id;
    this.shelf.update(({ levels }) => ({
      levels,
      current: Math.max(
        levels.findIndex((entry) => entry.id === id),
        0,
      ),
    }));
  }

  /** Changes the current level, and no other. */
  edit(change: (draft: Draft) => unknown): void {
    const { draft } = this;
    const before = draft.level;
    change(draft);
    if (draft.level === before) return;
    // Its solution was that of the map as it was.
    draft.level = { ...draft.level, solution: undefined };
    this.deleted.value = undefined;
    const edited = { ...draft.level, id: this.current.value.id };
    this.shelf.update(({ current, levels }) => ({
      current,
      levels: levels.map((entry) => (entry.id === edited.id ? edited : entry)),
    }));
  }

  /** Makes `level` the current one, beside the others and never over one. Returns whether it is stored. */
  add(level: Level): boolean {
    const { levels } = this.shelf.refresh();
    const same = levels.find((entry) => formatLevel(entry) === formatLevel(level));
    if (!same && levels.length >= LIMITS.own)
      throw new UserError(`the editor holds at most ${LIMITS.own} levels. Delete one first`);
    const added = same ?? { ...level, id: newId() };
    this.deleted.value = undefined;
    this.chosen.value = added.id;
    return this.shelf.update((shelf) => {
      const all = shelf.levels.some(({ id }) => id === added.id)
        ? shelf.levels
        : [...shelf.levels, added];
      return { levels: all, current: all.findIndex(({ id }) => id === added.id) };
    });
  }

  remove(): void {
    const entry = this.current.value;
    const gone = entry.id;
    this.deleted.value = { entry, place: this.entries.value.indexOf(entry) };
    const blank = { ...blankLevel(), id: newId() };
    this.shelf.update(({ levels }) => {
      const left = levels.filter(({ id }) => id !== gone);
      return { current: 0, levels: left.length ? left : [blank] };
    });
  }
}
