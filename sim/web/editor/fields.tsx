// The form under the map: a level's name, size and rules. What is typed counts at once.
import { useRef } from "preact/hooks";
import { isPuzzle, LIMITS } from "../../../firmware/formats/level/format";
import { Check, NumberField } from "../parts/controls";
import { resized, type Sketch } from "./draft";
import type { Library } from "./library";

const FEWEST_COLUMNS = 2;

export function Fields({ library }: { library: Library }) {
  const { name, goal, length, wrap, rows } = library.current.value;
  /** All that is typed into one field is one change to undo. */
  const isTyping = useRef(false);
  function set(change: (level: Sketch) => Sketch): void {
    library.edit(
      (draft) =>
        (isTyping.current =
          draft.change(change(draft.level), isTyping.current) || isTyping.current),
    );
  }
  const setField = (field: Partial<Sketch>) => set((level) => ({ ...level, ...field }));
  return (
    <div id="level-fields" class="fields" onFocusIn={() => (isTyping.current = false)}>
      <label class="wide">
        Name{" "}
        <input
          id="level-name"
          type="text"
          maxLength={LIMITS.name}
          value={name}
          onInput={(event) => setField({ name: event.currentTarget.value })}
        />
      </label>
      <NumberField
        disabled={isPuzzle(library.current.value)}
        id="level-goal"
        range={[1, LIMITS.goal]}
        value={goal}
        set={(goal) => setField({ goal })}
      >
        Goal
      </NumberField>
      <NumberField
        id="level-length"
        range={[1, LIMITS.length]}
        value={length}
        set={(length) => setField({ length })}
      >
        Length
      </NumberField>
      <NumberField
        id="level-columns"
        range={[FEWEST_COLUMNS, LIMITS.columns]}
        value={rows[0].length}
        set={(columns) => set((level) => resized(level, columns, level.rows.length))}
      >
        Columns
      </NumberField>
      <NumberField
        id="level-rows"
        range={[1, LIMITS.rows]}
        value={rows.length}
        set={(count) => set((level) => resized(level, level.rows[0].length, count))}
      >
        Rows
      </NumberField>
      <Check id="level-wrap" checked={wrap} set={(wrap) => setField({ wrap })}>
        The edges wrap
      </Check>
    </div>
  );
}
